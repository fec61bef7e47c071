import type { Term } from "@dice/formula/host";
import { distinctFaces, groupsOf } from "../../facts/folds";
import { defineMatcher, type EngineSite } from "../../model/extensions";
import { countsOf, exactTest } from "./range";

export const countPattern = defineMatcher({
  type: "CountPattern",
  reads: [],
  fields: ({ z, count }) => ({ counts: z.array(count.min(1)).min(1) }),
  describe: ({ counts }) => `faces in groups of ${counts.join(" + ")}`,
  compile: ({ counts }, site: EngineSite) =>
    exactTest([
      [site.fact("distinct_faces", distinctFaces), counts.length],
      ...countsOf(counts).map(([size, groups]): [Term, number] => [
        site.fact(`groups of ${size}`, groupsOf(size)),
        groups,
      ]),
    ]),
});
