import { seatOdds } from "@dice/analysis";
import { loadGame } from "@dice/core";
import { expect, test } from "vitest";
import { diffGames, parSheetOf, tune } from "./index";
import { makeReport } from "./report";

/** Each seat throws a die once, and the highest total wins. The first seat adds 2 to its throw, and the second its handicap. */
const highRoll = (handicap) =>
  loadGame({
    seats: "2..3",
    cost: { resource: "coins", amount: 10 },
    define: { handicap },
    winner: { highest: "counter_score + 2 * (seat == 1) + handicap * (seat == 2)", prize: "8 * seat_count" },
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: "1..6" }],
    counters: [{ name: "score", max: 6, perSeat: true, public: true }],
    rules: [
      { ruleId: "last", when: "seat == seat_count", set: { score: "number_sum" } },
      { ruleId: "next", set: { score: "number_sum" }, actions: ["pass_turn"], goTo: "start" },
    ],
  });

test("tune finds the handicap that makes both seats even", () => {
  const tuning = tune(highRoll(0), { vary: "handicap", measure: "wins:1", target: 0.5, whole: true });
  expect([tuning.status, tuning.value]).toEqual(["solved", 2]);
  // Of 36 throws, the first seat wins 26 and ties 4.
  expect(tuning.before.achieved).toBeCloseTo(28 / 36, 12);
});

/** The first to the goal wins. A seat moves by its throw, unless that repeats the last one. */
const race = (goal, prize) =>
  loadGame({
    seats: "2..3",
    cost: { resource: "coins", amount: 10 },
    winner: { highest: "counter_square", prize },
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: "1..6" }],
    counters: [
      { name: "square", max: goal, perSeat: true, public: true },
      { name: "last", max: 6, public: true },
    ],
    rules: [
      { ruleId: "home", when: `counter_square + number_sum >= ${goal}`, set: { square: goal } },
      { ruleId: "stay", when: "number_sum == counter_last", actions: ["pass_turn"], goTo: "start" },
      {
        ruleId: "on",
        add: { square: "number_sum" },
        set: { last: "number_sum" },
        actions: ["pass_turn"],
        goTo: "start",
      },
    ],
  });

test("diff names the tables that are too large for its budget, and no limit holds for them", () => {
  const diff = diffGames(race(20, 18), race(20, 17), { budget: 1_500_000, maxRtpChange: 0.5 });
  expect(diff.cases.map(({ label }) => label)).toEqual(["2 seats"]);
  expect(diff.notCompared.join()).toMatch(/3 seats.*over 5,000 positions/);
  expect(diff.breaches.map(({ limit }) => limit)).toEqual(["notCompared"]);
});

test("diff tells each seat's change, for each number of seats", () => {
  const { cases, changes } = diffGames(highRoll(0), highRoll(2));
  expect(cases.map(({ label }) => label)).toEqual(["2 seats", "3 seats"]);
  expect(changes.find(({ figure, key }) => figure === "wins" && key === "2")).toMatchObject({
    before: expect.closeTo(8 / 36, 12),
    after: expect.closeTo(0.5, 12),
  });
});

test("the report says who is favoured, at each table", () => {
  const game = highRoll(0);
  const sheet = parSheetOf(game);
  expect(sheet.seats).toEqual(seatOdds(game));
  expect(sheet.tables.map(({ seats }) => seats.length)).toEqual([2, 3]);
  const page = makeReport(sheet, "High roll");
  for (const text of ["Favoured", "Who wins", "77.78%", "3 seats"]) expect(page).toContain(text);
  expect(page).not.toMatch(/NaN|undefined/);
});
