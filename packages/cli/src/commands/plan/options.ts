import { fullId, type Pack, type PackOptions, type PlanHost } from "@dice/formula/plan";
import { unknownName } from "@dice/formula/runtime";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  decimalNumber,
  type ExtensionOptions,
  type JsonOptions,
  openExtensions,
  UsageError,
  withExtensions,
} from "../../frame";

export type Assignments = readonly (readonly [string, number])[];

export interface PackFlags extends ExtensionOptions, JsonOptions {
  readonly onFormulaError?: "error" | "zero";
  readonly stored?: Assignments;
  readonly variable?: Assignments;
}

/** The parser of a repeatable `name=number`. With a `fallback`, the number may be left out. */
export function assignments(fallback?: number): (text: string, earlier?: Assignments) => Assignments {
  return (text, earlier = []) => {
    const [name = "", value, ...rest] = text.split("=").map((part) => part.trim());
    const number = value === undefined ? fallback : decimalNumber()(value);
    if (name === "" || number === undefined || rest.length > 0)
      throw new InvalidArgumentError("Write it as name=number.");
    return [...earlier, [name, number]];
  };
}

/** Adds the pack and how to load it. */
export function withPack(command: Command): Command {
  const fallback = new Option("--on-formula-error <what>", 'with "zero", a formula that fails gives 0, as in the mod');
  return withExtensions(command)
    .argument("<pack>", "a data pack: a folder or a .zip")
    .addOption(fallback.choices(["error", "zero"]))
    .option("--variable <name=number>", "a variable of the host, such as caster_level=3 (repeatable)", assignments());
}

/** Adds the player's stored resources. */
export function withStored(command: Command): Command {
  return command.option("--stored <id=number>", "a resource that the player already has (repeatable)", assignments());
}

export async function packOptionsOf(flags: PackFlags): Promise<PackOptions> {
  const { providers, conditions } = (await openExtensions(flags)).extensions ?? {};
  const hostVariables = flags.variable?.map(([name]) => name);
  return { providers, conditions, onFormulaError: flags.onFormulaError, hostVariables };
}

export function byFullId(given: Assignments = []): Record<string, number> {
  return Object.fromEntries(given.map(([id, value]) => [fullId(id), value]));
}

/** A stored resource that the pack never mentions is a slip, and would pass for a player who has nothing. */
export function hostOf({ stored, variable = [] }: PackFlags, { checked }: Pack): PlanHost {
  for (const [id] of stored ?? []) {
    if (checked.resources[fullId(id)] || JSON.stringify(checked).includes(`"resource":${JSON.stringify(id)}`)) continue;
    throw new UsageError(unknownName("resource", id, Object.keys(checked.resources), "").message);
  }
  return { stored: byFullId(stored), variables: Object.fromEntries(variable) };
}
