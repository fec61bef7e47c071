import { loadGame } from "@dice/core";
import { expect, test } from "vitest";
import { exactOdds } from "..";

test("a board with laps and a pity is solved, though rounding keeps its sweeps from settling", () => {
  const game = loadGame({
    diceSets: [{ diceSetId: "pair", diceCount: 2, faces: "1..6" }],
    counters: [
      { name: "tile", max: 39, wrap: true },
      { name: "laps", max: 49, wrap: true },
      { name: "dry", max: 19, resetOn: { ruleIds: ["double"] } },
    ],
    rules: [
      {
        ruleId: "lap",
        stopAfterMatched: false,
        when: "counter_tile + number_sum >= 40",
        add: { laps: 1 },
        grant: "10 + counter_laps",
      },
      { ruleId: "double", stopAfterMatched: false, when: "max_of_a_kind == 2 or counter_dry == 19", grant: 12 },
      { ruleId: "move", add: { tile: "number_sum" } },
    ],
  });
  const doubles = 1 / 6 / (1 - (5 / 6) ** 20);
  expect(exactOdds(game).rewards.coins.mean).toBeCloseTo((7 / 40) * 34.5 + 12 * doubles, 10);
});
