/// <reference path="./tychei.d.ts" />
import tychei from "seedrandom/lib/tychei.js";
import { RandomError, type RandomSource } from "./source";
import { uniformInt } from "./uniform-int";

/** A seeded source's place in its stream, as plain JSON. */
export interface RandomState {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
}

export interface SeededRandom extends RandomSource {
  /** The place that `restoreRandom` goes on from. */
  state(): RandomState;
}

function sourceOf({ int32, state }: ReturnType<typeof tychei>): SeededRandom {
  return { int: (bound) => uniformInt(int32, bound), state };
}

/** A repeatable stream; `1` and `"1"` are one seed. Its output gives its future away, so servers use `secureRandom`. */
export function seededRandom(seed: string | number): SeededRandom {
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw new RandomError(`A seed must be a string or a finite number, not ${String(seed)}.`);
  }
  return sourceOf(tychei(String(seed), { state: true }));
}

/** Goes on from where `state()` was called. */
export function restoreRandom(state: RandomState): SeededRandom {
  const words = [state?.a, state?.b, state?.c, state?.d];
  // The generator never leaves the all-zero state, and never reaches it.
  if (!words.every((word) => word === (word | 0)) || words.every((word) => word === 0)) {
    throw new RandomError("The saved random state is damaged: it needs 32-bit whole numbers a, b, c and d, not all 0.");
  }
  return sourceOf(tychei("", { state }));
}
