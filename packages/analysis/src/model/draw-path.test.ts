import { loadGame } from "@dice/core";
import { expect, test, vi } from "vitest";
import { exactOdds } from "../index";

const ONE_OR_TWO = { type: "dice:uniform_int", min: 1, max: 2 };

/** A coin's toss begins Lucky Dice, whose first result has this weight and the others 1. */
function luckyGame(weight, keys, before = []) {
  return loadGame({
    diceSets: [
      { diceSetId: "coin", diceCount: 1, faces: [1, 2] },
      { diceSetId: "lucky", setType: "Lucky", faces: keys },
    ],
    rules: [{ ruleId: "lucky", actions: [...before, "trigger_lucky_dice"] }],
    luckyCandidates: keys.map((resultKey, index) => ({ resultKey, targetKey: "prize", weight: index ? 1 : weight })),
    targets: [{ targetKey: "prize", modes: [{ modeKey: "pay", payout: { coins: ONE_OR_TWO } }] }],
  });
}

test("a pool is weighed once for all its results", () => {
  const game = luckyGame(
    1,
    Array.from({ length: 50 }, (_, index) => `r${index}`),
  );
  const weigh = vi.spyOn(game.program.lucky, "weigh");
  expect(exactOdds(game).results.r7.exact).toBe("1/50");
  expect(weigh).toHaveBeenCalledTimes(1);
});

test.for([
  ["a draw of its own", ONE_OR_TWO, []],
  ["the dice", "number_sum", []],
  ["the dice, after another draw", "number_sum", [{ actionType: "grant_reward", params: { amount: ONE_OR_TWO } }]],
])("a pool is weighed anew where a weight depends on %s", ([, weight, before]) => {
  expect(exactOdds(luckyGame(weight, ["a", "b"], before)).results.a.exact).toBe("7/12");
});
