import { defineMatcher } from "../extensions/definitions";

export const diceCount = defineMatcher({
  type: "DiceCount",
  reads: ["counts"],
  fields: ({ count }) => ({ diceCount: count.min(1) }),
  describe: (spec) => `${spec.diceCount} dice`,
  compile: (spec) => (roll) => roll.facts().diceCount === spec.diceCount,
});
