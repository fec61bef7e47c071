import { aliasOf, type Term } from "@dice/formula/host";
import { countOf } from "../../facts/folds";
import type { RollTest } from "../../model/context";
import { defineMatcher, type EngineSite } from "../../model/extensions";
import { describeRange, rangeTest } from "./range";

/** How often a face shows. `field` is where the config names it. */
export function faceFact(faceKey: string, field: string, site: EngineSite): Term {
  site.checkFace(faceKey, field);
  return site.fact(`count_${aliasOf(faceKey)}`, countOf(faceKey));
}

function countWithin(faceKey: string, min: number | undefined, max: number | undefined, site: EngineSite): RollTest {
  return rangeTest(faceFact(faceKey, "faceKey", site), min, max, site);
}

export const containsFace = defineMatcher({
  type: "ContainsFace",
  reads: [],
  fields: ({ face, count }) => ({ faceKey: face, requiredCount: count.default(1) }),
  describe: ({ faceKey, requiredCount }) => `at least ${requiredCount} × ${faceKey}`,
  compile: ({ faceKey, requiredCount }, site: EngineSite) => countWithin(faceKey, requiredCount, undefined, site),
});

export const faceCount = defineMatcher({
  type: "FaceCount",
  reads: [],
  fields: ({ face, count }) => ({ faceKey: face, requiredCount: count }),
  describe: ({ faceKey, requiredCount }) => `exactly ${requiredCount} × ${faceKey}`,
  compile: ({ faceKey, requiredCount }, site: EngineSite) => countWithin(faceKey, requiredCount, requiredCount, site),
});

export const faceCountRange = defineMatcher({
  type: "FaceCountRange",
  reads: [],
  fields: ({ face, count }) => ({ faceKey: face, minCount: count.optional(), maxCount: count.optional() }),
  describe: ({ faceKey, minCount, maxCount }) => `${describeRange(minCount, maxCount)} × ${faceKey}`,
  compile: ({ faceKey, minCount, maxCount }, site: EngineSite) => countWithin(faceKey, minCount, maxCount, site),
});
