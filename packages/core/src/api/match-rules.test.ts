import { scriptedRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import { ALWAYS, action, chance, luckyDice, matcher, play, rule, thrown, when, withDice } from "../../test/games";
import { describeMatcher, initialState, loadGame, matchRules } from "../index";

const FACES = [-1, 0, 1, 2, 3, 4, 10, { key: "ace", numberValue: 1 }, "clover", "Zed", "～", "😀"];
const ids = (game, faces, options?) => matchRules(game, faces, options).map(({ ruleId }) => ruleId);
const withRules = (rules, sections = {}) => loadGame({ ...luckyDice, rules, ...sections });
const PAIR = matcher("NumberPair");
const CLOVER = matcher("ContainsFace", { faceKey: "clover" });

it.each([
  ["ExactCombo", { comboKey: "clover_2" }, ["2 clover", "clover 2"], ["2 2", "3 clover"]],
  ["ExactCombo", { comboKey: "clover_2", useOrderedKey: true }, ["clover 2"], ["2 clover"]],
  ["AllNumbers", {}, ["0 ace"], ["2 clover"]],
  ["ContainsFace", { faceKey: "clover" }, ["2 clover", "clover clover"], ["2 2"]],
  ["ContainsFace", { faceKey: 2, requiredCount: 2 }, ["2 2 3", "2 2 2"], ["2 3 3"]],
  ["FaceCount", { faceKey: "clover", requiredCount: 1 }, ["2 clover"], ["2 2", "clover clover"]],
  ["FaceCount", { faceKey: "clover", requiredCount: 0 }, ["2 2"], ["2 clover"]],
  ["FaceCountRange", { faceKey: "2", minCount: 1, maxCount: 2 }, ["2 3 3", "2 2 3"], ["3 3 3", "2 2 2"]],
  ["FaceCountRange", { faceKey: "2", maxCount: 1 }, ["3 3", "2 3"], ["2 2"]],
  ["DiceCount", { diceCount: 3 }, ["1 2 3"], ["1 2"]],
  ["NumberPair", {}, ["2 3 2", "2 2 2", "ace 1"], ["clover clover", "2 3"]],
  ["NumberOfAKind", { ofAKindCount: 3 }, ["4 4 4", "0 0 0 0"], ["4 4 3", "clover clover clover"]],
  ["NumberSumRange", { minSum: 4, maxSum: 5 }, ["4 clover", "2 3"], ["1 2", "3 3"]],
  ["NumberSumRange", { maxSum: 0 }, ["clover clover", "-1 0"], ["0 ace"]],
  ["NumberStraight", { length: 3 }, ["3 1 2", "2 3 3 4", "-1 0 ace", "1 2 3 4"], ["1 2 4", "1 2 clover", "2 2 3"]],
  ["CountPattern", { counts: [3, 2] }, ["2 clover 2 clover clover"], ["2 2 2 3 4", "2 2 2 2 2", "2 2 2 3 3 4"]],
  ["AllOf", { matchers: [PAIR, CLOVER] }, ["2 2 clover"], ["2 2 3", "2 3 clover"]],
  ["AnyOf", { matchers: [PAIR, CLOVER] }, ["2 2", "2 clover"], ["2 3"]],
  ["Not", { matcher: PAIR }, ["2 3"], ["2 2"]],
  ["Condition", { condition: "number_max - number_min >= 8" }, ["2 10"], ["3 10"]],
])("%s %j fits %j and not %j", (type, fields, fitting, others) => {
  const fits = (text) => {
    const faces = text.split(" ");
    const game = loadGame(
      withDice({ diceCount: faces.length, faces: FACES }, { rules: [rule("r", matcher(type, fields))] }),
    );
    return ids(game, faces).length === 1;
  };
  expect([...fitting, ...others].filter(fits)).toEqual(fitting);
});

it.each([
  ["10 2", "2_10"],
  ["clover 10 Zed -1 ace 2", "-1_ace_2_10_Zed_clover"],
  ["😀 ～", "～_😀"],
  ["clover 9007199254740991 9", "9_9007199254740991_clover"],
])("sorts %s into the key %s", (text, key) => {
  const faces = text.split(" ");
  const config = withDice(
    { diceCount: faces.length, faces: [...FACES, 9, 2 ** 53 - 1] },
    { rules: [], onNoMatch: "none" },
  );
  expect(play(config, faces).trace.comboNormalizedKey).toBe(key);
});

describe("rules", () => {
  it("of equal priority run in config order", () => {
    const names = Array.from({ length: 40 }, (_, index) => `r${(index * 7) % 40}`);
    expect(ids(withRules(names.map((name) => rule(name, ALWAYS, [], { stopAfterMatched: false }))), [2, 3])).toEqual(
      names,
    );
  });

  it("go on until one stops, and their actions follow in order", () => {
    const step = (name, priority, stopAfterMatched) =>
      rule(name, ALWAYS, [action("show_popup", { popupKey: name })], { priority, stopAfterMatched });
    const { popups, trace } = play({ ...luckyDice, rules: [step("c", 1), step("b", 2), step("a", 3, false)] }, [2, 3]);
    expect(popups.map(({ popupKey }) => popupKey)).toEqual(["a", "b"]);
    expect(trace).toMatchObject({ matchedRuleId: "a", matchedRules: [{ ruleId: "a" }, { ruleId: "b" }] });
  });

  it("fail only when a roll gets as far as asking them", () => {
    const game = withRules([rule("a", when("player_level > 1")), rule("b", when("1 / clover_count > 0"))]);
    expect(ids(game, [2, 3], { request: { playerLevel: 2 } })).toEqual(["a"]);
    expect(thrown(() => ids(game, [2, 3], { request: { playerLevel: 1 } }))).toMatchObject({
      code: "division-by-zero",
      path: "rules[1].matcher.condition",
    });
  });

  it("describe themselves", () => {
    const game = withRules([rule("r", matcher("AllOf", { matchers: [CLOVER, matcher("Not", { matcher: PAIR })] }))]);
    expect(describeMatcher(game, game.config.rules[0].matcher)).toBe("at least 1 × clover and not a pair of numbers");
  });
});

describe("matchRules", () => {
  it.each([
    [["2", "clovr"], "unknown-face", "faces[1]"],
    [["2", "constructor"], "unknown-face", "faces[1]"],
    [["", "2"], "unknown-face", "faces[0]"],
    [["2"], "dice-count", "faces"],
    [["2", "2", "2"], "dice-count", "faces"],
    [["2", null], "bad-faces", "faces[1]"],
    ["23", "bad-faces", "faces"],
  ])("refuses %j", (faces, code, path) => {
    expect(thrown(() => matchRules(loadGame(luckyDice), faces))).toMatchObject({ name: "RollError", code, path });
  });

  it("refuses a face that is only on another die", () => {
    const game = loadGame(withDice({ dice: [[1], [2]] }, { rules: [] }));
    expect(thrown(() => matchRules(game, [2, 1])).code).toBe("unknown-face");
  });

  it.each([
    ["player_level >= 0", "missing-level", () => ({ request: { playerLevel: 1 } })],
    ["input_luck >= 0", "missing-input", () => ({ request: { inputs: { luck: 1 } } })],
    ["counter_dry >= 0", "missing-state", (game) => ({ state: initialState(game) })],
    [chance(0.5), "missing-random", () => ({ random: scriptedRandom([0]) })],
  ])("needs what %j reads, even when the last call gave it", (condition, code, enough) => {
    const game = withRules([rule("r", when(condition))], {
      inputs: { luck: "required" },
      counters: [{ name: "dry", max: 3 }],
    });
    expect(ids(game, [2, 3], enough(game))).toEqual(["r"]);
    expect(thrown(() => ids(game, [2, 3])).code).toBe(code);
  });

  it("gives answers that a caller cannot spoil for the next", () => {
    const game = loadGame(luckyDice);
    const matches = matchRules(game, [2, 3]);
    Reflect.set(matches[0], "ruleId", "spoilt");
    Reflect.set(matches, "length", 0);
    expect(ids(game, [3, 2])).toEqual(["normal_all_numbers_reward"]);
  });
});
