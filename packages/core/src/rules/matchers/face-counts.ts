import { aliasOf, type Term } from "@dice/formula/host";
import { countOf } from "../../facts/folds";
import type { RollTest } from "../../model/context";
import type { EngineSite } from "../../model/extensions";
import { defineForm, type MatcherOf } from "../../model/forms";
import { checkRange, describeRange, rangeTest } from "./range";

/** How often a face shows. `field` is where the config names it. */
export function faceFact(faceKey: string, field: string, site: EngineSite): Term {
  site.checkFace(faceKey, field);
  return site.fact(`count_${aliasOf(faceKey)}`, countOf(faceKey));
}

function countWithin(faceKey: string, min: number | undefined, max: number | undefined, site: EngineSite): RollTest {
  return rangeTest(faceFact(faceKey, "faceKey", site), min, max);
}

export const containsFaceForm = /* @__PURE__ */ defineForm({
  fields: ({ face, count }) => ({ faceKey: face, requiredCount: count.default(1) }),
  describe: ({ faceKey, requiredCount }) => `at least ${requiredCount} × ${faceKey}`,
});

export const containsFace: MatcherOf<typeof containsFaceForm> = {
  type: "ContainsFace",
  reads: [],
  compile: ({ faceKey, requiredCount }, site) => countWithin(faceKey, requiredCount, undefined, site),
};

export const faceCountForm = /* @__PURE__ */ defineForm({
  fields: ({ face, count }) => ({ faceKey: face, requiredCount: count }),
  describe: ({ faceKey, requiredCount }) => `exactly ${requiredCount} × ${faceKey}`,
});

export const faceCount: MatcherOf<typeof faceCountForm> = {
  type: "FaceCount",
  reads: [],
  compile: ({ faceKey, requiredCount }, site) => countWithin(faceKey, requiredCount, requiredCount, site),
};

export const faceCountRangeForm = /* @__PURE__ */ defineForm({
  fields: ({ face, count }) => ({ faceKey: face, minCount: count.optional(), maxCount: count.optional() }),
  describe: ({ faceKey, minCount, maxCount }) => `${describeRange(minCount, maxCount)} × ${faceKey}`,
  check: ({ minCount, maxCount }, site) => checkRange(minCount, maxCount, site),
});

export const faceCountRange: MatcherOf<typeof faceCountRangeForm> = {
  type: "FaceCountRange",
  reads: [],
  compile: ({ faceKey, minCount, maxCount }, site) => countWithin(faceKey, minCount, maxCount, site),
};
