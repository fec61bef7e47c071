import { describe, expect, it } from "vitest";
import { CLOVERS, play, withCandidates } from "../../../test/games";
import { completeMode } from "../../index";

const COOLING = { cooldowns: { rocket: { roll: 0, at: null } } };

describe("the pool", () => {
  it.each([
    [{ minLevel: 3 }, {}, { playerLevel: 3 }, "rocket thief"],
    [{ minLevel: 3 }, {}, { playerLevel: 2 }, "thief"],
    [{ sourceFilter: [] }, {}, { triggerSource: "gift" }, "rocket"],
    [{ sourceFilter: null }, { sourceFilter: ["ad", "gift"] }, { triggerSource: "gift" }, "rocket thief"],
    [{ tutorial: "only" }, { tutorial: "never" }, {}, "thief"],
    [{ tutorial: "never" }, {}, { isTutorial: true }, "thief"],
    [{}, { tutorial: "only" }, { isTutorial: true }, "thief"],
    [{}, { tutorial: "only", enabled: false }, { isTutorial: true }, "rocket"],
    [{ weight: 0 }, {}, {}, "thief"],
    [{}, { weight: "1 - clover_count" }, {}, "rocket"],
  ])("of %j and %j for %j is %s", (rocket, thief, request, pool) => {
    const { trace } = play(withCandidates(rocket, thief), CLOVERS, { request, draws: [0] });
    expect(trace.luckyDiceFilteredCandidates.join(" ")).toBe(pool);
    expect(trace.luckyDiceSelectedResultKey).toBe(pool.split(" ")[0]);
    expect(trace.luckyDiceFilters.map(({ filterType }) => filterType)).toEqual([
      "Enabled",
      "Progress",
      "Source",
      "Cooldown",
      "Tutorial",
    ]);
  });

  it.each([
    [0, "rocket"],
    [4, "rocket"],
    [5, "thief"],
    [24, "thief"],
  ])("gives draw %d of weights 0.5 and 2 to %s", (draw, resultKey) => {
    expect(
      play(withCandidates({ weight: 0.5 }, { weight: "clover_count" }), CLOVERS, { draws: [draw] }).trace,
    ).toMatchObject({
      luckyDiceSelectedResultKey: resultKey,
      luckyDiceDraw: draw,
      luckyDiceWeights: [
        { resultKey: "rocket", weight: 0.5, from: 0, to: 5 },
        { resultKey: "thief", weight: 2, from: 5, to: 25 },
      ],
    });
  });

  it.each([
    ["player_level / player_level", "division-by-zero"],
    ["player_level + 1e16", "bad-weight"],
  ])("fails the roll on the weight %s at level 0, and names it", (weight, code) => {
    const { error } = play(withCandidates({ enabled: false }, { weight }), CLOVERS, { request: { playerLevel: 0 } });
    expect(error).toMatchObject({ code, path: "luckyCandidates[1].weight" });
  });

  it("does not ask the weight of a candidate that was filtered out", () => {
    expect(play(withCandidates({}, { weight: "1/0", enabled: false }), CLOVERS, { draws: [0] }).outcome).toBe("mode");
  });
});

it.each([
  [{ sourceFilter: ["gift"] }, "default_result"],
  [{ cooldownRule: { rolls: 5 } }, "default_result"],
  [{ tutorial: "only" }, "default_result"],
  [{ weight: 0 }, "default_result"],
  [{ weight: 0, resultSlotCount: "number_sum" }, "normal_reward"],
  [{ enabled: false }, "normal_reward"],
  [{ minLevel: 2 }, "normal_reward"],
  [{ weight: 0, isDefault: false }, "normal_reward"],
])("falls back, without a draw, from an empty pool and a default of %j to %s", (rocket, fallback) => {
  const result = play(withCandidates(rocket, { enabled: false }), CLOVERS, {
    request: { playerLevel: 1 },
    state: COOLING,
  });
  expect(result.trace.luckyDiceFallbackType).toBe(fallback);
  expect([result.mode?.resultKey, result.rewards]).toEqual(
    fallback === "default_result" ? ["rocket", {}] : [undefined, { coins: 1 }],
  );
  expect(result.state.cooldowns).toEqual(COOLING.cooldowns);
});

it.each([
  ["clover_count + 0.9", {}, { slots: { resultKey: "thief", slotCount: 2 } }],
  ["50 * clover_count * 1.15", {}, { slots: { slotCount: 115 } }],
  ["500 * clover_count", {}, { slots: { slotCount: 1000 } }],
  ["500 * clover_count + 1", {}, { error: { code: "limit", path: "luckyCandidates[1].resultSlotCount" } }],
  ["number_sum + 0.9", {}, { slots: { resultKey: "rocket" }, trace: { luckyDiceFallbackType: "default_result" } }],
  [
    "number_sum",
    { isDefault: false },
    { slots: null, outcome: "reward", trace: { luckyDiceFallbackType: "normal_reward" } },
  ],
  ["1 / number_sum", {}, { error: { code: "division-by-zero" } }],
])("shows %s slots, with a default of %j", (resultSlotCount, rocket, expected) => {
  expect(play(withCandidates(rocket, { resultSlotCount }), CLOVERS, { draws: [1] })).toMatchObject(expected);
});

it.each([
  [{ rolls: 2 }, [0, 0, 0, 0, 0], "rocket thief thief rocket thief"],
  [{ rolls: 0 }, [0, 0], "rocket rocket"],
  [{ seconds: 1.1 }, [5000, 5000, 6099, 6100, 7199], "rocket thief thief rocket thief"],
])("keeps a result out for %j", (cooldownRule, times, results) => {
  let state = {};
  const picked = times.map((now) => {
    const result = play(withCandidates({ cooldownRule }), CLOVERS, { draws: [0], request: { now }, state });
    state = completeMode(result.game, result.state, result.rollSessionId).state;
    return result.mode.resultKey;
  });
  expect(picked.join(" ")).toBe(results);
});
