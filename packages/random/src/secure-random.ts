import { RandomError, type RandomSource } from "./source";
import { uniformInt } from "./uniform-int";

const WORDS_PER_FETCH = 256;

/** Draws that nobody can predict, from Web Crypto. Use it wherever a roll is worth something. */
export function secureRandom(): RandomSource {
  if (typeof crypto === "undefined") {
    throw new RandomError("secureRandom needs Web Crypto, which this platform lacks. Roll on a server instead.");
  }
  const words = new Int32Array(WORDS_PER_FETCH);
  let used = WORDS_PER_FETCH;
  const nextWord = (): number => {
    if (used === WORDS_PER_FETCH) {
      crypto.getRandomValues(words);
      used = 0;
    }
    return words[used++] ?? 0;
  };
  return { int: (bound) => uniformInt(nextWord, bound) };
}
