import { defineMatcher, initialState, loadGame, resolveFaces, roll } from "@dice/core";
import { scriptedRandom, seededRandom } from "@dice/random";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyConfig, anyRequest } from "../../../core/test/random-configs";
import { finish } from "../../test/by-roll";
import { always, gameOf, luckyDice, pay, pityGame, rule, shows, when } from "../../test/games";
import { checkGame } from "..";

const play = (game, { faces, draws, request, state = initialState(game) }) =>
  resolveFaces(game, state, request, faces, scriptedRandom(draws));
const found = (game, options) => checkGame(game, options).issues.filter(({ severity }) => severity !== "info");
const edited = (edit) => {
  const config = luckyDice();
  edit(config);
  return loadGame(config);
};

test("a sound game has no issues", () => {
  expect(checkGame(loadGame(luckyDice()))).toEqual({ issues: [], complete: true });
});

describe("rules", () => {
  test("a hidden rule is an error that names what hides it", () => {
    const game = edited((config) => Object.assign(config.rules[0], { priority: 1 }));
    const [issue] = found(game);
    expect(issue).toMatchObject({
      severity: "error",
      code: "rule-hidden",
      path: "rules[0]",
      example: { faces: ["clover", "clover"] },
    });
    expect(issue.message).toContain('"normal_number_clover_bonus" has matched first');
  });

  test("one that two rules hide between them", () => {
    const game = gameOf({
      rules: [rule("one", shows(1)), rule("two", shows(2)), rule("low", when("number_sum <= 2"))],
    });
    expect(found(game)).toMatchObject([{ code: "rule-hidden", message: expect.stringContaining('"one", "two"') }]);
  });

  test("one that no dice fit", () => {
    const game = gameOf({ diceCount: 2, rules: [rule("triple", { matcherType: "NumberOfAKind", ofAKindCount: 3 })] });
    expect(found(game)).toMatchObject([
      { severity: "error", code: "rule-never-matches", message: expect.stringContaining("3 of one number") },
    ]);
  });

  test("one that needs a counter beyond its reach, and one that a lower threshold hides", () => {
    const counters = [{ name: "dry", max: 50, resetOn: { ruleIds: ["six"] } }];
    const rules = [
      rule("six", shows(6)),
      rule("soft", when("counter_dry >= 10")),
      rule("hard", when("counter_dry >= 20")),
      rule("beyond", when("counter_dry >= 60")),
    ];
    expect(found(gameOf({ rules, counters }))).toMatchObject([
      { severity: "error", code: "rule-hidden", path: "rules[2]" },
      { severity: "error", code: "rule-never-matches", path: "rules[3]" },
    ]);
  });

  test("a rule for a far level is found, and one that the search cannot find is no error", () => {
    expect(found(gameOf({ rules: [rule("veteran", when("player_level >= 5000"))] }))).toEqual([]);
    const report = checkGame(gameOf({ rules: [rule("odd", when("sqrt(player_level) == 77"))] }));
    expect(report.complete).toBe(false);
    expect(report.issues[0]).toMatchObject({ severity: "warning", code: "rule-not-seen" });
  });

  test("a custom matcher that may read the request is never called dead", () => {
    const vip = defineMatcher({ type: "Vip", compile: () => (context) => context.request.runtimeTags?.vip === true });
    expect(found(gameOf({ rules: [rule("vip", { matcherType: "Vip" })] }, { matchers: [vip] }))).toMatchObject([
      { code: "rule-not-seen" },
    ]);
  });

  test("an input decides wherever an extension reads it, and never in an amount", () => {
    const compile = (spec, site) => {
      const price = site.number(spec.cost ?? "input_gold", "cost");
      return (context) => Math.sqrt(context.read(price)) === 77;
    };
    const affords = defineMatcher({
      type: "Affords",
      reads: [],
      fields: ({ number }) => ({ cost: number.optional() }),
      compile,
    });
    const inputs = { gold: 0 };
    for (const cost of ["input_gold", undefined]) {
      const game = gameOf({ inputs, rules: [rule("r", { matcherType: "Affords", cost })] }, { matchers: [affords] });
      expect(found(game)).toMatchObject([{ code: "rule-not-seen" }]);
    }
    const rules = [rule("r", when("counter_n > 1")), rule("pay", always, [pay("input_gold")])];
    expect(found(gameOf({ inputs, rules, counters: [{ name: "n", max: 1 }] }))).toMatchObject([
      { code: "rule-never-matches" },
    ]);
  });

  test("the many draws of one roll do not keep the other dice from being searched", () => {
    const wide = pay({ type: "dice:uniform_int", min: 1, max: 1000 });
    const rules = [
      rule("one", shows(1), [wide, wide, wide]),
      rule("dead", when("counter_n > 1")),
      rule("rest", always),
    ];
    const game = gameOf({ rules, counters: [{ name: "n", max: 1 }] });
    expect(found(game, { budget: 50_000 })).toMatchObject([{ code: "rule-never-matches", path: "rules[1]" }]);
  });

  test.each([
    ["reward", "warning"],
    ["none", "info"],
    ["error", "error"],
  ])("uncovered combos with onNoMatch %s", (onNoMatch, severity) => {
    const game = gameOf({ rules: [rule("most", when("number_sum > 1"))], onNoMatch });
    expect(checkGame(game).issues).toMatchObject([{ severity, code: "uncovered-combos", example: { faces: ["1"] } }]);
  });

  test.each([
    ["number_sum > 3", ["1", "2", "3"]],
    ["number_sum > 1", ["1"]],
  ])("several uncovered combos are named though they play alike: %s", (condition, combos) => {
    const [{ message }] = checkGame(gameOf({ rules: [rule("most", when(condition))], onNoMatch: "none" })).issues;
    expect(/such as (.*?)\./.exec(message)[1].split(", ").sort()).toEqual(combos);
  });
});

describe("results and modes", () => {
  test("a high level, the tutorial and a cooldown in seconds are within reach", () => {
    const game = edited(({ luckyCandidates, targets }) => {
      Object.assign(luckyCandidates[1], { minLevel: 900, tutorial: "only", cooldownRule: { seconds: 3600 } });
      targets[0].modes.push({ modeKey: "lesson", kind: "tutorial" });
      targets[1].modes[0].payout.coins = 79;
    });
    expect(checkGame(game)).toEqual({ issues: [], complete: true });
  });

  test("a weight of 0 puts a result and its mode out of reach", () => {
    expect(found(edited(({ luckyCandidates }) => Object.assign(luckyCandidates[1], { weight: 0 })))).toMatchObject([
      { code: "result-unreachable", path: "luckyCandidates[1]", message: expect.stringContaining("its weight is 0") },
      { code: "mode-unreachable", path: "targets[1].modes[0]" },
    ]);
  });

  test("a misspelt source shows", () => {
    const { issues } = checkGame(
      edited(({ luckyCandidates }) => Object.assign(luckyCandidates[1], { sourceFilter: ["normal_rol"] })),
    );
    expect(issues.find(({ code }) => code === "result-needs-source").message).toContain('"normal_rol"');
  });
});

describe("failures", () => {
  test.each([
    [
      "some dice",
      ({ defaultReward }) => Object.assign(defaultReward, { amount: "1 / (number_sum - 4)^2" }),
      "defaultReward.amount",
    ],
    [
      "level 0",
      ({ luckyCandidates }) => Object.assign(luckyCandidates[0], { weight: "player_level / player_level" }),
      "luckyCandidates[0].weight",
    ],
    [
      "level 37",
      ({ luckyCandidates }) => Object.assign(luckyCandidates[0], { weight: "1 / abs(2 * player_level - 74)" }),
      "luckyCandidates[0].weight",
    ],
  ])("a formula that fails with %s", (_, edit, path) => {
    const game = edited(edit);
    const [issue] = found(game);
    expect(issue).toMatchObject({ severity: "error", code: "roll-can-fail", path });
    expect(play(game, issue.example).error.path).toBe(path);
  });

  test("a failure deep in the state comes with that state", () => {
    const game = gameOf({
      rules: [rule("r", always, [pay("1 / abs(counter_n - 400)")])],
      counters: [{ name: "n", max: 500 }],
    });
    expect(found(game)).toMatchObject([{ code: "roll-can-fail", example: { state: { counters: { n: 400 } } } }]);
  });

  test("the ends of a continuous draw are tried", () => {
    expect(
      found(gameOf({ rules: [rule("r", always, [pay({ type: "saturn:uniform", min: -1, max: 1000 })])] })),
    ).toMatchObject([{ code: "roll-can-fail" }]);
  });

  test("a mode's condition that can fail is a warning, since the roll falls back", () => {
    const game = edited(({ targets }) =>
      targets[0].modes.push({ modeKey: "bonus", kind: "bonus", when: "1 / number_sum > 0" }),
    );
    expect(found(game)[0]).toMatchObject({
      severity: "warning",
      code: "mode-can-fail",
      path: "targets[0].modes[1].when",
    });
  });
});

test("paying back exactly 100% is found, and at the level that does it", () => {
  const cost = { resource: "coins", amount: 1 };
  expect(found(gameOf({ rules: [rule("six", shows(6), [pay(6)])], cost }))).toMatchObject([
    { code: "pays-back-cost", example: { faces: ["6"] } },
  ]);
  expect(found(gameOf({ rules: [rule("six", shows(6), [pay(5)])], cost }))).toEqual([]);
  const rich = edited(({ luckyCandidates, targets }) => {
    luckyCandidates[1].minLevel = 30;
    targets[1].modes[0].payout.coins = 500;
  });
  expect(found(rich)).toMatchObject([
    { code: "pays-back-cost", message: expect.stringContaining("For levels 30 and up, ") },
  ]);
});

test("the example of a payback has the dice set that pays", () => {
  const diceSets = [1, 3].map((diceCount) => ({ diceSetId: `d${diceCount}`, diceCount, faces: [1, 2] }));
  const game = gameOf({
    diceSets,
    rules: [rule("r", always, [pay("number_sum")])],
    cost: { resource: "coins", amount: 4 },
  });
  const [{ code, example }] = found(game);
  expect([code, example.request.diceSetId, play(game, example).outcome]).toEqual(["pays-back-cost", "d3", "reward"]);
});

test("the states that a search keeps are bounded, whatever its budget", () => {
  const counters = Array.from({ length: 200 }, (_, index) => ({ name: `c${index}`, max: 1e9 }));
  const game = gameOf({
    faces: [1],
    counters,
    rules: [rule("r", when(counters.map(({ name }) => `counter_${name} >= 0`)))],
  });
  expect(checkGame(game, { budget: 1e12 }).issues).toMatchObject([
    { message: expect.stringContaining("47,620 positions") },
  ]);
});

test("where the search ends early, it says so and proves nothing", () => {
  const spent = checkGame(
    gameOf({ rules: [rule("late", when("counter_n >= 900000"))], counters: [{ name: "n", max: 1e6 }] }),
    { budget: 1000 },
  );
  expect(spent.issues.map(({ code }) => code)).toEqual(["rule-not-seen", "uncovered-combos", "incomplete"]);
  const sampled = checkGame(
    gameOf({
      diceCount: 100,
      rules: [rule("rare", { matcherType: "FaceCount", faceKey: 1, requiredCount: 90 }, [{ actionType: "hold_dice" }])],
    }),
  );
  expect(sampled).toMatchObject({
    complete: false,
    issues: [{ code: "rule-not-seen" }, {}, { code: "incomplete", path: "diceSets[0]" }],
  });
  expect(checkGame(pityGame(50)).complete).toBe(true);
});

test("no roll ever contradicts a proof, and every example plays", () => {
  const games = anyConfig().chain((config) =>
    fc.tuple(fc.constant(config), fc.array(anyRequest(config), { minLength: 8, maxLength: 8 })),
  );
  const property = fc.property(games, ([config, requests]) => {
    const game = loadGame({ ...config, cost: undefined });
    const { issues } = checkGame(game, { maxLevel: 3, budget: 30_000 });
    for (const { code, path, example } of issues) {
      if (code === "incomplete") continue;
      const { error } = play(game, example);
      expect(error?.code).not.toBe("random");
      if (code === "roll-can-fail") expect(error.path).toBe(path);
    }
    const dead = issues
      .filter(({ code }) => /^rule-(hidden|never)|-unreachable$/.test(code))
      .map(({ message }) => /"(.*?)"/.exec(message)[1]);
    const random = seededRandom("contradict");
    let state = initialState(game);
    for (let index = 0; index < 400; index++) {
      const result = roll(game, state, requests[index % 8], random);
      for (const name of [
        ...result.matchedRules.map(({ ruleId }) => ruleId),
        result.slots?.resultKey,
        result.mode?.modeKey,
      ])
        expect(dead).not.toContain(name);
      state = finish(game, result).state;
    }
  });
  fc.assert(property, { seed: 6, numRuns: 80 });
});
