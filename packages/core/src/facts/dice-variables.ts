import type { Fold } from "../model/facts";
import { countOf, diceCount, distinctFaces, highest, longestRun, lowest, maxOfAKind, numberSum } from "./folds";

/** The variables that every game takes from its dice. Each face adds a `count_<alias>`. */
export const DICE_VARIABLES: readonly (readonly [name: string, fold: Fold])[] = [
  ["number_sum", numberSum],
  ["number_max", highest(1, 1)],
  ["number_min", lowest(1, 1)],
  ["dice_count", diceCount],
  ["clover_count", countOf("clover")],
  ["max_of_a_kind", maxOfAKind],
  ["distinct_faces", distinctFaces],
  ["longest_run", longestRun],
];

/** Some of the names that `rankedFold` knows, to suggest. */
export const RANKED_NAMES: readonly string[] = ["highest_1", "lowest_1", "sum_highest_2", "sum_lowest_2"];

/** The fold of `highest_<n>`, `lowest_<n>`, `sum_highest_<n>` or `sum_lowest_<n>`. */
export function rankedFold(name: string): Fold | undefined {
  const [, sum, end, rank] = /^(sum_)?(highest|lowest)_([1-9]\d{0,5})$/.exec(name) ?? [];
  return end === undefined ? undefined : (end === "highest" ? highest : lowest)(sum ? 1 : Number(rank), Number(rank));
}
