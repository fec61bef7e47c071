import type { Term } from "@dice/formula/host";
import { distinctFaces, groupsOf } from "../../facts/folds";
import { defineForm, type MatcherOf } from "../../model/forms";
import { countsOf, exactTest } from "./range";

export const countPatternForm = /* @__PURE__ */ defineForm({
  fields: ({ z, count }) => ({ counts: z.array(count.min(1)).min(1) }),
  describe: ({ counts }) => `faces in groups of ${counts.join(" + ")}`,
});

export const countPattern: MatcherOf<typeof countPatternForm> = {
  type: "CountPattern",
  reads: [],
  compile: ({ counts }, site) =>
    exactTest([
      [site.fact("distinct_faces", distinctFaces), counts.length],
      ...countsOf(counts).map(([size, groups]): [Term, number] => [
        site.fact(`groups of ${size}`, groupsOf(size)),
        groups,
      ]),
    ]),
};
