import { defineMatcher } from "@dice/core";
import fc from "fast-check";

/** What a random config may hold. All but `custom` are on unless switched off. */
export interface Features {
  /** Counters and cooldowns in rolls. */
  state?: boolean;
  /** Chances and discrete random providers. The dice and the Lucky pick draw in any case. */
  draws?: boolean;
  /** Formulas that may divide by zero, and `onNoMatch: "error"`. Without it, no roll of an `anyRequest` fails. */
  failures?: boolean;
  /** The matchers of `CUSTOM_MATCHERS`, which `loadGame` must then be given. */
  custom?: boolean;
}

export const CUSTOM_MATCHERS = {
  matchers: [
    defineMatcher({ type: "EvenSum", reads: ["counts"], compile: () => (roll) => roll.facts().numberSum % 2 === 0 }),
    defineMatcher({
      type: "FirstIs",
      reads: ["counts", "order"],
      fields: ({ face }) => ({ faceKey: face }),
      compile: (spec) => (roll) => roll.facts().faces[0].key === spec.faceKey,
    }),
    defineMatcher({ type: "SumAboveMultiplier", compile: () => (roll) => roll.facts().numberSum > roll.multiplier }),
  ],
};

const FACES = ["1", "2", "3", "4", "10", "ace", "clover", "star"];
const RESULTS = ["rocket", "thief", "chest"];
const TARGETS = ["slap", "heist"];
const DICE_VARIABLES =
  "number_sum number_max number_min dice_count clover_count max_of_a_kind distinct_faces longest_run".split(" ");

const int = (min, max) => fc.integer({ min, max });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const maybe = (value, freq = 2) => fc.option(value, { nil: undefined, freq });
const only = (wanted, ...choices) => (wanted ? choices : []);
const tagged =
  (tag) =>
  (type, fields = {}) =>
    fc.record({ [tag]: fc.constant(type), ...fields });
const [typed, matcherOf, actionOf] = ["type", "matcherType", "actionType"].map(tagged);

const face = fc
  .tuple(fc.constantFrom(...FACES), fc.constantFrom(1, 1, 1, 2, 0.5))
  .map(([key, weight]) => (key === "ace" ? { key, numberValue: 1, weight } : weight === 1 ? key : { key, weight }));
const diceSet = fc.oneof(
  { weight: 3, arbitrary: fc.record({ diceCount: int(1, 4), faces: list(face, 2, 5) }) },
  { weight: 1, arbitrary: fc.record({ dice: list(list(face, 1, 4), 1, 3) }) },
);

/** The face keys of each die of a set of a config. */
export function diceOf({ dice, faces, diceCount }): string[][] {
  return (dice ?? new Array(diceCount).fill(faces)).map((die) => die.map((listed) => String(listed.key ?? listed)));
}

/** Face keys that this set can show, in order. */
export function anyFaces(set): fc.Arbitrary<string[]> {
  return fc.tuple(...diceOf(set).map((keys) => fc.constantFrom(...keys)));
}

function formulasOver(variables, { draws, failures }: Features) {
  const variable = fc.constantFrom(...variables);
  const left = fc.oneof(
    variable,
    variable,
    variable,
    ...only(
      failures,
      variable.map((name) => `6 / ${name}`),
    ),
  );
  const comparison = fc.tuple(left, fc.constantFrom("==", "!=", "<", ">="), int(0, 4)).map((parts) => parts.join(" "));
  const chance = typed("saturn:chance", { chance: fc.constantFrom(0.5, 0.25, 0.9) });
  const plain = fc.oneof(
    int(0, 9),
    left,
    left.map((text) => `${text} * 1.5 + 1`),
  );
  const drawn = fc.oneof(
    typed("dice:uniform_int", { min: int(0, 1), max: int(1, 3) }),
    typed("saturn:binomial", { n: int(0, 3), p: fc.constant(0.5) }),
    typed("saturn:weighted_list", { distribution: list(fc.record({ value: plain, weight: int(1, 3) }), 1, 2) }),
  );
  return {
    condition: fc.oneof(comparison, comparison, ...only(draws, chance)),
    number: fc.oneof(plain, plain, plain, ...only(draws, drawn)),
  };
}

function anyMatcher(sets, condition, custom) {
  const faceKey = fc.constantFrom(...sets.flatMap(diceOf).flat());
  const comboKey = fc.oneof(...sets.map(anyFaces)).map((keys) => keys.join("_"));
  const leaf = fc.oneof(
    matcherOf("ExactCombo", { comboKey }),
    matcherOf("ExactCombo", { comboKey, useOrderedKey: fc.constant(true) }),
    matcherOf("AllNumbers"),
    matcherOf("ContainsFace", { faceKey, requiredCount: maybe(int(1, 2)) }),
    matcherOf("FaceCount", { faceKey, requiredCount: int(0, 2) }),
    matcherOf("FaceCountRange", { faceKey, minCount: maybe(int(0, 1)), maxCount: maybe(int(1, 2)) }),
    matcherOf("DiceCount", { diceCount: int(1, 4) }),
    matcherOf("NumberPair"),
    matcherOf("NumberOfAKind", { ofAKindCount: int(1, 3) }),
    matcherOf("NumberSumRange", { minSum: maybe(int(0, 5)), maxSum: maybe(int(5, 12)) }),
    matcherOf("NumberStraight", { length: int(1, 3) }),
    matcherOf("CountPattern", { counts: fc.constantFrom([1], [2], [1, 1], [2, 1], [2, 2], [2, 1, 1]) }),
    { weight: 5, arbitrary: matcherOf("Condition", { condition }) },
    ...only(custom, matcherOf("EvenSum"), matcherOf("FirstIs", { faceKey }), matcherOf("SumAboveMultiplier")),
  );
  const over = (part) =>
    fc.oneof(
      { weight: 3, arbitrary: leaf },
      matcherOf("AllOf", { matchers: list(part, 1, 3) }),
      matcherOf("AnyOf", { matchers: list(part, 1, 3) }),
      matcherOf("Not", { matcher: part }),
    );
  return over(over(leaf));
}

function anyRule(sets, { condition, number }, custom) {
  const resource = fc.constantFrom("coins", "gems");
  const action = fc.oneof(
    actionOf("grant_reward"),
    actionOf("grant_reward", { params: fc.record({ resource, amount: number }) }),
    actionOf("add_multiplier", { params: fc.record({ amount: fc.constantFrom(1, 0.15, "clover_count") }) }),
    { weight: 2, arbitrary: actionOf("trigger_lucky_dice") },
    actionOf("enter_mode", { params: fc.record({ targetKey: fc.constantFrom(...TARGETS) }) }),
    actionOf("show_popup", { params: fc.constant({ popupKey: "win", size: 2 }) }),
  );
  const ruleFor = (own) =>
    fc.record({
      priority: int(0, 3),
      matcher: anyMatcher(own, condition, custom),
      actions: list(action, 0, 3),
      stopAfterMatched: maybe(fc.boolean()),
      diceSetIds: fc.constant(own === sets ? undefined : own.map(({ diceSetId }) => diceSetId)),
    });
  return fc.oneof(ruleFor(sets), ruleFor(sets.slice(-1)));
}

function anyTarget(targetKey, { condition, number }) {
  const mode = (kind, when) =>
    fc.record({
      modeKey: fc.constant(`${targetKey}_${kind}`),
      kind: fc.constant(kind),
      when,
      payout: fc.record({ coins: number, gems: maybe(number) }),
    });
  const none = fc.constant(undefined);
  return fc
    .tuple(maybe(mode("default", none), 6), maybe(mode("bonus", condition)), maybe(mode("tutorial", none)))
    .map((modes) => ({ targetKey, modes: modes.filter(Boolean) }));
}

function anyCandidate(resultKey, { number }, state) {
  return fc.record({
    resultKey: fc.constant(resultKey),
    targetKey: fc.constantFrom(...TARGETS),
    weight: fc.oneof(int(0, 3), int(1, 3), number),
    resultSlotCount: maybe(fc.constantFrom(2, "clover_count")),
    enabled: fc.constantFrom(true, true, true, false),
    minLevel: fc.constantFrom(0, 0, 2),
    sourceFilter: fc.constantFrom([], [], ["normal_roll"], ["gift"]),
    tutorial: fc.constantFrom("allow", "allow", "only", "never"),
    isDefault: resultKey === RESULTS[0] ? fc.boolean() : fc.constant(false),
    cooldownRule: state ? maybe(fc.record({ rolls: int(0, 2) })) : fc.constant(undefined),
  });
}

/** Small configs that load, as plain JSON. The Normal sets, `set0` and perhaps `set1`, come first. */
export function anyConfig({ state = true, draws = true, failures = true, custom = false }: Features = {}) {
  const counters = only(state, "dry", "streak");
  const trigger = fc.record({ ruleIds: fc.subarray(["rule0"]), resultKeys: fc.subarray(RESULTS) });
  const counter = (name) =>
    fc.record({ name: fc.constant(name), max: int(1, 3), countOn: maybe(trigger), resetOn: maybe(trigger, 4) });
  return list(diceSet, 1, 2).chain((listed) => {
    const sets = listed.map((set, index) => ({ diceSetId: `set${index}`, setType: "Normal", ...set }));
    const variables = [...DICE_VARIABLES, `count_${diceOf(sets[0])[0][0]}`, "player_level", "request_multiplier"];
    const stored = counters.flatMap((name) => [`counter_${name}`, `counter_${name}`]);
    const formulas = formulasOver([...variables, "input_luck", ...stored], { draws, failures });
    return fc
      .record({
        diceSets: fc.constant([...sets, { diceSetId: "lucky", setType: "Lucky", diceCount: 1, faces: RESULTS }]),
        rules: list(anyRule(sets, formulas, custom), 1, 6).map((rules) =>
          rules.map((rule, index) => ({ ruleId: `rule${index}`, ...rule })),
        ),
        luckyCandidates: fc.tuple(...RESULTS.map((key) => anyCandidate(key, formulas, state))),
        targets: fc.tuple(...TARGETS.map((key) => anyTarget(key, formulas))),
        defaultReward: maybe(fc.record({ resource: fc.constant("coins"), amount: formulas.number })),
        onNoMatch: fc.constantFrom("reward", "none", ...only(failures, "error")),
        cost: maybe(fc.record({ resource: fc.constant("coins"), amount: int(1, 10) })),
        inputs: fc.record({ luck: int(0, 2) }),
        counters: fc.tuple(...counters.map(counter)),
      })
      .map((config) => JSON.parse(JSON.stringify(config)));
  });
}

/** Requests that give all that a config of `anyConfig` needs. */
export function anyRequest(config) {
  return fc.record(
    {
      playerLevel: int(0, 3),
      diceSetId: fc.constantFrom(...config.diceSets.slice(0, -1).map(({ diceSetId }) => diceSetId)),
      multiplier: int(1, 3),
      triggerSource: fc.constantFrom("normal_roll", "gift"),
      isTutorial: fc.boolean(),
      inputs: fc.record({ luck: int(0, 3) }, { noNullPrototype: true }),
    },
    { requiredKeys: ["playerLevel"], noNullPrototype: true },
  );
}
