import { loadGame } from "@dice/core";
import { expect, test } from "vitest";
import { payTableOf } from "./pay-table";

const pay = (amount) => [{ actionType: "grant_reward", params: { amount } }];

test("says what each rule pays, and nothing that reads a private counter", () => {
  const game = loadGame({
    defaultReward: { resource: "gems", amount: 1 },
    diceSets: [{ diceSetId: "main", diceCount: 1, faces: [1, 6] }],
    counters: [
      { name: "dry", max: 90 },
      { name: "dry_run", max: 9, public: true },
    ],
    rules: [
      { ruleId: "pity", when: "counter_dry >= 89", actions: pay(500) },
      { ruleId: "hidden", when: "number_sum == 1", actions: pay("counter_dry") },
      { ruleId: "big_six", when: "number_sum == 6", actions: pay("2 * counter_dry_run") },
      { ruleId: "nothing" },
    ],
  });
  expect(payTableOf(game)).toEqual([{ when: "Big six: number_sum == 6", pays: "2 * counter_dry_run gems" }]);
});
