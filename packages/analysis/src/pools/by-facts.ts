import { countCombinations, eachCombination } from "./combinations";
import { countRemainders, eachFolded, type Folding } from "./folded";
import type { Pool, Visit } from "./pool";
import { eachSum } from "./sums";

/** So few combinations are quicker to list than to fold. */
const FEW_COMBINATIONS = 30;

/** Past this many, the unlike dice make folding slower than listing. */
const MAX_REMAINDERS = 20_000;

/** Visits a pool's throws, merged at least as far as is quick: all that one visit stands for have the same facts. */
export function eachByFacts(pool: Pool, folding: Folding, visit: Visit): void {
  const isFew = pool.length <= 1 || countCombinations(pool) <= FEW_COMBINATIONS;
  if (!isFew && eachSum(pool, folding.faces, folding.folds, visit)) return;
  // With a fold for most of the faces, a state is as good as a combination, and slower.
  const isListed =
    isFew || countRemainders(pool) > MAX_REMAINDERS || folding.folds.length > Math.max(32, folding.faces.length / 2);
  if (isListed) eachCombination(pool, folding.path, visit);
  else eachFolded(pool, folding, visit);
}
