import { describe, expect, it } from "vitest";
import { action, chance, grant, luckyDice, play, uniformInt, viaJson, withActions } from "../../test/games";
import { completeMode, launchMode, loadGame, resolveFaces } from "../index";

const MODES = [
  { modeKey: "plain", payout: { coins: uniformInt(10, 20) } },
  { modeKey: "big", kind: "bonus", when: "12 / player_level <= 2" },
  { modeKey: "small", kind: "bonus", when: "player_level >= 3" },
  { modeKey: "lesson", kind: "tutorial" },
];
const enter = (modeKey?) => action("enter_mode", { targetKey: "t", modeKey });
const withModes = (modes, actions = [enter()]) =>
  withActions(actions, { targets: [...luckyDice.targets, { targetKey: "t", modes }] });

describe("resolution", () => {
  it.each([
    [{ playerLevel: 9, isTutorial: true }, "lesson", null],
    [{ playerLevel: 9 }, "big", null],
    [{ playerLevel: 3 }, "small", null],
    [{ playerLevel: 1 }, "plain", null],
    [{ playerLevel: 0 }, "plain", "default_mode"],
  ])("gives %j the mode %s", (request, modeKey, luckyDiceFallbackType) => {
    const result = play(withModes(MODES), [2, 3], { request, draws: modeKey === "plain" ? [0] : [] });
    expect(result).toMatchObject({
      outcome: "mode",
      slots: null,
      mode: { modeKey, resultKey: null },
      trace: { luckyDiceFallbackType },
    });
  });

  it.each([0, 1])("pays the normal reward at level %d when there is no default mode", (playerLevel) => {
    const result = play(withModes(MODES.slice(1)), [2, 3], { request: { playerLevel } });
    expect(result).toMatchObject({
      outcome: "reward",
      rewards: { coins: 5 },
      trace: { luckyDiceFallbackType: "normal_reward" },
    });
  });

  it("is skipped by a modeKey", () => {
    expect(play(withModes(MODES, [enter("big")]), [2, 3], { request: { playerLevel: 0 } }).mode.modeKey).toBe("big");
  });

  it("hides neither a failing source nor a failing payout", () => {
    expect(
      play(withModes([{ modeKey: "a" }, { modeKey: "b", kind: "bonus", when: chance(0.5) }]), [2, 3]).error.code,
    ).toBe("random");
    expect(play(withModes([{ modeKey: "a", payout: { coins: "1/0" } }]), [2, 3]).error.path).toBe(
      "targets[2].modes[0].payout.coins",
    );
  });

  it("happens once a roll, even if it falls back", () => {
    const { trace, rewards } = play(withModes([], [enter(), action("trigger_lucky_dice"), enter(), grant(1)]), [2, 3]);
    expect(trace.executedActions.map(({ status }) => status)).toEqual(["done", "skipped", "skipped", "done"]);
    expect(rewards).toEqual({ coins: 6 });
  });
});

describe("a pending mode", () => {
  const config = withModes(MODES.slice(0, 1), [grant(2), enter(), action("add_multiplier", { amount: 0.15 })]);
  const { game, state, rewards, outcome } = play(config, [2, 3], { draws: [10], request: { multiplier: 5 } });

  it("keeps its payout, with both multipliers, out of the roll's rewards", () => {
    expect([outcome, rewards]).toEqual(["mode", { coins: 11 }]);
    expect(completeMode(game, state, "roll-1")).toEqual({
      rewards: { coins: 115 },
      state: { ...state, revision: 2, pendingMode: null },
    });
  });

  it("takes the host's payout in its place", () => {
    expect(completeMode(game, state, "roll-1", { coins: 100 }).rewards).toEqual({ coins: 575 });
    expect(completeMode(game, state, "roll-1", {}).rewards).toEqual({});
  });

  it("refuses a resource that the game never names, and stays pending", () => {
    const { error, state: after } = completeMode(game, state, "roll-1", { coins: 1e9, coin: 5 });
    expect(error).toMatchObject({
      code: "bad-payout",
      path: "payout.coin",
      message: expect.stringContaining('"coins"?'),
    });
    expect(after).toBe(state);
  });

  it("blocks the next roll", () => {
    expect(resolveFaces(game, state, {}, [2, 3])).toMatchObject({ error: { code: "mode-pending" }, state });
  });

  it("is completed once", () => {
    const done = completeMode(game, state, "roll-1").state;
    expect(completeMode(game, done, "roll-1")).toEqual({
      error: expect.objectContaining({ code: "no-pending-mode" }),
      state: done,
    });
  });

  it("outlives its place in the config", () => {
    expect(completeMode(loadGame({ diceSets: luckyDice.diceSets }), viaJson(state), "roll-1").rewards).toEqual({
      coins: 115,
    });
  });

  it.each([
    ["roll-2", undefined, "wrong-session"],
    ["roll-1", 5, "bad-payout"],
    ["roll-1", { coins: "5" }, "bad-payout"],
    ["roll-1", JSON.parse('{"__proto__": 5}'), "bad-payout"],
    ["roll-1", { coins: -1 }, "bad-amount"],
    ["roll-1", { coins: Number.NaN }, "bad-amount"],
    ["roll-1", { coins: 2 ** 52 }, "bad-amount"],
  ])("stays pending after %s with the payout %j", (id, payout, code) => {
    expect(completeMode(game, state, id, payout)).toEqual({ error: expect.objectContaining({ code }), state });
  });
});

it.each(["missing", "constructor"])("reports that the mode %s has no handler", (modeKey) => {
  expect(launchMode({ other: () => 1 }, { modeKey }).error).toMatchObject({
    code: "no-handler",
    message: expect.stringContaining(modeKey),
  });
});

describe("maxPayout", () => {
  const config = withModes([{ modeKey: "heist", payout: { coins: 5 }, maxPayout: { gems: "10 * dice_count" } }]);
  const { state, rollSessionId } = play(config, [2, 3], { request: { multiplier: 2 } });

  it.each([
    [{ gems: 20 }, { gems: 40 }],
    [undefined, { coins: 10 }],
    [{ gems: 21 }, "bad-payout"],
    [{ coins: 1 }, "bad-payout"],
  ])("completes with %j as %j", (payout, expected) => {
    const { rewards, error } = completeMode(loadGame(config), viaJson(state), rollSessionId, payout);
    expect(rewards ?? error.code).toEqual(expected);
  });

  it("may not draw", () => {
    expect(() => loadGame(withModes([{ modeKey: "heist", maxPayout: { coins: uniformInt(1, 2) } }]))).toThrow(/draw/);
  });
});
