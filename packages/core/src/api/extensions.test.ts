import { defineCondition, defineProvider } from "@dice/formula";
import { describe, expect, it } from "vitest";
import {
  action,
  CLOVERS,
  grant,
  luckyDice,
  matcher,
  play,
  problemsOf,
  rule,
  thrown,
  when,
  withActions,
} from "../../test/games";
import {
  buildGame,
  compileGame,
  defineAction,
  defineFilter,
  defineMatcher,
  defineModeRule,
  initialState,
  loadGame,
  matchRules,
  resolveFaces,
} from "../index";

const withMatcher = (fields = {}) => ({ ...luckyDice, rules: [rule("r", matcher("Mine", fields))] });

describe("a matcher", () => {
  it.each([
    [["counts"], 1],
    [["counts", "order"], 3],
    [["request"], 3],
    [["state"], 3],
    [["random"], 3],
    [undefined, 3],
  ])("that reads %j is asked %d times about one combo in three rolls", (reads, times) => {
    let asked = 0;
    const game = loadGame(withMatcher(), {
      matchers: [defineMatcher({ type: "Mine", reads, compile: () => () => ++asked > 0 })],
    });
    for (const faces of [
      [2, 3],
      [3, 2],
      [2, 3],
    ])
      matchRules(game, faces);
    expect(asked).toBe(times);
  });

  const matchers = [
    defineMatcher({
      type: "Mine",
      reads: ["state"],
      fields: ({ count }) => ({ least: count }),
      compile:
        ({ least }) =>
        (roll) =>
          roll.counter("n") >= least,
    }),
  ];

  it("has its fields checked, and must be given to compileGame too", () => {
    expect(problemsOf(withMatcher({ least: -1, most: 2 }), { matchers })).toEqual([
      "bad-value rules[0].matcher.least",
      "unknown-field rules[0].matcher.most",
    ]);
    const built = buildGame(loadGame(withMatcher({ Least: 1 }), { matchers }));
    expect(thrown(() => compileGame(built)).problems).toMatchObject([
      { code: "unknown-type", path: "rules[0].matcher.matcherType" },
    ]);
  });

  it("never sees the counters of an earlier call", () => {
    const game = loadGame({ ...withMatcher({ least: 1 }), counters: [{ name: "n", max: 3 }] }, { matchers });
    expect(matchRules(game, [2, 3], { state: { ...initialState(game), counters: { n: 1 } } })).toHaveLength(1);
    expect(thrown(() => matchRules(game, [2, 3])).code).toBe("missing-state");
  });

  it("may leave two rules the same pending key", () => {
    const narrowing = defineMatcher({
      type: "Mine",
      reads: ["counts"],
      fields: ({ count }) => ({ sum: count }),
      compile: ({ sum }) => ({ narrow: (roll) => roll.facts().numberSum === sum && { key: "same", test: () => true } }),
    });
    const rules = [4, 5].map((sum) => rule(`r${sum}`, matcher("Mine", { sum })));
    const game = loadGame({ ...luckyDice, rules, defaultReward: null }, { matchers: [narrowing] });
    expect(
      [
        [2, 2],
        [2, 3],
      ].map((faces) => matchRules(game, faces)[0].ruleId),
    ).toEqual(["r4", "r5"]);
  });

  const fail = () => {
    throw new Error("Broken.");
  };
  it.each([[fail], [{ narrow: fail }]])("that throws fails the roll, with its place", (compiled) => {
    const extensions = { matchers: [defineMatcher({ type: "Mine", reads: ["counts"], compile: () => compiled })] };
    expect(play(withMatcher(), [2, 3], { extensions }).error).toEqual({
      code: "extension",
      path: "rules[0].matcher",
      message: "Broken.",
    });
  });
});

describe("an action", () => {
  it("reads formulas, draws and grants", () => {
    const scatter = defineAction({
      type: "scatter",
      fields: ({ number }) => ({ each: number }),
      compile({ each }, site) {
        const term = site.number(each, "each");
        return (roll) => roll.grant("gems", roll.read(term) * roll.random.int(4));
      },
    });
    const result = play(withActions([action("scatter", { each: "number_max" })]), [2, 5], {
      draws: [3],
      extensions: { actions: [scatter] },
    });
    expect(result).toMatchObject({ rewards: { gems: 15 }, trace: { draws: [3] } });
  });

  it.each([
    ["bad-amount", (roll) => roll.grant("gems", Number.NaN)],
    ["bad-amount", (roll) => roll.addMultiplier("1")],
    ["unknown-target", (roll) => roll.enterMode("nowhere")],
    ["unknown-mode", (roll) => roll.enterMode("slap_down", "none")],
    ["unknown-counter", (roll) => roll.counter("none")],
  ])("fails the roll with %s", (code, run) => {
    const extensions = { actions: [defineAction({ type: "mine", compile: () => run })] };
    expect(play(withActions([action("mine")]), [2, 3], { extensions }).error).toMatchObject({
      code,
      path: "rules[0].actions[0]",
    });
  });

  it("may roll the same game from inside a roll", () => {
    const nested = defineAction({
      type: "nested",
      compile: () => (roll) =>
        roll.multiplier === 1 && resolveFaces(game, initialState(game), { multiplier: 9 }, [6, 6]),
    });
    const game = loadGame(withActions([grant(), action("nested"), grant()]), { actions: [nested] });
    for (const _ of [1, 2]) expect(resolveFaces(game, initialState(game), {}, [2, 3]).rewards).toEqual({ coins: 10 });
  });
});

it("runs a filter after the built-in ones", () => {
  const ban = defineFilter({
    type: "Ban",
    fields: ({ name }) => ({ tag: name }),
    compile:
      ({ tag }) =>
      (pool, roll) =>
        pool.filter(({ config }) => config.resultKey !== roll.request.runtimeTags[tag]),
  });
  const config = { ...luckyDice, luckyFilters: [{ filterType: "Ban", params: { tag: "banned" } }] };
  const { trace } = play(config, CLOVERS, {
    draws: [0],
    request: { runtimeTags: { banned: "rocket" } },
    extensions: { filters: [ban] },
  });
  expect(trace.luckyDiceFilters[5]).toEqual({ filterType: "Ban", before: 2, after: 1, kept: ["thief"] });
  expect(trace.luckyDiceSelectedResultKey).toBe("thief");
});

it.each([
  [{ isTutorial: true, triggerSource: "event" }, "lesson"],
  [{ triggerSource: "event" }, "party"],
  [{}, "bonus"],
])("tries a mode rule between tutorial and bonus: %j", (request, modeKey) => {
  const event = defineModeRule({
    type: "event",
    reads: ["request"],
    compile: () => (roll) => roll.triggerSource === "event",
  });
  const modes = [
    { modeKey: "bonus", kind: "bonus", when: [] },
    { modeKey: "party", kind: "event" },
    { modeKey: "lesson", kind: "tutorial" },
  ];
  const config = withActions([action("enter_mode", { targetKey: "t" })], {
    luckyCandidates: [],
    targets: [{ targetKey: "t", modes }],
  });
  expect(play(config, [2, 3], { request, extensions: { modeRules: [event] } }).mode.modeKey).toBe(modeKey);
});

it("takes providers and conditions, and remembers neither if it may draw", () => {
  const extensions = {
    providers: [
      defineProvider({ type: "my:d100", fields: () => ({}), compile: () => (env) => env.random.int(100) + 1 }),
    ],
    conditions: [
      defineCondition({ type: "my:coin", fields: () => ({}), compile: () => (env) => env.random.int(2) === 1 }),
    ],
  };
  const game = loadGame(
    { ...luckyDice, rules: [rule("r", when({ type: "my:coin" }), [grant({ type: "my:d100" })])], onNoMatch: "none" },
    extensions,
  );
  const paid = (int) => resolveFaces(game, initialState(game), {}, [2, 3], { int }).rewards;
  expect([paid((bound) => bound - 1), paid(() => 0)]).toEqual([{ coins: 100 }, {}]);
});
