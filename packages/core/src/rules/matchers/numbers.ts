import { longestRun, mostOfANumber, numberSum, otherCount } from "../../facts/folds";
import type { RollTest } from "../../model/context";
import type { EngineSite } from "../../model/extensions";
import { defineForm, type MatcherOf } from "../../model/forms";
import { checkRange, describeRange, exactTest, rangeTest } from "./range";

function ofAKind(least: number, site: EngineSite): RollTest {
  return rangeTest(site.fact("most of a number", mostOfANumber), least, undefined);
}

export const allNumbersForm = /* @__PURE__ */ defineForm({
  describe: () => "only numbers",
});

export const allNumbers: MatcherOf<typeof allNumbersForm> = {
  type: "AllNumbers",
  reads: [],
  compile: (_, site) => exactTest([[site.fact("dice with no number", otherCount), 0]]),
};

export const numberPairForm = /* @__PURE__ */ defineForm({
  describe: () => "a pair of numbers",
});

export const numberPair: MatcherOf<typeof numberPairForm> = {
  type: "NumberPair",
  reads: [],
  compile: (_, site) => ofAKind(2, site),
};

export const numberOfAKindForm = /* @__PURE__ */ defineForm({
  fields: ({ count }) => ({ ofAKindCount: count.min(1) }),
  describe: ({ ofAKindCount }) => `${ofAKindCount} of one number`,
});

export const numberOfAKind: MatcherOf<typeof numberOfAKindForm> = {
  type: "NumberOfAKind",
  reads: [],
  compile: ({ ofAKindCount }, site) => ofAKind(ofAKindCount, site),
};

export const numberStraightForm = /* @__PURE__ */ defineForm({
  fields: ({ count }) => ({ length: count.min(1) }),
  describe: ({ length }) => `${length} consecutive numbers`,
});

export const numberStraight: MatcherOf<typeof numberStraightForm> = {
  type: "NumberStraight",
  reads: [],
  compile: ({ length }, site) => rangeTest(site.fact("longest_run", longestRun), length, undefined),
};

export const numberSumRangeForm = /* @__PURE__ */ defineForm({
  fields: ({ z }) => ({ minSum: z.int().optional(), maxSum: z.int().optional() }),
  describe: ({ minSum, maxSum }) => `a sum of ${describeRange(minSum, maxSum)}`,
  check: ({ minSum, maxSum }, site) => checkRange(minSum, maxSum, site),
});

export const numberSumRange: MatcherOf<typeof numberSumRangeForm> = {
  type: "NumberSumRange",
  reads: [],
  compile: ({ minSum, maxSum }, site) => rangeTest(site.fact("number_sum", numberSum), minSum, maxSum),
};
