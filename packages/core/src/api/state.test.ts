import { describe, expect, it } from "vitest";
import { action, CLOVERS, luckyDice, play, rule, when, withCandidates } from "../../test/games";
import { completeMode, initialState, loadGame, resolveFaces, stateProblems } from "../index";

const ROLLS = { n: [2, 3], c: [2, "clover"], L: CLOVERS };

/** Plays a roll for each letter, and gives the counter after each. Lucky Dice always picks its first candidate. */
function counts(config, letters, request = {}) {
  const game = loadGame(config);
  let state = initialState(game);
  return Array.from(letters, (letter) => {
    const result = resolveFaces(game, state, request, ROLLS[letter], { int: () => 0 });
    state = result.mode ? completeMode(game, result.state, result.rollSessionId).state : result.state;
    return state.counters.n;
  }).join("");
}

describe("a counter", () => {
  const clover = { ruleIds: ["normal_number_clover_bonus"] };
  it.each([
    [{}, "nnnnn", "12333"],
    [{ countOn: clover }, "cncLc", "11223"],
    [{ resetOn: clover }, "nncnL", "12012"],
    [{ countOn: clover, resetOn: clover }, "cc", "00"],
    [{ countOn: { ...clover, resultKeys: ["rocket"] } }, "nLc", "012"],
    [{ resetOn: { resultKeys: ["thief"] } }, "nL", "12"],
  ])("with %j counts %s as %s", (triggers, letters, values) => {
    expect(counts({ ...luckyDice, counters: [{ name: "n", max: 3, ...triggers }] }, letters)).toBe(values);
  });

  it("hears of a default result", () => {
    const counters = [{ name: "n", max: 3, resetOn: { resultKeys: ["rocket"] } }];
    expect(counts({ ...luckyDice, counters }, "nL", { triggerSource: "gift" })).toBe("10");
  });

  it("gives pity, which a natural win resets too", () => {
    const pity = rule("pity", when("counter_n >= 3"), [action("trigger_lucky_dice")], { priority: 90 });
    const counters = [{ name: "n", max: 3, resetOn: { resultKeys: ["rocket", "thief"] } }];
    expect(counts({ ...luckyDice, rules: [...luckyDice.rules, pity], counters }, "nnnnnnLnnnn")).toBe("12301201230");
  });
});

describe("a state", () => {
  const game = loadGame(luckyDice);

  it("of format version 1 plays on", () => {
    const stored = JSON.parse(
      '{"formatVersion":1,"revision":9,"rollCount":7,"counters":{},"cooldowns":{"rocket":{"roll":7,"at":null}},"pendingMode":{"targetKey":"slap_down","modeKey":"slap_down_normal","resultKey":"rocket","multiplier":2,"triggerSource":"normal_roll","rollSessionId":"roll-7","boost":1,"payout":{"coins":100}}}',
    );
    const { rewards, state } = completeMode(game, stored, "roll-7");
    expect(rewards).toEqual({ coins: 100 });
    expect(play(withCandidates({ cooldownRule: { rolls: 1 } }), CLOVERS, { state, draws: [0] })).toMatchObject({
      rollSessionId: "roll-8",
      mode: { resultKey: "thief" },
      state: { formatVersion: 1, revision: 11, rollCount: 8 },
    });
  });

  it("survives config edits", () => {
    const counters = [
      { name: "added", max: 5 },
      { name: "lowered", max: 4 },
    ];
    const state = { counters: { lowered: 9, removed: 7 }, cooldowns: { gone: { roll: 0, at: 5 } } };
    const config = { ...luckyDice, counters, defaultReward: { amount: "10 counter_lowered + counter_added" } };
    expect(play(config, [2, 3], { state })).toMatchObject({
      rewards: { coins: 40 },
      state: { counters: { added: 1, lowered: 4, removed: 7 }, cooldowns: state.cooldowns },
    });
  });

  it.each([
    [{ formatVersion: 2 }, "format-version", "state.formatVersion"],
    [{ formatVersion: undefined }, "bad-state", "state.formatVersion"],
    [{ revision: -1 }, "bad-state", "state.revision"],
    [{ rollCount: "3" }, "bad-state", "state.rollCount"],
    [{ counters: [] }, "bad-state", "state.counters"],
    [{ counters: { dry: null } }, "bad-state", "state.counters.dry"],
    [{ cooldowns: { rocket: 3 } }, "bad-state", "state.cooldowns.rocket"],
    [{ pendingMode: undefined }, "bad-state", "state.pendingMode"],
  ])("with %j is refused and handed back", (damage, code, path) => {
    const state = { ...initialState(game), ...damage };
    for (const result of [resolveFaces(game, state, {}, [2, 3]), completeMode(game, state, "roll-1")]) {
      expect(result.error).toMatchObject({ code, path });
      expect(result.state).toBe(state);
    }
  });

  it("is out of its recording's reach, and gives no copy a prototype", () => {
    const cooldowns = JSON.parse('{"gone": {"roll": 0, "at": 5}, "__proto__": {"roll": 0, "at": null}}');
    const { recording } = resolveFaces(game, { ...initialState(game), cooldowns }, {}, [2, 3]);
    cooldowns.gone.roll = 9;
    expect(recording.stateBefore.cooldowns).toStrictEqual({ gone: { roll: 0, at: 5 } });
  });

  it("has all its problems listed", () => {
    const pendingMode = { rollSessionId: "r", targetKey: "t", multiplier: 0, boost: 1, payout: { coins: 0.5 } };
    expect(stateProblems({ ...initialState(game), revision: null, pendingMode }).map(({ path }) => path)).toEqual([
      "state.revision",
      "state.pendingMode.modeKey",
      "state.pendingMode.multiplier",
      "state.pendingMode.payout.coins",
    ]);
  });
});
