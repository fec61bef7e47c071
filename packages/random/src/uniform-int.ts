import { MAX_BOUND } from "./max-bound";
import { checkBound } from "./source";

const WORD = 4294967296;

/** Up to here, a 32-bit word times the bound is exact in a double. */
const MAX_NARROW_BOUND = 2097152;

/**
 * An unbiased whole number below `bound`, from a generator of 32-bit words.
 * Stored seeds depend on which words this takes and what it makes of them, so neither may ever change.
 */
export function uniformInt(nextWord: () => number, bound: number): number {
  if (!((bound | 0) === bound && bound >= 1 && bound <= MAX_NARROW_BOUND)) return wideInt(nextWord, bound);
  // Lemire's method: the high half of word × bound, rejecting the 2^32 mod bound lowest values of the low half.
  for (;;) {
    const word = nextWord();
    const low = Math.imul(word, bound) >>> 0;
    if (low >= bound || low >= WORD % bound) return (((word >>> 0) * bound) / WORD) | 0;
  }
}

function wideInt(nextWord: () => number, bound: number): number {
  checkBound(bound);
  const limit = MAX_BOUND - (MAX_BOUND % bound);
  for (;;) {
    const bits = (nextWord() >>> 11) * WORD + (nextWord() >>> 0);
    if (bits < limit) return bits % bound;
  }
}
