import { loadGame } from "@dice/core";
import { expect, test } from "vitest";
import { diffGames } from "./diff-games";

/** Each of 13 throws of eight dice goes in a box of its own, and pays this for each pip. Reading a count keeps the faces apart. */
const cardOf = (pay) =>
  loadGame({
    diceSets: [{ diceSetId: "dice", diceCount: 8, faces: [1, 2, 3, 4, 5, 6] }],
    counters: [{ name: "used", at: "1..13", max: 1, scope: "round" }],
    rules: [{ ruleId: "thrown", goTo: "score" }],
    phases: [
      {
        phaseId: "score",
        choices: [
          {
            choiceId: "score",
            pick: { box: "1..13" },
            when: "counter_used(box) == 0",
            grant: `${pay} * number_sum + 0 * count(box)`,
            set: { "used(box)": 1 },
            goTo: "start",
          },
        ],
      },
    ],
  });

test("games that are too large to list are compared by the mean of best play", () => {
  const { verdict, changes, notCompared, breaches } = diffGames(cardOf(1), cardOf(2), {
    maxMeanChange: 0.5,
    failOnDead: true,
  });
  const [before, after] = [13 * 28, 26 * 28].map((mean) => expect.closeTo(mean, 8));
  expect([verdict, changes]).toMatchObject(["changed", [{ figure: "mean", key: "coins", before, after }]]);
  expect(notCompared.join()).toContain("Every figure but the mean of best play");
  expect(breaches.map(({ limit }) => limit)).toEqual(["maxMeanChange", "notCompared"]);
});

test("their guarantees are not taken to hold", () => {
  expect(diffGames(cardOf(1), cardOf(2), { failOnLoss: true }).breaches).toMatchObject([{ limit: "notCompared" }]);
});
