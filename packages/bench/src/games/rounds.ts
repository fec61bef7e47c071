import { type Game, loadGame } from "@dice/core";

const action = (actionType: string, params: object = {}): object => ({ actionType, params });
const goTo = (phaseId: string): object => action("go_to", { phaseId });
const pair = { diceSetId: "pair", diceCount: 2, faces: [1, 2, 3, 4, 5, 6] };

const paySum = action("grant_reward", { amount: "number_sum" });

/** Two dice that pay their sum. */
export function oneThrow(): Game {
  return loadGame({ diceSets: [pair], rules: [{ ruleId: "pay", actions: [paySum] }] });
}

/** The same, this many times in one round. */
export function throwsInARow(steps: number): Game {
  const count = action("add_counter", { name: "thrown" });
  return loadGame({
    diceSets: [pair],
    counters: [{ name: "thrown", max: steps, scope: "round" }],
    rules: [
      { ruleId: "more", when: `counter_thrown < ${steps - 1}`, actions: [paySum, count, goTo("start")] },
      { ruleId: "last", actions: [paySum] },
    ],
  });
}

/** The same, waiting before each throw for the player to say "again". */
export function throwsOnRequest(): Game {
  return loadGame({
    diceSets: [pair],
    rules: [{ ruleId: "pay", actions: [paySum, goTo("decide")] }],
    phases: [{ phaseId: "decide", choices: [{ choiceId: "again", actions: [goTo("start")] }, { choiceId: "stop" }] }],
  });
}

/** What each kind of loot table adds to a face, and to its set. */
export const LOOT_KINDS = {
  plain: () => ({}),
  "face rewards": () => ({ face: { reward: { resource: "coins", amount: 2 } } }),
  "formula weights": (weight: number) => ({ face: { weight: `${weight} + counter_pity` } }),
  "a stock": () => ({ face: { stock: 3 } }),
  "an album": () => ({ set: { collect: true } }),
} satisfies Record<string, (weight: number) => { face?: object; set?: object }>;

/** One die with this many faces of unlike weights, and a counter that goes round in 50 rolls. */
export function lootTable(size: number, kind: (weight: number) => { face?: object; set?: object }): Game {
  const faces = Array.from({ length: size }, (_, index) => {
    const weight = 1 + (index % 7);
    return { key: `item${index}`, weight, ...kind(weight).face };
  });
  const pay = "reward" in (faces[0] ?? {}) ? action("grant_faces") : action("grant_reward");
  return loadGame({
    diceSets: [{ diceSetId: "loot", diceCount: 1, faces, ...kind(1).set }],
    counters: [{ name: "pity", max: 49, wrap: true }],
    rules: [{ ruleId: "prize", actions: [pay] }],
  });
}
