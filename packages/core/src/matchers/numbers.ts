import { defineMatcher } from "../extensions/definitions";
import { describeRange, rangeTest } from "./range";

export const allNumbers = defineMatcher({
  type: "AllNumbers",
  reads: ["counts"],
  describe: () => "only numbers",
  compile: () => (roll) => roll.facts().numberValues.length === roll.facts().diceCount,
});

export const numberPair = defineMatcher({
  type: "NumberPair",
  reads: ["counts"],
  describe: () => "a pair of numbers",
  compile: () => (roll) => roll.facts().mostOfANumber >= 2,
});

export const numberOfAKind = defineMatcher({
  type: "NumberOfAKind",
  reads: ["counts"],
  fields: ({ count }) => ({ ofAKindCount: count.min(1) }),
  describe: ({ ofAKindCount }) => `${ofAKindCount} of one number`,
  compile: (spec) => (roll) => roll.facts().mostOfANumber >= spec.ofAKindCount,
});

export const numberStraight = defineMatcher({
  type: "NumberStraight",
  reads: ["counts"],
  fields: ({ count }) => ({ length: count.min(1) }),
  describe: ({ length }) => `${length} consecutive numbers`,
  compile: (spec) => (roll) => roll.facts().longestRun >= spec.length,
});

export const numberSumRange = defineMatcher({
  type: "NumberSumRange",
  reads: ["counts"],
  fields: ({ z }) => ({ minSum: z.int().optional(), maxSum: z.int().optional() }),
  describe: ({ minSum, maxSum }) => `a sum of ${describeRange(minSum, maxSum)}`,
  compile: ({ minSum, maxSum }, site) => rangeTest((facts) => facts.numberSum, minSum, maxSum, site),
});
