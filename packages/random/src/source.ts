import { MAX_BOUND } from "./max-bound";
import type { WeightTable } from "./weight-table";

/** Where every draw comes from. */
export interface RandomSource {
  /** A uniform whole number in `[0, bound)`, for a whole `bound` from 1 to 2^53. */
  int(bound: number): number;
  /** Answers a whole weighted choice in place of `int`. Only sources that enumerate outcomes have it. */
  choose?(table: WeightTable): number;
  /** Answers a whole run of trials with its number of successes. Only sources that enumerate outcomes have it. */
  successes?(trials: number, chance: WeightTable): number;
}

/** A source could not give a number: a bad bound, a script that ran out, a damaged saved state. */
export class RandomError extends Error {
  override readonly name = "RandomError";
}

/** For a source of your own: throws a `RandomError` unless `int` may be asked for this bound. */
export function checkBound(bound: number): void {
  if (!(Number.isInteger(bound) && bound >= 1 && bound <= MAX_BOUND)) {
    throw new RandomError(`A draw's bound must be a whole number from 1 to 2^53, not ${bound}.`);
  }
}
