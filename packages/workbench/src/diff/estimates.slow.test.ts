import { loadGame } from "@dice/core";
import { expect, test } from "vitest";
import { diffGames } from "./diff-games";
import { makeDiffMarkdown } from "./markdown";

/** Two seats add up two throws each, and the score has far too many values to list. */
const duel = ({ prize = 18, gain = "number_sum" } = {}) =>
  loadGame({
    seats: 2,
    cost: { resource: "coins", amount: 10 },
    winner: { highest: "counter_score", prize },
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: "1..100" }],
    counters: [
      { name: "score", max: 1e6, perSeat: true },
      { name: "turns", max: 4 },
    ],
    rules: [
      {
        ruleId: "add",
        add: { score: `100 * counter_score + ${gain}`, turns: 1 },
        actions: ["pass_turn"],
        goTo: "next",
      },
    ],
    phases: [
      {
        phaseId: "next",
        rules: [
          { ruleId: "over", when: "counter_turns == 4" },
          { ruleId: "on", goTo: "start" },
        ],
      },
    ],
  });

test("a match without exact odds is compared by estimates, and noise is not a change", () => {
  const diff = diffGames(duel(), duel({ prize: 16, gain: "101 - number_sum" }));
  expect(diff.changes.map(({ figure }) => figure)).toEqual(["rtp", "seatRtp", "seatRtp", "mean"]);
  expect(diff.changes[0]).toMatchObject({ before: 0.9, after: 0.8, isEstimate: true });
  expect(diff.breaches).toEqual([]);
  expect(makeDiffMarkdown(diff)).toContain("≈80");
});

test("estimates prove no limit, and a call that fails in them is a breach", () => {
  const { breaches } = diffGames(duel(), duel({ gain: "100 / (number_sum - 1)" }), { maxRtpChange: 0.5 });
  expect(breaches.map(({ limit }) => limit)).toEqual(["failingRolls", "notCompared"]);
});
