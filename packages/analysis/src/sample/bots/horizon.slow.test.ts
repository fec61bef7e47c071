import { loadGame } from "@dice/core";
import { readGame } from "@dice/files";
import { expect, test } from "vitest";
import { explorerFor } from "../../mdp/play";
import { simulate } from "../simulate";
import { Searcher } from "./searcher";

const turnsOf = (game, seats) =>
  new Searcher(explorerFor(game, { request: { seats } }, { keepsSeat: true })).horizonAtStart().turns;

test.each(["pig", "farkle", "yahtzee"])(
  "bots look one turn ahead in %s, however many play",
  async (name) => {
    const { game } = await readGame(`examples/matches/${name}.yaml`);
    expect([2, 3, 4].map((seats) => turnsOf(game, seats))).toEqual([1, 1, 1]);
  },
  60_000,
);

test("they look further where a move pays only in later turns", () => {
  const game = loadGame({
    seats: 2,
    winner: { highest: "counter_gold" },
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: "1..6" }],
    counters: [
      { name: "gold", max: 10_000, perSeat: true, public: true },
      { name: "mills", max: 20, perSeat: true, public: true },
      { name: "turns", max: 40, public: true },
    ],
    rules: [
      { ruleId: "over", when: "counter_turns == 40" },
      { ruleId: "income", add: { gold: "counter_mills * number_sum", turns: 1 }, goTo: "decide" },
    ],
    phases: [
      {
        phaseId: "decide",
        choices: [
          { choiceId: "work", actions: ["pass_turn"], add: { gold: 1 }, goTo: "start" },
          { choiceId: "build", actions: ["pass_turn"], add: { mills: 1 }, goTo: "start" },
        ],
      },
    ],
  });
  expect(turnsOf(game, 2)).toBe(4);
  expect(simulate(game, { rolls: 40, seed: 1, play: ["bot", "random"] }).seats[0].wins).toBeGreaterThan(0.9);
}, 60_000);
