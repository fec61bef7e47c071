import { type Game, loadGame } from "@dice/core";

/** Two dice that pay their sum, this many times in one round. */
export function throwsInARow(steps: number): Game {
  return loadGame({
    diceSets: [{ diceSetId: "pair", diceCount: 2, faces: [1, 2, 3, 4, 5, 6] }],
    counters: [{ name: "thrown", max: steps, scope: "round" }],
    rules: [
      { ruleId: "more", when: `counter_thrown < ${steps - 1}`, grant: "number_sum", add: { thrown: 1 }, goTo: "start" },
      { ruleId: "last", grant: "number_sum" },
    ],
  });
}

/** One die with this many faces of unlike weights, and a counter that goes round in 50 rolls. */
export function lootTable(size: number, faceOf: (weight: number) => object): Game {
  const faces = Array.from({ length: size }, (_, index) => ({ key: `item${index}`, ...faceOf(1 + (index % 7)) }));
  return loadGame({
    diceSets: [{ diceSetId: "loot", diceCount: 1, faces }],
    counters: [{ name: "pity", max: 49, wrap: true }],
    rules: [{ ruleId: "prize", grant: 1 }],
  });
}
