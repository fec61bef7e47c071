import { aliasOf } from "@dice/formula/host";
import type { Compiler } from "../config/compiler";
import { type Usage, variablesFrom } from "../config/usage";
import { LEVEL_SLOT } from "../config/variables";
import type { Lucky } from "../lucky/candidates";

export interface Input {
  readonly name: string;
  readonly slot: number;
  /** Undefined if it is required. */
  readonly fallback: number | undefined;
}

/** What a caller must give. Each path is of a place in the config that needs it. */
export interface Needs {
  readonly level: string | undefined;
  readonly now: string | undefined;
  readonly state: string | undefined;
  readonly inputs: readonly Input[];
  readonly nothing: boolean;
}

export function compileInputs({ config, variables }: Compiler): Input[] {
  return Object.entries(config.inputs).map(([name, value]) => ({
    name,
    slot: variables.get(`input_${aliasOf(name)}`)?.slot ?? -1,
    fallback: value === "required" ? undefined : value,
  }));
}

/** The needs of a whole roll or, without `lucky`, of only what `usage` reads. */
export function needsOf(usage: Usage, declared: readonly Input[], lucky?: Lucky): Needs {
  const pathsBySlot = new Map(Array.from(usage.variables, ([{ slot }, path]) => [slot, path]));
  const enabled = lucky?.candidates.filter(({ config }) => config.enabled) ?? [];
  const locked = enabled.find(({ config }) => config.minLevel > 0);
  const timed = enabled.find(({ config }) => config.cooldownRule?.seconds !== undefined);
  const [counter] = variablesFrom(usage, "state");
  const level = locked ? `luckyCandidates[${locked.index}].minLevel` : pathsBySlot.get(LEVEL_SLOT);
  const state = counter && usage.variables.get(counter);
  const inputs = declared.filter(({ slot, fallback }) => fallback === undefined && (lucky || pathsBySlot.has(slot)));
  const now = timed && `luckyCandidates[${timed.index}].cooldownRule`;
  return { level, now, state, inputs, nothing: !level && !now && !state && inputs.length === 0 };
}
