import { choose, completeMode, type Game, initialState, roll, selectionsOf } from "@dice/core/runtime";
import { seededRandom } from "@dice/random";
import fc from "fast-check";
import { action } from "./games";

const int = (min, max) => fc.integer({ min, max });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const maybe = (value, freq = 2) => fc.option(value, { nil: undefined, freq });
const of = fc.constantFrom;
const acting = (actionType, params = {}) => fc.record(params).map((given) => action(actionType, given));

export const STAKES = [1, 2, 5];
const PRIZES = ["gem", "herb", "3", "ore"];

const VARIABLES = [
  ...["number_sum", "dice_count", "highest_1", "sum_lowest_2", "max_of_a_kind", "new_count"],
  ...["left_bag", "left_bag_gem", "owned_bag", "owned_pair_2", "counter_pot", "counter_tile", "counter_hidden_pity"],
  ...["level_coins(counter_tile)", "request_multiplier"],
];
const BEFORE_THE_THROW = ["counter_tile", "left_bag_herb", "owned_pair"];

const variable = of(...VARIABLES);
const amount = fc.oneof(int(0, 5), variable, of({ type: "dice:uniform_int", min: 0, max: 2 }));
const comparison = fc.tuple(variable, of("<", ">=", "!="), int(0, 4)).map((parts) => parts.join(" "));
const formula = of(...BEFORE_THE_THROW);

const effect = fc.oneof(
  acting("grant_reward", { amount }),
  acting("grant_faces"),
  acting("add_multiplier", { amount: of(1, 0.5) }),
  acting("set_counter", { name: of("pot", "tile"), value: amount }),
  acting("add_counter", { name: of("pot", "tile", "hidden_debt"), amount: fc.oneof(amount, of(-2)) }),
  acting("hold_dice"),
  acting("show_popup", { popupKey: of("win") }),
  acting("refill", { diceSetId: of("bag", "pair") }),
);

/** Each step that goes on burns `fuel`, so every round ends. */
const branch = fc.oneof(
  { weight: 3, arbitrary: acting("go_to", { phaseId: of("decide") }) },
  { weight: 3, arbitrary: acting("go_to", { phaseId: of("start", "again", "draw", "land") }) },
  acting("trigger_lucky_dice"),
);
const actions = fc
  .tuple(list(effect, 0, 3), maybe(branch, 5))
  .map(([effects, last]) => [...effects, action("add_counter", { name: "fuel", amount: -1 }), ...(last ? [last] : [])]);
const when = maybe(comparison).map((test) => ["counter_fuel > 0", ...(test ? [test] : [])]);

const named = (key, prefix) => (entries) => entries.map((entry, index) => ({ [key]: prefix + index, ...entry }));
const onTo = (phaseId) => ({
  when: "counter_fuel > 0",
  actions: [action("add_counter", { name: "fuel", amount: -1 }), action("go_to", { phaseId })],
});
const rulesOf = (prefix, otherwise) =>
  list(fc.record({ when, actions, stopAfterMatched: fc.boolean() }), 0, 3)
    .map((rules) => [...rules, onTo(otherwise)])
    .map(named("ruleId", `hidden_${prefix}`));
const choices = list(fc.record({ when, actions, select: fc.boolean(), cost: maybe(of(1, "dice_count")) }), 1, 3);

const prize = (key) =>
  fc.record({
    key: of(key),
    stock: int(key === "gem" ? 1 : 0, 4),
    weight: fc.oneof(
      of(1, 1, 2, 0.5),
      formula.map((name) => `${name} + 1`),
    ),
    reward: key === "gem" ? of({}) : maybe(fc.record({ resource: of("coins"), amount })),
  });

/**
 * Small games of whole rounds, as plain JSON, with phases, choices, holds, a stock, albums, stakes, a table and both
 * kinds of mode. Whatever a client must never see has "hidden" in its name. Only a `never` stock can make a call fail.
 */
export function anyRoundConfig({ refills = ["empty", "round", "never"] } = {}) {
  const pair = fc.record({
    diceSetId: of("pair"),
    diceCount: fc.oneof(int(1, 4), of("1 + counter_tile % 3")),
    faces: of([1, 2, { key: 3, weight: 2, reward: { resource: "coins" } }]),
    collect: of(true),
  });
  const bag = fc.record({
    diceSetId: of("bag"),
    diceCount: fc.oneof(int(0, 3), of("counter_tile % 2")),
    faces: fc.tuple(...PRIZES.map(prize)),
    refill: of(...refills),
    collect: of(true),
  });
  const counters = fc.tuple(
    of({ name: "fuel", start: 8, max: 8, scope: "round" }),
    fc.record({ name: of("pot"), max: int(3, 20), scope: of("round"), public: of(true) }),
    fc.record({ name: of("tile"), max: int(2, 6), wrap: fc.boolean(), public: of(true), perStake: fc.boolean() }),
    fc.record({ name: of("hidden_pity"), max: of(4), perStake: of(true), resetOn: of({ resultKeys: ["free"] }) }),
    of({ name: "hidden_debt", min: -5, max: 5 }),
  );
  const phases = fc.tuple(
    fc.record({ phaseId: of("decide"), choices: choices.map(named("choiceId", "choice")) }),
    fc.record({ phaseId: of("again"), diceSetId: of("pair"), rules: rulesOf("again", "decide") }),
    fc.record({ phaseId: of("draw"), diceSetId: of("bag"), rules: rulesOf("draw", "decide") }),
    fc.record({ phaseId: of("land"), rules: rulesOf("land", "again") }),
  );
  const fixed = {
    multipliers: STAKES,
    cost: { resource: "coins", amount: 3 },
    tables: [{ tableId: "level", rows: [0, 3].map((at) => ({ at, coins: at + 1 })) }],
    luckyCandidates: [
      { resultKey: "free", targetKey: "free", cooldownRule: { rolls: 1 } },
      { resultKey: "cash", targetKey: "cash" },
    ],
    targets: [
      { targetKey: "free", modes: [{ modeKey: "played", phaseId: "draw" }] },
      { targetKey: "cash", modes: [{ modeKey: "paid", payout: { hidden_payout: 7 } }] },
    ],
  };
  const lucky = of({ diceSetId: "lucky", setType: "Lucky", faces: ["free", "cash"] });
  return fc
    .record({ diceSets: fc.tuple(pair, bag, lucky), counters, rules: rulesOf("start", "draw"), phases })
    .map((config) => JSON.parse(JSON.stringify({ ...fixed, ...config })));
}

/** The results of a player who stakes and chooses at random. `keep` stands for storing the state between calls. */
export function callsOf(game: Game, seed: number, count: number, keep = (state) => state) {
  const [random, whim] = [seededRandom(seed), seededRandom(`whim ${seed}`)];
  const pick = (items) => items[whim.int(items.length)];
  let state = initialState(game);
  let choice = null;
  return Array.from({ length: count }, () => {
    const before = keep(state);
    const choiceId = choice && pick(choice.options).choiceId;
    const result = choice
      ? choose(game, before, { choiceId, dice: pick(selectionsOf(game, before, choiceId)) }, random)
      : roll(game, before, { multiplier: pick(STAKES) }, random);
    if (!result.error) choice = result.choice;
    state = result.mode ? completeMode(game, keep(result.state), result.rollSessionId).state : result.state;
    return result;
  });
}
