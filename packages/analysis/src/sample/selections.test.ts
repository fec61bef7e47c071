import { loadGame } from "@dice/core";
import { seededRandom } from "@dice/random";
import { expect, test } from "vitest";
import { explorerFor } from "../mdp/play";
import { randomPlayer } from "../mdp/players";
import { Walker } from "./bots/walker";
import { RoundSampler } from "./round-sampler";

const selecting = (choice, set = {}) =>
  loadGame({
    cost: { resource: "coins", amount: 1 },
    diceSets: [{ diceSetId: "cup", diceCount: 4, faces: "1..3", ...set }],
    counters: [
      { name: "need", max: 6, wrap: true },
      { name: "clock", max: 1e6 },
    ],
    rules: [{ ruleId: "thrown", add: { need: 1, clock: 1 }, goTo: "pick" }],
    phases: [
      {
        phaseId: "pick",
        choices: [
          { choiceId: "take", select: true, grant: "number_sum + counter_clock % 2", ...choice },
          { choiceId: "leave", when: "counter_need > 0" },
        ],
      },
    ],
  });

test.each([
  ["the dice alone", { when: "number_sum == 4" }],
  ["a counter", { when: "number_sum == counter_need" }],
  ["a pick", { pick: { size: "1..3" }, when: "dice_count == size and number_sum > counter_need" }],
  ["an album", { when: "new_count > 0 or dice_count == 2" }, { faces: "1..40", collect: true }],
  ["what may fail", { when: "counter_need > 6 / (11 - number_sum)" }],
  ["many dice", { when: "number_sum == counter_need" }, { diceCount: 9 }],
])("random play makes the moves that a list of all would give, where the test reads %s", (_, choice, set) => {
  const game = selecting(choice, set);
  const [quick, listed] = [true, false].map((isQuick) => {
    const sampler = new RoundSampler(explorerFor(game, { play: "random" }), randomPlayer, { atRandom: [isQuick] });
    sampler.startPlayer(seededRandom("select"));
    return Array.from({ length: 300 }, () => {
      const tape = sampler.round();
      return Array.from(tape.view()).flatMap((entry) => tape.labelsOf(entry));
    });
  });
  expect(quick).toEqual(listed);
  expect(quick.flat().filter(({ pays }) => pays.length > 0).length).toBeGreaterThan(30);
});

test("a playout takes each set of places that passes as often as another, however the dice lie", () => {
  const game = selecting({ when: "number_sum == 4" });
  const { machine } = explorerFor(game, { play: "random" });
  const { start, phases } = game.program;
  machine.play(start, undefined, [2, 0, 1, 0]);
  const [walker, random, counts] = [new Walker(machine), seededRandom("even"), {}];
  for (let draw = 0; draw < 3000; draw++) {
    const { places } = walker.anyMove(phases[machine.position.phase].choices.slice(0, 1), random);
    counts[places] = (counts[places] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(["0,1", "0,3", "1,2,3"]);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
