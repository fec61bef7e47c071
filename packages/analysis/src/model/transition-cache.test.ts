import { loadGame } from "@dice/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { formatFraction } from "../math/fraction";
import { explorerFor } from "../mdp/play";
import { explore } from "./explore";

const of = fc.constantFrom;
const effect = of(
  {},
  { add: { a: 1 } },
  { add: { b: "number_sum" } },
  { set: { c: -1 } },
  { add: { c: 1 }, grant: "counter_a" },
  { grant: { coins: { type: "dice:uniform_int", min: 1, max: 2 } } },
  { grant: "2 / counter_b" },
  { actions: [{ actionType: "refill", params: { diceSetId: "deck" } }] },
  { actions: [{ actionType: "hold_dice" }] },
);
const when = of(
  "number_sum == 1",
  "number_sum > 1",
  "counter_a < 2",
  "counter_b > 1",
  "counter_c == 0",
  "left_deck > 2",
);
const rulesOf = (name, ...phases) =>
  fc
    .array(fc.tuple(when, effect, of(...phases)), { minLength: 1, maxLength: 3 })
    .map((rules) => rules.map(([when, does, goTo], index) => ({ ruleId: name + index, when, ...does, goTo })));

const anyGame = fc
  .record({
    scope: of("round", "round", "player"),
    // So wide that a key needs several words.
    wide: of(3, 2 ** 51),
    refill: of("round", "empty", "never"),
    deal: rulesOf("deal", "deal", "ask", "ask", "throw", undefined),
    thrown: rulesOf("thrown", "deal", "ask", undefined),
    hit: effect,
  })
  .map(({ scope, wide, refill, deal, thrown, hit }) => ({
    onNoMatch: "none",
    diceSets: [
      { diceSetId: "die", diceCount: 1, faces: [1, 2, 3] },
      {
        diceSetId: "deck",
        diceCount: 1,
        refill,
        faces: [
          { key: 1, stock: 3 },
          { key: 2, stock: 2, weight: 3 },
          { key: 3, stock: 2 },
        ],
      },
    ],
    counters: [
      { name: "a", max: 3, scope: "round" },
      { name: "seen", max: wide, scope: "round" },
      { name: "b", max: 4, scope, wrap: true },
      { name: "c", min: -1, max: 2, scope: "round" },
    ],
    rules: [{ ruleId: "first", set: { seen: "number_sum" }, goTo: "ask" }],
    phases: [
      { phaseId: "deal", diceSetId: "deck", rules: deal },
      { phaseId: "throw", diceSetId: "die", rules: thrown },
      {
        phaseId: "ask",
        choices: [
          { choiceId: "hit", ...hit, goTo: "deal" },
          { choiceId: "throw", goTo: "throw" },
          { choiceId: "stop", goTo: "pay" },
        ],
      },
      { phaseId: "pay", rules: [{ ruleId: "pay", grant: "2 + counter_a + counter_b + counter_c + counter_seen" }] },
    ],
  }))
  .map((config) => JSON.parse(JSON.stringify(config)));

/** A game's graph, and the steps that were played for it. With a `rewrite`, no transition is repeated. */
function explored(game, more, request) {
  const explorer = explorerFor(game, { request }, more);
  const play = vi.spyOn(explorer.machine, "play");
  const { kinds, firstOption, firstTransition, to, labelIds, chances, exact } = explore(explorer);
  const graph = [
    kinds,
    firstOption,
    firstTransition,
    to,
    labelIds,
    chances,
    explorer.parents.view(),
    exact?.map(formatFraction),
  ];
  return { graph: graph.map((list) => list?.join()), plays: play.mock.calls.length };
}

test("repeated transitions make the graph that playing every step does, with fewer steps", () => {
  let [saved, all] = [0, 0];
  for (const config of fc.sample(anyGame, { seed: 1, numRuns: 60 })) {
    const game = loadGame(config);
    const [cached, plain] = [explored(game, {}), explored(game, { rewrite() {} })];
    expect(cached.graph).toEqual(plain.graph);
    saved += plain.plays - cached.plays;
    all += plain.plays;
  }
  expect(saved / all).toBeGreaterThan(0.4);
});

const passTo = (to) => ({ actionType: "pass_turn", params: { to } });
const match = (miss) =>
  loadGame({
    seats: "2..3",
    winner: { highest: "counter_score + counter_luck", prize: 9 },
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: [1, 2, 3] }],
    counters: [
      { name: "score", max: 4, perSeat: true, public: true },
      { name: "luck", max: 1, perSeat: true, public: true },
      { name: "pot", max: 4, public: true },
    ],
    rules: [
      { ruleId: "miss", when: "number_sum == 1", set: { pot: 0 }, goTo: "start", ...miss },
      { ruleId: "over", when: "counter_score + counter_pot + number_sum >= 7" },
      { ruleId: "safe", add: { pot: "number_sum - 1" }, goTo: "ask" },
    ],
    phases: [
      {
        phaseId: "ask",
        choices: [
          { choiceId: "roll", when: "counter_pot < 4", goTo: "start" },
          {
            choiceId: "hold",
            when: "counter_pot < 4",
            actions: ["pass_turn"],
            add: { score: "counter_pot" },
            set: { pot: 0 },
            goTo: "start",
          },
        ],
      },
    ],
  });

test.for([
  ["the next seat", { actions: ["pass_turn"], add: { luck: 1 } }],
  ["a seat that is named", { actions: [passTo("seat_count")] }],
  [
    "one whose counter it changes",
    { actions: [{ actionType: "add_counter", params: { name: "luck", amount: 1, seat: 2 } }, passTo(2)] },
  ],
])("a match's transitions are the same copied as played, where the turn goes to %s", ([, miss]) => {
  for (const seats of [2, 3]) {
    const [cached, plain] = [{}, { rewrite() {} }].map((more) => explored(match(miss), more, { seats }));
    expect(cached.graph).toEqual(plain.graph);
    expect(cached.plays).toBeLessThan(plain.plays);
  }
});
