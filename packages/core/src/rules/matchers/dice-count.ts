import { diceCount as allDice } from "../../facts/folds";
import { defineForm, type MatcherOf } from "../../model/forms";
import { exactTest } from "./range";

export const diceCountForm = /* @__PURE__ */ defineForm({
  fields: ({ count }) => ({ diceCount: count }),
  describe: (spec) => `${spec.diceCount} dice`,
});

export const diceCount: MatcherOf<typeof diceCountForm> = {
  type: "DiceCount",
  reads: [],
  compile: (spec, site) => exactTest([[site.fact("dice_count", allDice), spec.diceCount]]),
};
