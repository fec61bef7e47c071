import { aliasOf, joinPath, type Problem, showValue } from "@dice/formula/host";
import type { DiceSet } from "../dice/dice-set";
import { DICE_VARIABLES } from "../facts/dice-variables";
import type { ComboFacts } from "../facts/facts";
import type { GameConfig } from "./schema";

/** A number that formulas can read, and where a roll keeps it. */
export interface Variable {
  readonly name: string;
  readonly slot: number;
  readonly source: "dice" | "request" | "state";
  /** Present when `source` is `"dice"`. */
  readonly of?: (facts: ComboFacts) => number;
}

export const LEVEL_SLOT = 0;
export const MULTIPLIER_SLOT = 1;

/** A game's variables by name, in the order of their slots. */
export function declareVariables(
  config: GameConfig,
  sets: readonly DiceSet[],
  problems: Problem[],
): Map<string, Variable> {
  const variables = new Map<string, Variable>();
  const owners = new Map<string, string>();
  function declare(name: string, source: Variable["source"], of?: Variable["of"]): void {
    variables.set(name, { name, slot: variables.size, source, of });
  }
  function declareAlias(
    prefix: string,
    id: string,
    path: string,
    source: Variable["source"],
    of?: Variable["of"],
  ): void {
    const name = prefix + aliasOf(id);
    const owner = owners.get(name);
    if (owner === undefined) {
      owners.set(name, id);
      declare(name, source, of);
    } else if (owner !== id) {
      problems.push({
        code: "alias-collision",
        path,
        message: `${showValue(id)} and ${showValue(owner)} would both be ${name}.`,
      });
    }
  }

  declare("player_level", "request");
  declare("request_multiplier", "request");
  for (const [name, of] of DICE_VARIABLES) declare(name, "dice", of);
  for (const { faces, path } of sets) {
    for (const { key } of faces) declareAlias("count_", key, path, "dice", (facts) => facts.faceCounts[key] ?? 0);
  }
  for (const name of Object.keys(config.inputs)) declareAlias("input_", name, joinPath("inputs", name), "request");
  config.counters.forEach(({ name }, index) => {
    declareAlias("counter_", name, `counters[${index}].name`, "state");
  });
  return variables;
}
