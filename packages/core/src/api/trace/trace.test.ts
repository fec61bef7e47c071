import { seededRandom } from "@dice/random";
import { expect, it } from "vitest";
import { action, CLOVERS, luckyDice, play, thrown, viaJson, withActions } from "../../../test/games";
import { explainRules, initialState, loadGame, replay, resolveFaces, roll, traceOf } from "../../index";

const game = loadGame({ ...luckyDice, inputs: { luck: 0 }, counters: [{ name: "n", max: 9 }] });

it("leaves null or [] for the stages that did not run, and shows the arithmetic", () => {
  expect(play(luckyDice, ["clover", 4], { request: { multiplier: 3 } }).trace).toMatchObject({
    formatVersion: 2,
    executedActions: [{ actionType: "grant_reward" }, { actionType: "add_multiplier" }],
    luckyDiceInitialCandidates: [],
    luckyDiceFilteredCandidates: [],
    luckyDiceFallbackType: null,
    luckyDiceSelectedResultKey: null,
    luckyDiceSelectedTargetKey: null,
    luckyDiceResultSlotCount: null,
    luckyDiceSlotResultKeys: [],
    resolvedModeKey: null,
    finalOutcome: "reward",
    addedMultipliers: [{ amount: 1, reason: "clover_bonus" }],
    rewardSettlement: [{ resource: "coins", base: 4, multiplier: 3, boost: 2, paid: 24 }],
    facesGiven: true,
    draws: [],
  });
});

it("is not changed by later edits to the request or the state, nor by later rolls", () => {
  const request = { multiplier: 2, inputs: { luck: 1 }, runtimeTags: { ab: ["a"] } };
  const state = initialState(game);
  const result = roll(game, state, request, seededRandom("secret-seed"));
  const before = viaJson(traceOf(game, result));
  expect(before).toMatchObject({ request, stateBefore: state, facesGiven: false, configHash: game.configHash });
  request.multiplier = request.inputs.luck = state.counters.n = 9;
  request.runtimeTags.ab.push("b");
  roll(game, state, request, seededRandom(2));
  expect(traceOf(game, result)).toEqual(before);
  expect(JSON.stringify([before, result])).not.toMatch(/seed/i);
});

const cyclic = {};
cyclic.self = cyclic;

it.each([
  ["a NaN in the request", {}, { multiplier: Number.NaN }, [2, 3]],
  ["tags that are not JSON", {}, { runtimeTags: cyclic }, [2, 3]],
  ["a NaN in the state", { revision: Number.NaN }, {}, [2, 3]],
  ["a face that is no key", {}, {}, [2, null]],
  ["faces that are no list", {}, {}, "2,3"],
  ["an unknown face", {}, {}, [2, 9]],
  ["no random source", {}, {}, CLOVERS],
])("replays the error of %s", (_, damage, request, faces) => {
  const result = resolveFaces(game, { ...initialState(game), ...damage }, request, faces);
  expect(result.outcome).toBe("error");
  expect(replay(game, viaJson(traceOf(game, result))).error).toEqual(result.error);
});

it("replays on an edited config, but is never made with one", () => {
  const edited = loadGame({ ...luckyDice, defaultReward: { amount: 77 } });
  const result = play(luckyDice, [2, 3]);
  expect(replay(edited, result.trace).rewards).toEqual({ coins: 77 });
  expect(thrown(() => traceOf(edited, result)).code).toBe("other-config");
  expect(thrown(() => traceOf(edited, result.trace)).code).toBe("bad-result");
});

it.each([
  [{ formatVersion: 3, draws: undefined }, "format-version"],
  [{ formatVersion: undefined }, "bad-trace"],
  [{ draws: "1" }, "bad-trace"],
  [{ normalFaces: undefined }, "bad-trace"],
  [{ error: { code: "bad-state" } }, "bad-trace"],
])("is refused with %j", (damage, code) => {
  expect(thrown(() => replay(game, { ...play(luckyDice, [2, 3]).trace, ...damage })).code).toBe(code);
});

it("explains why each rule won or lost", () => {
  const result = play(luckyDice, CLOVERS, { draws: [0] });
  expect(explainRules(result.game, result)).toMatchObject([
    { status: "matched", needs: "exactly clover, clover" },
    { status: "not-reached", reason: expect.stringContaining("The dice fit it, but normal_clover_clover_lucky_dice") },
    { status: "no-match", needs: "only numbers" },
  ]);
});

it("refuses to trace or explain a result that a changed extension no longer gives", () => {
  const config = withActions([action("bonus")]);
  const paying = (amount) =>
    loadGame(config, { actions: [{ type: "bonus", reads: [], compile: () => (play) => play.grant("coins", amount) }] });
  const [before, after] = [paying(10), paying(99)];
  const result = resolveFaces(before, initialState(before), {}, [2, 3]);
  expect([after.configHash, traceOf(before, result).grants[0].amount]).toEqual([before.configHash, 10]);
  for (const read of [traceOf, explainRules])
    expect(thrown(() => read(after, result))).toMatchObject({ code: "other-result", path: "result.rewards" });
});
