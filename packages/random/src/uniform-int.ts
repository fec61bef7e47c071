import { MAX_BOUND } from "./max-bound";
import { checkBound } from "./source";

/**
 * An unbiased whole number below `bound`, from a generator of 32-bit words.
 * Stored seeds depend on which words this takes and what it makes of them, so neither may ever change.
 */
export function uniformInt(nextWord: () => number, bound: number): number {
  // Up to 2^21, a word times the bound is exact in a double. A named constant would be read anew for each draw.
  if (!((bound | 0) === bound && bound >= 1 && bound <= 2 ** 21)) return wideInt(nextWord, bound);
  // Lemire's method: the high half of word × bound, rejecting the 2^32 mod bound lowest values of the low half.
  for (;;) {
    const word = nextWord();
    const low = Math.imul(word, bound) >>> 0;
    if (low >= bound || low >= 2 ** 32 % bound) return (((word >>> 0) * bound) / 2 ** 32) | 0;
  }
}

function wideInt(nextWord: () => number, bound: number): number {
  checkBound(bound);
  const limit = MAX_BOUND - (MAX_BOUND % bound);
  for (;;) {
    const bits = (nextWord() >>> 11) * 2 ** 32 + (nextWord() >>> 0);
    if (bits < limit) return bits % bound;
  }
}
