import type { Graph } from "../graph/graph";
import { meanAfter, type Worth } from "./worth";

/** The best policy for one aim, and what each position is worth under it. */
export interface Solution {
  readonly policy: Int32Array;
  readonly worth: Worth;
  /** By option: what it gains at once; and whether some play that ends every round can take it. */
  readonly rewards: Float64Array;
  readonly allowed: Uint8Array;
  /** By term: differences below this are rounding. */
  readonly noise: readonly number[];
}

/** One term of what taking an option is worth, but for what every option of its position shares. */
export function termOf(
  graph: Graph,
  { worth, rewards }: Pick<Solution, "worth" | "rewards">,
  option: number,
  term: number,
): number {
  return (term === 1 ? (rewards[option] ?? 0) : 0) + meanAfter(graph, option, worth[term] ?? worth[0]);
}

/** Above 0 if one option is better than another of its position by the first `terms` terms, and 0 if they tie. */
export function compareOptions(graph: Graph, solution: Solution, a: number, b: number, terms: number): number {
  for (let term = 0; term < terms; term++) {
    const lead = termOf(graph, solution, a, term) - termOf(graph, solution, b, term);
    if (Math.abs(lead) > (solution.noise[term] ?? 0)) return lead;
  }
  return 0;
}
