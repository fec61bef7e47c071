// Hitting times. The mean is that of a renewal process which starts again at each hit, and the most is a longest path.

import { sumOf } from "../math/arithmetic";
import { type CoordinatesOf, stationary } from "./blocks";
import { type Matrix, MatrixWriter, type Rows } from "./chain";
import { everyNode, findComponents } from "./components";
import { percentilesOf } from "./hitting-percentiles";

/** The number of rounds from a new player's state until something first happens. What is unbounded is null. */
export interface Wait {
  readonly mean: number | null;
  /** A percentile is the first round that reaches it. */
  readonly p50: number | null;
  readonly p95: number | null;
  readonly p99: number | null;
  readonly max: number | null;
}

/** The most rounds that it can take until something happens. What is unbounded is null. */
export interface Guarantee {
  /** For a new player. */
  readonly first: number | null;
  /** From any state that a player can reach: it comes at least once in every so many rounds. */
  readonly always: number | null;
}

/** In place of a state, for `waitFor`. */
export const HIT = -1;

const NEVER: Wait = { mean: null, p50: null, p95: null, p99: null, max: null };

/** Past this, a mean has met the solver's floor on flows, and is not known. */
const LONGEST_MEAN = 1e100;

/**
 * By node, the most nodes that `tick` on a path from it to the first transition that `hits`, worked out from the end
 * backwards. It is infinite if a path can miss for ever, and NaN if none hits.
 */
export function longestWaits(rows: Rows, hits: (transition: number) => boolean, ticks: Uint8Array): Float64Array {
  const { from, until } = rows;
  const size = from.length;
  // A hit leads to one more node, at which the search stops.
  const to = rows.to.slice();
  for (let transition = 0; transition < to.length; transition++) if (hits(transition)) to[transition] = size;
  const stops = new Uint8Array(size + 1).fill(1, size);
  const { order, starts, componentOf, loops } = findComponents({ from, until, to }, everyNode(size), stops);
  const longest = new Float64Array(size + 1);
  for (let component = 0; component < starts.length - 1; component++) {
    const [first = 0, end = 0] = [starts[component], starts[component + 1]];
    let [most, tick, canHit] = [0, 0, false];
    for (let place = first; place < end; place++) {
      const node = order[place] ?? 0;
      tick |= ticks[node] ?? 0;
      for (let transition = from[node] ?? 0; transition < (until[node] ?? 0); transition++) {
        const next = to[transition] ?? 0;
        if (componentOf[next] === component) continue;
        const after = longest[next] ?? 0;
        canHit ||= !Number.isNaN(after);
        most = Math.max(most, Number.isNaN(after) ? Number.POSITIVE_INFINITY : after);
      }
    }
    const wait = !canHit ? Number.NaN : tick && loops[component] ? Number.POSITIVE_INFINITY : most + tick;
    for (let place = first; place < end; place++) longest[order[place] ?? 0] = wait;
  }
  return longest.subarray(0, size);
}

/** The number of moves from state 0, which must reach all the others, up to and including the first that leads to `HIT`. */
export function waitFor(chain: Matrix, coordinatesOf?: CoordinatesOf): Wait {
  const { from, until, to, chances } = chain;
  const longest = longestWaits(chain, (transition) => to[transition] === HIT, new Uint8Array(from.length).fill(1));
  const max = longest[0] ?? Number.NaN;
  if (Number.isNaN(max)) return NEVER;

  // Two exits, the hit and the states that can never hit, both start a new player.
  const hopeful = everyNode(from.length).filter((state) => !Number.isNaN(longest[state]));
  const isCertain = hopeful.length === from.length;
  const numbers = new Int32Array(from.length).fill(hopeful.length + 1);
  hopeful.forEach((state, number) => {
    numbers[state] = number;
  });
  const writer = new MatrixWriter();
  for (const state of hopeful) {
    for (let transition = from[state] ?? 0; transition < (until[state] ?? 0); transition++) {
      const next = to[transition] ?? 0;
      writer.transition(next === HIT ? hopeful.length : (numbers[next] ?? 0), chances[transition] ?? 0);
    }
    writer.endRow();
  }
  const waiting = writer.matrix();
  for (let exit = 0; exit < (isCertain ? 1 : 2); exit++) {
    writer.transition(0, 1);
    writer.endRow();
  }
  const shares = stationary(writer.matrix(), (state) =>
    state < hopeful.length ? coordinatesOf?.(hopeful[state] ?? 0) : undefined,
  );
  const [hit = 0, lost = 0] = shares.slice(hopeful.length);
  const rolls = sumOf(shares.subarray(0, hopeful.length)) / (hit + lost);
  if (!(rolls < LONGEST_MEAN)) return NEVER;

  const ever = hit / (hit + lost);
  const [p50 = null, p95 = null, p99 = null] = percentilesOf(waiting, [0.5, 0.95, 0.99], ever, rolls);
  return { mean: isCertain ? rolls : null, p50, p95, p99, max: Number.isFinite(max) ? max : null };
}
