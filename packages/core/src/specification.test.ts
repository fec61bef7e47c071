// The test section of the Lucky Dice specification, line by line, on its own JSON examples.
import { scriptedRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import examples from "../fixtures/specification-examples.json";
import {
  action,
  CLOVERS,
  luckyDice,
  matcher,
  play,
  problemsOf,
  rule,
  thrown,
  withActions,
  withCandidates,
  withDice,
} from "../test/games";
import { buildFacts, defineAction, initialState, launchMode, loadGame, matchRules, roll, traceOf } from "./index";

const sections = { rules: examples.rules, luckyCandidates: examples.candidates, targets: luckyDice.targets };
const config = { diceSets: [examples.normalSet, examples.luckySet], ...sections };
const game = loadGame(config);
const threeDice = withDice({ diceCount: 3 }, { rules: [...examples.manyDiceRules, ...examples.rules.slice(1)] });

function factsOf(keys, setType = "Normal", diceCount = keys.length) {
  return buildFacts({ setType, diceCount, faces: keys.map((key) => ({ key, numberValue: Number(key) || null })) });
}

describe("combo facts", () => {
  it.each([
    [["2", "3"], { numberSum: 5, cloverCount: 0, hasClover: false, normalizedKey: "2_3" }],
    [["2", "clover"], { normalizedKey: "2_clover", orderedKey: "2_clover" }],
    [["clover", "2"], { normalizedKey: "2_clover", orderedKey: "clover_2", faces: [{ key: "clover" }, { key: "2" }] }],
    [CLOVERS, { cloverCount: 2, hasClover: true, normalizedKey: "clover_clover" }],
    [
      ["2", "2", "clover"],
      { diceCount: 3, numberValues: [2, 2], normalizedKey: "2_2_clover", faceCounts: { 2: 2, clover: 1 } },
    ],
  ])("of %j", (keys, facts) => {
    expect(factsOf(keys)).toMatchObject(facts);
  });

  it("are refused for a Lucky result", () => {
    expect(thrown(() => factsOf(["rocket"], "Lucky")).code).toBe("not-normal");
    expect(thrown(() => matchRules(game, ["rocket", "rocket"])).code).toBe("unknown-face");
  });

  it("are refused when the faces are not as many as the dice", () => {
    expect(thrown(() => factsOf(["2"], "Normal", 2)).code).toBe("dice-count");
    expect(play(config, ["2"]).trace).toMatchObject({ matchedRuleId: null, error: { code: "dice-count" } });
  });
});

describe("rule matching", () => {
  it.each([
    [CLOVERS, "normal_clover_clover_lucky_dice", 100, "ExactCombo"],
    [["2", "clover"], "normal_number_clover_bonus", 50, "ContainsFace"],
    [["2", "6"], "normal_all_numbers_reward", 10, "AllNumbers"],
  ])("gives %j to %s", (faces, ruleId, priority, matcherType) => {
    expect(matchRules(game, faces)).toEqual([{ ruleId, priority, matcherType }]);
  });

  it("tries the higher priority first, wherever it stands", () => {
    const reversed = loadGame({ ...config, rules: examples.rules.toReversed() });
    expect(matchRules(reversed, CLOVERS)).toMatchObject([{ priority: 100 }]);
  });

  it("counts faces over three dice, whatever their places and numbers", () => {
    const three = loadGame(threeDice);
    const keys = examples.normalSet.faces;
    for (const faces of keys.flatMap((a) => keys.flatMap((b) => keys.map((c) => [a, b, c])))) {
      const clovers = faces.filter((key) => key === "clover").length;
      const priority = clovers >= 2 ? 100 : new Set(faces).size === 1 ? 60 : clovers === 1 ? 50 : 10;
      expect(matchRules(three, faces), faces.join()).toMatchObject([{ priority }]);
    }
  });
});

describe("actions", () => {
  it("grant_reward pays", () => {
    expect(play(config, [2, 6])).toMatchObject({ outcome: "reward", rewards: { coins: 1 } });
  });

  it("trigger_lucky_dice starts Lucky Dice, on any combo", () => {
    const swapped = { ...config, rules: [rule("pair", matcher("NumberPair"), [action("trigger_lucky_dice")])] };
    expect(play(swapped, [3, 3], { draws: [0] }).trace.luckyDiceInitialCandidates).toEqual(["rocket", "thief"]);
  });

  it("are dispatched by their type alone", () => {
    const actions = [defineAction({ type: "grant_reward", compile: () => (turn) => turn.grant("stars", 2) })];
    expect(play(config, [2, 6], { extensions: { actions } }).rewards).toEqual({ stars: 2 });
    expect(play(config, [2, "clover"], { extensions: { actions } }).rewards).toEqual({ stars: 4 });
  });

  it("that nobody registered are a structured error", () => {
    expect(problemsOf(withActions([action("explode")]))).toEqual(["unknown-type rules[0].actions[0].actionType"]);
  });
});

describe("Lucky Dice", () => {
  it.each([
    ["Enabled", { enabled: false }],
    ["Progress", { minLevel: 5 }],
  ])("drops a candidate in the %s filter", (filterType, rocket) => {
    const { trace } = play(withCandidates(rocket), CLOVERS, { draws: [0], request: { playerLevel: 4 } });
    expect(trace.luckyDiceFilteredCandidates).toEqual(["thief"]);
    expect(trace.luckyDiceFilters.filter(({ before, after }) => after < before)).toMatchObject([{ filterType }]);
  });

  it("gives the default result for an empty pool", () => {
    const { trace } = play(config, CLOVERS, { request: { triggerSource: "gift" } });
    expect(trace).toMatchObject({ luckyDiceFallbackType: "default_result", luckyDiceSelectedResultKey: "rocket" });
  });

  it("pays the normal reward, and says so, when the default result cannot be used", () => {
    const { trace, rewards } = play(withCandidates({ enabled: false }, { enabled: false }), CLOVERS);
    expect(rewards).toEqual({ coins: 1 });
    expect(trace).toMatchObject({
      luckyDiceFallbackType: "normal_reward",
      finalOutcome: "reward",
      resolvedModeKey: null,
    });
    expect(trace.luckyDiceFilters[0]).toMatchObject({ before: 2, after: 0 });
  });

  it.each([
    [2, 4, 5, 2],
    [null, 4, 5, 4],
    [null, null, 5, 5],
    [null, null, null, 3],
  ])("with slot counts %s, %s and %s on result, target and set shows %d", (own, ofTarget, ofSet, slotCount) => {
    const changed = withCandidates(
      { resultSlotCount: own },
      {},
      {
        targets: luckyDice.targets.map((target) => ({ ...target, resultSlotCount: ofTarget })),
        diceSets: [examples.normalSet, { ...examples.luckySet, defaultResultSlotCount: ofSet }],
      },
    );
    expect(play(changed, CLOVERS, { draws: [0] }).slots).toMatchObject({
      slotCount,
      slotResultKeys: new Array(slotCount).fill("rocket"),
    });
  });
});

describe("the whole chain", () => {
  it.each([
    [0, "rocket", "slap_down", "slap_down_normal"],
    [1, "thief", "treasure_heist", "treasure_heist_normal"],
  ])("takes two clovers and the draw %d through %s to %s", (draw, resultKey, targetKey, modeKey) => {
    const result = roll(game, initialState(game), { rollSessionId: "s-1" }, scriptedRandom([5, 5, draw]));
    expect([result.outcome, result.rewards]).toEqual(["mode", {}]);
    expect(result.slots).toEqual({
      resultKey,
      targetKey,
      slotCount: 3,
      slotResultKeys: [resultKey, resultKey, resultKey],
    });
    expect(launchMode({ [modeKey]: (entry) => entry }, result.mode).value).toMatchObject({
      targetKey,
      modeKey,
      resultKey,
      multiplier: 1,
      triggerSource: "normal_roll",
      rollSessionId: "s-1",
    });
    expect(traceOf(game, result)).toMatchObject({
      rollSessionId: "s-1",
      triggerSource: "normal_roll",
      normalFaces: CLOVERS,
      normalDiceCount: 2,
      comboNormalizedKey: "clover_clover",
      matchedRuleId: "normal_clover_clover_lucky_dice",
      matchedRulePriority: 100,
      executedActions: [{ actionType: "trigger_lucky_dice", status: "done" }],
      luckyDiceInitialCandidates: ["rocket", "thief"],
      luckyDiceFilteredCandidates: ["rocket", "thief"],
      luckyDiceFallbackType: null,
      luckyDiceSelectedResultKey: resultKey,
      luckyDiceSelectedTargetKey: targetKey,
      luckyDiceResultSlotCount: 3,
      luckyDiceSlotResultKeys: [resultKey, resultKey, resultKey],
      resolvedModeKey: modeKey,
      finalOutcome: "mode",
      luckyDiceDraw: draw,
    });
  });

  it("plays three dice", () => {
    const three = loadGame(threeDice);
    const trace = traceOf(three, roll(three, initialState(three), {}, scriptedRandom([5, 0, 5, 1])));
    expect(trace).toMatchObject({
      normalDiceCount: 3,
      comboNormalizedKey: "2_clover_clover",
      resolvedModeKey: "treasure_heist_normal",
    });
  });
});
