import { longestRun, mostOfANumber, numberSum, otherCount } from "../../facts/folds";
import type { RollTest } from "../../model/context";
import { defineMatcher, type EngineSite } from "../../model/extensions";
import { describeRange, exactTest, rangeTest } from "./range";

function ofAKind(least: number, site: EngineSite): RollTest {
  return rangeTest(site.fact("most of a number", mostOfANumber), least, undefined, site);
}

export const allNumbers = defineMatcher({
  type: "AllNumbers",
  reads: [],
  describe: () => "only numbers",
  compile: (_, site: EngineSite) => exactTest([[site.fact("dice with no number", otherCount), 0]]),
});

export const numberPair = defineMatcher({
  type: "NumberPair",
  reads: [],
  describe: () => "a pair of numbers",
  compile: (_, site: EngineSite) => ofAKind(2, site),
});

export const numberOfAKind = defineMatcher({
  type: "NumberOfAKind",
  reads: [],
  fields: ({ count }) => ({ ofAKindCount: count.min(1) }),
  describe: ({ ofAKindCount }) => `${ofAKindCount} of one number`,
  compile: ({ ofAKindCount }, site: EngineSite) => ofAKind(ofAKindCount, site),
});

export const numberStraight = defineMatcher({
  type: "NumberStraight",
  reads: [],
  fields: ({ count }) => ({ length: count.min(1) }),
  describe: ({ length }) => `${length} consecutive numbers`,
  compile: ({ length }, site: EngineSite) => rangeTest(site.fact("longest_run", longestRun), length, undefined, site),
});

export const numberSumRange = defineMatcher({
  type: "NumberSumRange",
  reads: [],
  fields: ({ z }) => ({ minSum: z.int().optional(), maxSum: z.int().optional() }),
  describe: ({ minSum, maxSum }) => `a sum of ${describeRange(minSum, maxSum)}`,
  compile: ({ minSum, maxSum }, site: EngineSite) =>
    rangeTest(site.fact("number_sum", numberSum), minSum, maxSum, site),
});
