// Topological value iteration (Dai and Goldsmith): one strongly connected component at a time, from the round's end backwards.

import type { Components } from "../markov/components";
import type { Graph } from "../model/graph";
import { meanAfter } from "./policy-evaluation";
import { largestOf, NOISE } from "./solution";

/** A loop is swept until its values move by less than this share of themselves, or this often. */
const SETTLED = NOISE / 10;
const MOST_SWEEPS = 80;

/** A rate of settling is steady if it changes by less than this. */
const STEADY = 0.01;

/**
 * Marks the options that seem best, in a game whose rounds all begin alike. `components` are those of all options, cut at
 * the opening. It is only a guess, since a loop may not have settled, but policy iteration seldom needs to improve on it.
 */
export function likelyBest(graph: Graph, rewards: Float64Array, { order, starts, loops }: Components): Uint8Array {
  const { firstOption, openings } = graph;
  /** By position: what the rest of the round gains. That of the opening stays 0, since a transition to it ends the round. */
  const values = new Float64Array(graph.size);

  function bestAt(node: number): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let option = firstOption[node] ?? 0, end = firstOption[node + 1] ?? 0; option < end; option++) {
      const value = (rewards[option] ?? 0) + meanAfter(graph, option, values);
      if (value > best) best = value;
    }
    return best;
  }

  /** By place in `order`: how far the last sweep moved its value. */
  const moves = new Float64Array(order.length);

  function settle(first: number, end: number): void {
    for (let sweep = 0, lastRate = 0, isSettled = false; sweep < MOST_SWEEPS && !isSettled; sweep++) {
      let [along, before] = [0, 0];
      isSettled = true;
      for (let place = first; place < end; place++) {
        const node = order[place] ?? 0;
        const best = bestAt(node);
        const move = best - (values[node] ?? 0);
        if (Math.abs(move) > SETTLED * Math.abs(best)) isSettled = false;
        along += move * (moves[place] ?? 0);
        before += (moves[place] ?? 0) ** 2;
        moves[place] = move;
        values[node] = best;
      }
      // Once each sweep moves the values by the same share of the last one's move, the rest is a geometric series (Aitken).
      const rate = along / before;
      if (!isSettled && Math.abs(rate - lastRate) < STEADY * (1 - Math.abs(rate)))
        for (let place = first; place < end; place++) {
          const node = order[place] ?? 0;
          values[node] = (values[node] ?? 0) + ((moves[place] ?? 0) * rate) / (1 - rate);
          moves[place] = 0;
        }
      lastRate = rate;
    }
  }

  for (let component = 0; component < starts.length - 1; component++) {
    const first = starts[component] ?? 0;
    const node = order[first] ?? 0;
    if (loops[component]) settle(first, starts[component + 1] ?? 0);
    else if (!openings[node]) values[node] = bestAt(node);
  }

  const noise = NOISE * (largestOf(values) + largestOf(rewards));
  const likely = new Uint8Array(rewards.length);
  for (let node = 0; node < graph.size; node++) {
    const [first, end] = [firstOption[node] ?? 0, firstOption[node + 1] ?? 0];
    const least = end - first > 1 ? bestAt(node) - noise : undefined;
    for (let option = first; option < end; option++)
      if (least === undefined || (rewards[option] ?? 0) + meanAfter(graph, option, values) >= least) likely[option] = 1;
  }
  return likely;
}
