import { WeightError, type WeightTable } from "@dice/random";
import { constantOf, type Env, readTerm, type Term } from "../language/term";
import type { PathKey } from "../problems/path";
import type { Site } from "./site";

/** Gives the table of these weights, made only once if they are constants. `keysOf` names a weight that is refused. */
export function bindTable(
  weights: readonly Term[],
  makeTable: (weights: readonly number[]) => WeightTable,
  site: Site,
  keysOf: (index: number) => PathKey[],
): (env: Env) => WeightTable {
  const fixed = weights.every((term) => constantOf(term) !== undefined);
  let table: WeightTable | undefined;
  return (env) => {
    if (fixed && table) return table;
    try {
      table = makeTable(weights.map((term) => readTerm(term, env)));
      return table;
    } catch (error) {
      if (!(error instanceof WeightError)) throw error;
      return site.fail("bad-bounds", error.message, ...keysOf(error.index));
    }
  };
}
