// Ordinary games that are large, as configs of any size.

import { readFileSync } from "node:fs";

/** The text of one of the large games whose right answers are known. */
export function largeGame(name: string): string {
  return readFileSync(new URL(`../../../analysis/test/fixtures/large/${name}.yaml`, import.meta.url), "utf8");
}

export function pigTo(goal: number): string {
  return largeGame("pig-against-20").replace(/\b10[05]\b/g, (number) => String(Number(number) - 100 + goal));
}

export function sparkEvery(pulls: number): string {
  return largeGame("spark").replaceAll("199", String(pulls - 1));
}

export function withStockTimes(name: string, times: number): string {
  return largeGame(name).replace(/stock: (\d+)/g, (_, stock) => `stock: ${times * Number(stock)}`);
}

const cost = { resource: "coins", amount: 10 };
const die = { diceSetId: "die", diceCount: 1, faces: [1, 2, 3, 4, 5, 6] };

export function albumOf(stickers: number, weightOf: (index: number) => number): string {
  const faces = Array.from({ length: stickers }, (_, index) => ({ key: `s${index}`, weight: weightOf(index) }));
  const refill = { actionType: "refill", params: { diceSetId: "pack" } };
  return JSON.stringify({
    cost,
    multipliers: [1],
    onNoMatch: "none",
    diceSets: [{ diceSetId: "pack", diceCount: 1, collect: true, faces }],
    rules: [
      { ruleId: "full", when: `owned_pack + new_count >= ${stickers}`, grant: 200, actions: [refill] },
      { ruleId: "dupe", when: "new_count == 0", grant: 3 },
    ],
  });
}

export function lootOf(draws: number, items: number): string {
  const faces = Array.from({ length: items }, (_, index) => ({
    key: `item${index}`,
    weight: 1 + (index % 17),
    reward: { resource: "coins", amount: 1 + index },
  }));
  const rules = [{ ruleId: "drop", actions: [{ actionType: "grant_faces" }] }];
  return JSON.stringify({ cost, diceSets: [{ diceSetId: "loot", diceCount: draws, faces }], rules });
}

/** A jackpot that has no practical bound. */
export const JACKPOT = JSON.stringify({
  cost,
  diceSets: [die],
  counters: [{ name: "pot", max: 1e9 }],
  rules: [
    { ruleId: "win", when: "number_sum == 6", grant: "counter_pot", set: { pot: 0 } },
    { ruleId: "feed", add: { pot: "number_sum" } },
  ],
});

/** Two pity counters, for two things that come independently. */
export function twoPities(states: number): object {
  const pities = Object.entries({ rare: states / 100 - 1, common: 99 });
  const dice = [
    [{ key: "rare", weight: 0.01 }, "blank"],
    [{ key: "common", weight: 0.05 }, "blank"],
  ];
  return {
    diceSets: [{ diceSetId: "main", dice }],
    counters: pities.map(([name, max]) => ({ name, max, resetOn: { ruleIds: [name] } })),
    rules: pities.map(([name, max]) => ({
      ruleId: name,
      stopAfterMatched: false,
      when: `count_${name} > 0 or counter_${name} >= ${max}`,
      grant: 1,
    })),
  };
}

/** A ring of tiles on which each throw may be walked forwards or, for a fee, backwards: seven positions a tile. */
export function ringOf(tiles: number): object {
  const walk = (amount: string): object[] => [
    { actionType: "add_counter", params: { name: "tile", amount } },
    { actionType: "grant_reward", params: { amount: "counter_tile ^ 2 % 100003 % 11" } },
  ];
  const choices = [
    { choiceId: "forwards", actions: walk("number_sum") },
    { choiceId: "backwards", cost: 1, actions: walk("-number_sum") },
  ];
  return {
    cost: { resource: "coins", amount: 7 },
    diceSets: [die],
    counters: [{ name: "tile", max: tiles - 1, wrap: true }],
    rules: [{ ruleId: "thrown", goTo: "walk" }],
    phases: [{ phaseId: "walk", choices }],
  };
}

/** One round: climb on or stop, on a ladder that a 1 ends and that pays by the rung. Two positions a rung. */
export function ladderOf(rungs: number): object {
  const climb = { add: { rung: "number_sum" }, goTo: "decide" };
  const choices = [
    { choiceId: "stop", grant: "counter_rung * 37 % 101" },
    { choiceId: "climb", when: `counter_rung < ${rungs - 6}`, goTo: "throw" },
  ];
  return {
    onNoMatch: "none",
    diceSets: [die],
    counters: [{ name: "rung", max: rungs, scope: "round" }],
    rules: [{ ruleId: "first", ...climb }],
    phases: [
      { phaseId: "decide", choices },
      { phaseId: "throw", diceSetId: "die", rules: [{ ruleId: "safe", when: "number_sum > 1", ...climb }] },
    ],
  };
}
