import { diceCount as allDice } from "../../facts/folds";
import { defineMatcher, type EngineSite } from "../../model/extensions";
import { exactTest } from "./range";

export const diceCount = defineMatcher({
  type: "DiceCount",
  reads: [],
  fields: ({ count }) => ({ diceCount: count }),
  describe: (spec) => `${spec.diceCount} dice`,
  compile: (spec, site: EngineSite) => exactTest([[site.fact("dice_count", allDice), spec.diceCount]]),
});
