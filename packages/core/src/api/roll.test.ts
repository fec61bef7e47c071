import { scriptedRandom, seededRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import {
  action,
  CLOVERS,
  chance,
  grant,
  luckyDice,
  matcher,
  play,
  rule,
  uniformInt,
  viaJson,
  when,
  withActions,
  withCandidates,
  withDice,
} from "../../test/games";
import { completeMode, initialState, loadGame, publicView, roll } from "../index";

const game = loadGame(luckyDice);
const rollWith = (config, draws, request = {}) => {
  const loaded = loadGame(config);
  return roll(loaded, initialState(loaded), request, scriptedRandom(draws));
};

describe("seeded rolls", () => {
  // From a separate implementation of the generator and the game. They never change.
  it.each([
    ["demo", "clover+3=6 5+3=8 4+2=6 3+6=9 2+3=5", 20342, 35, 41],
    ["1", "3+6=9 clover+2=4 clover+6=12 3+5=8 4+clover=8", 18813, 22, 27],
    ["player-0", "clover+6=12 6+5=11 6+2=8 6+4=10 5+5=10", 18832, 26, 24],
  ])("of %j start %s", (seed, start, total, rockets, thieves) => {
    const random = seededRandom(seed);
    let state = initialState(game);
    const rolls = Array.from({ length: 2000 }, () => {
      const result = roll(game, state, {}, random);
      const end = result.mode ? completeMode(game, result.state, result.rollSessionId) : result;
      state = end.state;
      return {
        text: `${result.faces.join("+")}=${end.rewards.coins}`,
        paid: end.rewards.coins,
        key: result.mode?.resultKey,
      };
    });
    expect(
      rolls
        .slice(0, 5)
        .map(({ text }) => text)
        .join(" "),
    ).toBe(start);
    expect(rolls.reduce((sum, { paid }) => sum + paid, 0)).toBe(total);
    expect(["rocket", "thief"].map((wanted) => rolls.filter(({ key }) => key === wanted).length)).toEqual([
      rockets,
      thieves,
    ]);
  });

  it('differ for "1", "11" and "111"', () => {
    const eight = loadGame(withDice({ diceCount: 8 }, { rules: [] }));
    const rolls = ["1", "11", "111"].map((seed) =>
      roll(eight, initialState(eight), {}, seededRandom(seed)).faces.join(),
    );
    expect(new Set(rolls).size).toBe(3);
  });
});

describe("draws", () => {
  it.each([
    [["b", "a", "b"], "b b a"],
    [
      [
        { key: "a", weight: 0 },
        { key: 7, weight: 2 },
        { key: "b", weight: 0 },
      ],
      "7 7",
    ],
    [
      [
        { key: "a", weight: 0.1 },
        { key: "b", weight: 0.2 },
      ],
      "a b b",
    ],
  ])("give the faces %j the ranges %s", (faces, owners) => {
    const config = withDice({ diceCount: 1, faces }, { rules: [] });
    const keys = owners.split(" ");
    expect(keys.map((_, draw) => rollWith(config, [draw]).faces[0])).toEqual(keys);
    expect(rollWith(config, [keys.length]).error.code).toBe("random");
  });

  it("go to the dice in order, then to matching, then to actions and the payout", () => {
    const config = withDice(
      {
        dice: [
          [1, 2],
          [1, 2, 3],
        ],
      },
      {
        rules: [
          rule("r", when(chance(0.5)), [
            grant(uniformInt(1, 4)),
            action("trigger_lucky_dice"),
            grant(uniformInt(1, 8)),
          ]),
        ],
        luckyCandidates: [{ resultKey: "rocket", targetKey: "t", weight: 5 }],
        targets: [
          { targetKey: "t", modes: [{ modeKey: "m", payout: { gems: uniformInt(1, 7), coins: uniformInt(1, 6) } }] },
        ],
      },
    );
    const loaded = loadGame(config);
    const bounds = [];
    roll(loaded, initialState(loaded), {}, { int: (bound) => bounds.push(bound) * 0 });
    expect(bounds).toEqual([2, 3, 10, 4, 5, 6, 7, 8]);
  });

  it.each([
    ["none", undefined],
    ["a function", Math.random],
    ["one that runs out", scriptedRandom([1])],
    ["one out of range", { int: (bound) => bound }],
    ["one that gives fractions", { int: () => 0.5 }],
    ["one that throws", { int: () => JSON.parse("") }],
  ])("fail the roll when the source is %s", (_, random) => {
    expect(roll(game, initialState(game), {}, random)).toMatchObject({ outcome: "error", error: { code: "random" } });
  });
});

describe("a request", () => {
  it("has defaults", () => {
    const first = rollWith(luckyDice, [0, 1]);
    expect(first).toMatchObject({
      rollSessionId: "roll-1",
      multiplier: 1,
      faces: ["2", "3"],
      cost: { resource: "coins", amount: 10 },
    });
    expect(roll(game, first.state, { multiplier: null }, seededRandom(1)).rollSessionId).toBe("roll-2");
  });

  it("picks a dice set, by default the first Normal one", () => {
    const config = {
      ...luckyDice,
      diceSets: [...luckyDice.diceSets.toReversed(), { diceSetId: "coin", diceCount: 1, faces: ["heads"] }],
    };
    expect(rollWith(config, [0, 0]).faces).toEqual(["2", "2"]);
    expect(rollWith(config, [0], { diceSetId: "coin" }).faces).toEqual(["heads"]);
  });

  it.each([
    [{ multiplier: 0 }, "bad-request", "request.multiplier"],
    [{ multiplier: 1.5 }, "bad-request", "request.multiplier"],
    [{ multiplier: "2" }, "bad-request", "request.multiplier"],
    [{ playerLevel: Number.NaN }, "bad-request", "request.playerLevel"],
    [{ isTutorial: "false" }, "bad-request", "request.isTutorial"],
    [{ now: "today" }, "bad-request", "request.now"],
    [{ runtimeTags: [] }, "bad-request", "request.runtimeTags"],
    [{ inputs: { luck: "1" } }, "bad-request", "request.inputs.luck"],
    [{ inputs: { lukc: 1 } }, "unknown-input", "request.inputs.lukc"],
    [{ faces: CLOVERS }, "unknown-field", "request.faces"],
    [{ diceSetId: "lucky_dice" }, "unknown-dice-set", "request.diceSetId"],
    [{ diceSetId: "constructor" }, "unknown-dice-set", "request.diceSetId"],
    ["fast", "bad-request", "request"],
  ])("like %j is refused before any draw", (request, code, path) => {
    expect(rollWith({ ...luckyDice, inputs: { luck: 0 } }, [], request).error).toMatchObject({ code, path });
  });

  it.each([
    ["a minLevel", withCandidates({ minLevel: 1 }), "missing-level", { playerLevel: 0 }],
    ["a formula on the level", withCandidates({ weight: "player_level" }), "missing-level", { playerLevel: 0 }],
    ["a cooldown in seconds", withCandidates({ cooldownRule: { seconds: 5 } }), "missing-now", { now: 0 }],
    ["a required input", { ...luckyDice, inputs: { luck: "required" } }, "missing-input", { inputs: { luck: 0 } }],
  ])("must give what %s needs, on every roll", (_, config, code, enough) => {
    const loaded = loadGame(config);
    const rollOf = (request) => roll(loaded, initialState(loaded), request, scriptedRandom([0, 1]));
    expect(rollOf(enough).outcome).toBe("reward");
    expect(rollOf({}).error.code).toBe(code);
  });

  it("needs nothing for a disabled result", () => {
    const config = withCandidates({ enabled: false, minLevel: 9, cooldownRule: { seconds: 5 } });
    expect(rollWith(config, [0, 1]).outcome).toBe("reward");
  });
});

it.each([
  ["number_sum", 17, 0],
  ["number_max", 6, 0],
  ["number_min", 3, 0],
  ["dice_count", 8, 8],
  ["clover_count", 1, 0],
  ["count_4", 2, 0],
  ["count_four_leaf", 3, 8],
  ["max_of_a_kind", 3, 8],
  ["distinct_faces", 5, 1],
  ["longest_run", 2, 0],
  ["player_level", 7, 7],
  ["request_multiplier", 2, 2],
  ["input_given", 11, 11],
  ["input_my_default", 12, 12],
  ["counter_dry", 13, 13],
])("gives formulas %s", (name, mixed, noNumbers) => {
  const config = withDice(
    { diceCount: 8, faces: [3, 4, 6, "clover", "four-leaf"] },
    {
      rules: [],
      defaultReward: { amount: name },
      inputs: { given: 1, "my.default": 12 },
      counters: [{ name: "dry", max: 50 }],
    },
  );
  const options = {
    request: { playerLevel: 7, multiplier: 2, inputs: { given: 11 } },
    state: { counters: { dry: 13 } },
  };
  const rolls = [[6, "four-leaf", 4, "clover", 3, "four-leaf", 4, "four-leaf"], new Array(8).fill("four-leaf")];
  expect(rolls.map((faces) => play(config, faces, options).rewards.coins / 2)).toEqual([mixed, noNumbers]);
});

it.each([
  [undefined, { outcome: "reward", rewards: { coins: 5 } }],
  ["none", { outcome: "none", rewards: {}, cost: { amount: 10 } }],
  ["error", { outcome: "error", error: { code: "no-match", message: "No rule matches 2_3." }, cost: null }],
])("with onNoMatch %s and no match", (onNoMatch, expected) => {
  const result = play({ ...luckyDice, rules: luckyDice.rules.slice(0, 1), onNoMatch }, [3, 2]);
  expect(result).toMatchObject(expected);
  expect(result.trace).toMatchObject({
    normalFaces: ["3", "2"],
    comboNormalizedKey: "2_3",
    matchedRuleId: null,
    luckyDiceInitialCandidates: [],
  });
});

it("is all or nothing", () => {
  const actions = [
    grant(5),
    action("show_popup", { popupKey: "p" }),
    action("trigger_lucky_dice"),
    grant("1 / (number_sum - 5)"),
  ];
  const result = play(withActions(actions, { counters: [{ name: "n", max: 9 }] }), [2, 3], { draws: [0] });
  expect(result).toMatchObject({ outcome: "error", cost: null, popups: [], slots: null, mode: null });
  expect([result.rewards, result.state]).toEqual([{}, initialState(result.game)]);
  expect(result.error).toMatchObject({ code: "division-by-zero", path: "rules[0].actions[3].params.amount" });
  expect(result.trace.executedActions.map(({ status }) => status)).toEqual(["done", "done", "done", "failed"]);
});

it("passes a popup's params through, in a copy for each roll", () => {
  const popup = loadGame(withActions([action("show_popup", { popupKey: "win", style: { size: "1/0" } })]));
  const once = () => roll(popup, initialState(popup), {}, seededRandom(1));
  once().popups[0].params.style.size = 0;
  expect(once()).toMatchObject({ outcome: "none", popups: [{ popupKey: "win", params: { style: { size: "1/0" } } }] });
});

it.each(["constructor", "toString", "hasOwnProperty"])("plays a game in which everything is named %s", (name) => {
  const config = {
    diceSets: [
      { diceSetId: name, diceCount: 1, faces: [name, "other"] },
      { diceSetId: "lucky", setType: "Lucky", faces: [name] },
    ],
    rules: [
      rule(name, matcher("FaceCount", { faceKey: name, requiredCount: 0 }), [
        grant(`input_${name} + counter_${name} + count_${name}`, name),
        action("trigger_lucky_dice"),
      ]),
    ],
    luckyCandidates: [{ resultKey: name, targetKey: name, cooldownRule: { rolls: 1 } }],
    targets: [{ targetKey: name, modes: [{ modeKey: name, payout: { [name]: 3 } }] }],
    inputs: { [name]: 2 },
    counters: [{ name, max: 5 }],
  };
  const result = play(config, ["other"], { draws: [0], state: { counters: {} } });
  const end = completeMode(result.game, viaJson(result.state), "roll-1");
  expect(JSON.stringify([result.rewards, end.rewards, end.state.counters])).toBe(
    `[{"${name}":2},{"${name}":3},{"${name}":1}]`,
  );
});

describe("publicView", () => {
  it("holds what a client may see and nothing else", () => {
    expect(
      publicView(rollWith({ ...luckyDice, counters: [{ name: "n", max: 9 }] }, [5, 5, 1], { multiplier: 2 })),
    ).toEqual({
      rollSessionId: "roll-1",
      outcome: "mode",
      faces: CLOVERS,
      rewards: {},
      cost: { resource: "coins", amount: 20 },
      multiplier: 2,
      popups: [],
      slots: {
        resultKey: "thief",
        targetKey: "treasure_heist",
        slotCount: 3,
        slotResultKeys: ["thief", "thief", "thief"],
      },
      mode: { targetKey: "treasure_heist", modeKey: "treasure_heist_normal", resultKey: "thief" },
      steps: [{ phaseId: "start", choiceId: null, faces: CLOVERS, modeKey: "treasure_heist_normal", rewards: {} }],
      choice: null,
      counters: {},
      error: null,
    });
  });

  it("gives only an error's code", () => {
    expect(publicView(rollWith(withActions([grant("1/0")]), [0, 0])).error).toEqual({ code: "division-by-zero" });
  });
});
