// Repeated squaring of a transition matrix, with a binary search for the step at which a chance is reached.

import { sumOf } from "../math/arithmetic";
import type { Matrix } from "./chain";

type Dense = readonly Float64Array[];

function times(row: Float64Array, matrix: Dense): Float64Array {
  const product = new Float64Array(row.length);
  matrix.forEach((next, via) => {
    const share = row[via] ?? 0;
    if (share > 0) for (let to = 0; to < next.length; to++) product[to] = (product[to] ?? 0) + share * (next[to] ?? 0);
  });
  return product;
}

/** The chance of staying put is worked out anew from the others: near 1, its rounding would double with each squaring. */
function completed(row: Float64Array, state: number): Float64Array {
  row[state] = 0;
  row[state] = Math.max(0, 1 - sumOf(row));
  return row;
}

/**
 * Gives a function for the first step by which the chance of a hit reaches a level, in a chain as `percentilesOf` takes it.
 * It squares the chain's matrix, so the time grows with the cube of the states but hardly with the length of the wait.
 */
export function stepsBySquaring({ from, until, to, chances }: Matrix): (level: number) => number {
  const hit = from.length;
  const rows = Array.from({ length: hit + 2 }, (_, state) => {
    const row = new Float64Array(hit + 2);
    for (let transition = from[state] ?? 0; transition < (until[state] ?? 0); transition++) {
      const next = to[transition] ?? 0;
      row[next] = (row[next] ?? 0) + (chances[transition] ?? 0);
    }
    return completed(row, state);
  });
  /** Entry n takes 2^n steps. */
  const powers: Dense[] = [rows];
  return (level) => {
    for (let last = powers.at(-1) ?? rows; (last[0]?.[hit] ?? 1) < level && powers.length < 1000; powers.push(last)) {
      const half = last;
      last = half.map((row, state) => completed(times(row, half), state));
    }
    let shares: Float64Array = Float64Array.from(rows, (_, state) => (state === 0 ? 1 : 0));
    let short = 0;
    for (let power = powers.length - 1; power >= 0; power--) {
      const later = times(shares, powers[power] ?? rows);
      if ((later[hit] ?? 0) < level) [shares, short] = [later, short + 2 ** power];
    }
    return short + 1;
  };
}
