import { defineMatcher } from "../extensions/definitions";

export const countPattern = defineMatcher({
  type: "CountPattern",
  reads: ["counts"],
  fields: ({ z, count }) => ({ counts: z.array(count.min(1)).min(1) }),
  describe: ({ counts }) => `faces in groups of ${counts.join(" + ")}`,
  compile({ counts }) {
    const wanted = counts.slice().sort((a, b) => b - a);
    return (roll) => {
      const shown = roll.facts().countPattern;
      return shown.length === wanted.length && shown.every((count, index) => count === wanted[index]);
    };
  },
});
