export { MAX_BOUND } from "./max-bound";
export { isDraw, type ScriptedRandom, scriptedRandom } from "./scripted-random";
export { secureRandom } from "./secure-random";
export { type RandomState, restoreRandom, type SeededRandom, seededRandom } from "./seeded-random";
export { checkBound, RandomError, type RandomSource } from "./source";
export {
  chanceTable,
  NOISE,
  roundedTable,
  WeightError,
  type WeightTable,
  weightTable,
  wholeTable,
} from "./weight-table";
export { countSuccesses, entryAt, unitDraw, weightedChoice } from "./weighted-choice";
