import { defineMatcher, type RollTest, type Site } from "../extensions/definitions";
import { describeRange, rangeTest } from "./range";

function countWithin(faceKey: string, min: number | undefined, max: number | undefined, site: Site): RollTest {
  site.checkFace(faceKey, "faceKey");
  return rangeTest((facts) => facts.faceCounts[faceKey] ?? 0, min, max, site);
}

export const containsFace = defineMatcher({
  type: "ContainsFace",
  reads: ["counts"],
  fields: ({ face, count }) => ({ faceKey: face, requiredCount: count.default(1) }),
  describe: ({ faceKey, requiredCount }) => `at least ${requiredCount} × ${faceKey}`,
  compile: ({ faceKey, requiredCount }, site) => countWithin(faceKey, requiredCount, undefined, site),
});

export const faceCount = defineMatcher({
  type: "FaceCount",
  reads: ["counts"],
  fields: ({ face, count }) => ({ faceKey: face, requiredCount: count }),
  describe: ({ faceKey, requiredCount }) => `exactly ${requiredCount} × ${faceKey}`,
  compile: ({ faceKey, requiredCount }, site) => countWithin(faceKey, requiredCount, requiredCount, site),
});

export const faceCountRange = defineMatcher({
  type: "FaceCountRange",
  reads: ["counts"],
  fields: ({ face, count }) => ({ faceKey: face, minCount: count.optional(), maxCount: count.optional() }),
  describe: ({ faceKey, minCount, maxCount }) => `${describeRange(minCount, maxCount)} × ${faceKey}`,
  compile: ({ faceKey, minCount, maxCount }, site) => countWithin(faceKey, minCount, maxCount, site),
});
