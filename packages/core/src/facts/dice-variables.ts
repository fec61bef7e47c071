import type { ComboFacts } from "./facts";

/** The variables that every game takes from its dice. Each face adds a `count_<alias>`. */
export const DICE_VARIABLES: readonly (readonly [name: string, of: (facts: ComboFacts) => number])[] = [
  ["number_sum", (facts) => facts.numberSum],
  ["number_max", ({ numberValues }) => numberValues[numberValues.length - 1] ?? 0],
  ["number_min", (facts) => facts.numberValues[0] ?? 0],
  ["dice_count", (facts) => facts.diceCount],
  ["clover_count", (facts) => facts.cloverCount],
  ["max_of_a_kind", (facts) => facts.countPattern[0] ?? 0],
  ["distinct_faces", (facts) => facts.countPattern.length],
  ["longest_run", (facts) => facts.longestRun],
];
