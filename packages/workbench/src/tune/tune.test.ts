import { exactOdds, sessionOdds } from "@dice/analysis";
import { loadGame } from "@dice/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exampleConfig, exampleGame, lucky, oneRule, toContinuous, toTooLarge } from "../../test/games";
import { tune } from "./tune";

const WEIGHT = "luckyCandidates[0].weight";
const PAYOUT = "targets[0].modes[0].payout.coins";
const rtp = (vary, target, more = {}) => ({ vary, measure: "rtp", target, ...more });
const hit = (field, target, more = {}) => ({ vary: `rules[0].matcher.${field}`, measure: "hit", target, ...more });

test("a weight is solved to its plainest value, and the game is left as it was", () => {
  const game = lucky();
  const before = JSON.stringify(game.config);
  // (280 + (50 w + 80) / (w + 1)) / 360 = 0.95
  expect(tune(game, rtp(WEIGHT, 0.95))).toMatchObject({ status: "solved", value: 1.5, error: 0, steps: null });
  expect(JSON.stringify(game.config)).toBe(before);
});

test("any reachable chance of a result is met, as the odds of the edited config confirm", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 270 }), (tenThousandths) => {
      const target = tenThousandths / 1e4;
      const { status, value, achieved } = tune(lucky(), { vary: WEIGHT, measure: "rocket", target });
      const edited = lucky((config) => Object.assign(config.luckyCandidates[0], { weight: value }));
      expect(status).toBe("solved");
      expect(exactOdds(edited).results.rocket.probability).toBe(achieved);
      expect(achieved).toBeCloseTo(target, 7);
    }),
    { seed: 7, numRuns: 10 },
  );
});

test("a target past what a weight can do is out of reach, however near", () => {
  const top = tune(lucky(), rtp(WEIGHT, 1.001));
  expect(top).toMatchObject({ status: "out-of-reach", value: 0, achieved: 1 });
  expect(top.searched.figures[0]).toBeCloseTo(330 / 360, 5);
  expect(top.searched.count).toBeLessThan(16);
  expect(tune(lucky(), rtp(WEIGHT, 1.001, { tolerance: 0.002 })).status).toBe("solved");
});

test("an amount that rounds down gets the nearer whole step, and both steps are told", () => {
  const tuning = tune(lucky(), rtp(PAYOUT, 0.951));
  expect(tuning).toMatchObject({ status: "solved", value: 45, steps: [{ value: 44 }, { value: 45 }] });
  expect(tuning.error).toBeCloseTo(342.5 / 360 - 0.951, 12);
});

test("a threshold stays whole, and a target in a wide gap is not called solved", () => {
  const game = oneRule({ matcherType: "NumberSumRange", minSum: 7 });
  expect(tune(game, hit("minSum", 1 / 6))).toMatchObject({ status: "solved", value: 10 });
  expect(tune(game, hit("minSum", 0.2))).toMatchObject({
    status: "between-steps",
    value: 10,
    steps: [{ value: 9 }, { value: 10 }],
  });
});

test("`whole`, `min` and `max` are kept to", () => {
  expect(tune(lucky(), rtp(WEIGHT, 0.945, { whole: true }))).toMatchObject({ status: "solved", value: 2 });
  expect(tune(lucky(), rtp(WEIGHT, 0.95, { min: 2, max: 5 }))).toMatchObject({ status: "out-of-reach", value: 2 });
});

test("a peak between the scan's steps is found, and the figure is said to turn", () => {
  const game = oneRule({ matcherType: "Condition", condition: "number_sum == 45" }, 4);
  const peak = exactOdds(oneRule({ matcherType: "NumberSumRange", minSum: 14, maxSum: 14 }, 4)).rules.hit.probability;
  expect(tune(game, hit("condition#1", peak, { whole: true }))).toMatchObject({
    status: "solved",
    written: "number_sum == 14",
    searched: { monotonic: false },
  });
  expect(tune(game, hit("condition#1", 0.5, { whole: true }))).toMatchObject({ status: "out-of-reach", value: 14 });
});

test("a smooth peak: the weight of a face, for exactly one of it", () => {
  const faces = [{ key: "a", weight: 0.05 }, "b"];
  const game = oneRule({ matcherType: "FaceCount", faceKey: "a", requiredCount: 1 }, 2, {
    diceSets: [{ diceSetId: "main", diceCount: 2, faces }],
  });
  const aim = (target) => tune(game, { vary: "diceSets[0].faces[0].weight", measure: "hit", target });
  expect(aim(0.5)).toMatchObject({ status: "solved", value: 1 });
  expect(aim(0.51)).toMatchObject({ status: "out-of-reach", achieved: expect.closeTo(0.5, 6) });
});

test("a pity threshold is solved against the long-run odds", () => {
  const vary = "hard_pity";
  const target = 0.006 / (1 - 0.994 ** 40);
  const tuning = tune(exampleGame("gacha-banner.yaml"), { vary, measure: "five_star", target });
  expect(tuning).toMatchObject({ status: "solved", value: 40, written: 40 });
});

test("a value that makes rolls fail is no answer", () => {
  const game = lucky((config) => Object.assign(config.defaultReward, { amount: "number_sum - 0" }));
  // Past 2, a roll of 2 and a clover would pay less than nothing.
  const tuning = tune(game, rtp("defaultReward.amount#1", 0.3));
  expect(tuning.status).toBe("out-of-reach");
  expect(tuning.searched.values[1]).toBeCloseTo(2, 5);
});

test("the scan stops where the states grow too many, and says so", () => {
  const game = lucky((config) => Object.assign(config.luckyCandidates[1], { cooldownRule: { rolls: 3 } }));
  const { status, searched } = tune(game, rtp("luckyCandidates[1].cooldownRule.rolls", 0.5));
  expect([status, searched.cutShort]).toEqual(["out-of-reach", true]);
});

test("a default, a number in quotes, another letter case, a level and an input all work", () => {
  const config = exampleConfig("lucky-dice.json");
  delete config.luckyCandidates[0].weight;
  config.luckyCandidates[1].minLevel = 5;
  config.inputs = { prize: "required" };
  config.targets[0].modes[0].payout.coins = "50";
  config.targets[1].modes[0].payout.coins = "input_prize";
  const request = { playerLevel: 5, inputs: { prize: 80 } };
  const game = loadGame(config);
  expect(tune(game, rtp("LuckyCandidates[0].Weight", 0.95, { request }))).toMatchObject({ path: WEIGHT, value: 1.5 });
  expect(tune(game, rtp(PAYOUT, 0.95, { request })).written).toBe("44");
  expect(() => tune(game, rtp(WEIGHT, 0.95))).toThrow(/playerLevel/);
});

test.each([
  [rtp("luckyCandidates[2].weight", 0.9), /has 2 entries/],
  [rtp("luckyCandidates[0].wieght", 0.9), /weight/],
  [rtp("luckyCandidates[0].enabled", 0.9), /not a number/],
  [rtp("diceSets[0].faces[0]", 0.9), /is a name/],
  [rtp("defaultReward.amount", 0.9), /'defaultReward.amount#1' for 1/],
  [rtp("__proto__.x", 0.9), /There is no __proto__/],
  [rtp(WEIGHT, 0.9, { min: 3, max: 2 }), /no value to try/],
  [{ vary: WEIGHT, measure: "rokcet", target: 0.1 }, /rocket/],
  [{ vary: WEIGHT, measure: "rocket", target: 2 }, /2%/],
])("%j is refused with its cause", (options, cause) => {
  expect(() => tune(lucky(), options)).toThrow(cause);
});

test("a game without exact odds, or without a cost, is refused", () => {
  expect(() => tune(lucky(toContinuous), rtp(WEIGHT, 0.95))).toThrow(/continuous/);
  expect(() => tune(lucky(toTooLarge), rtp(WEIGHT, 0.95))).toThrow(/Too large/);
  expect(() =>
    tune(
      lucky((config) => delete config.cost),
      rtp(WEIGHT, 0.95),
    ),
  ).toThrow(/no cost/);
});

test("a game's extensions must be given", () => {
  const extensions = { matchers: [{ type: "Always", reads: [], compile: () => () => true }] };
  const config = exampleConfig("lucky-dice.json", ({ rules }) =>
    Object.assign(rules[2], { matcher: { matcherType: "Always" } }),
  );
  const game = loadGame(config, extensions);
  expect(tune(game, rtp(WEIGHT, 0.95, { extensions })).value).toBe(1.5);
  expect(() => tune(game, rtp(WEIGHT, 0.95))).toThrow(/Always/);
});

describe("a whole game is tuned", () => {
  const MISS = "diceSets[2].faces[2].weight";
  const deluxe = (miss = 2) =>
    exampleGame("lucky-dice-deluxe.yaml", (config) => Object.assign(config.diceSets[2].faces[2], { weight: miss }));

  test.each([
    ["perRound:next_door", undefined],
    ["perRound:slap", ({ choices }) => choices.slap.perRound],
    ["rules.slap_landed.perRound", ({ rules }) => rules.slap_landed.perRound],
    ["choice:take", ({ choices }) => choices.take.probability],
    ["steps", ({ steps }) => steps.mean],
    ["stdDev:coins", ({ rewards }) => rewards.coins.stdDev],
    ["rtpBestStakes", ({ rtpBestStakes }) => rtpBestStakes.value],
  ])("for %s", (measure, read) => {
    const target = read?.(exactOdds(deluxe(1.9))) ?? 0.5;
    const { status, value } = tune(deluxe(), { vary: MISS, measure, target, min: 1.8, max: 2 });
    expect(status).toBe(read ? "solved" : "out-of-reach");
    if (read) expect(value).toBeCloseTo(1.9, 3);
  });

  test("for the play that is asked for", () => {
    const target = exactOdds(deluxe(1.25), { play: "random" }).rtp.value;
    expect(tune(deluxe(), rtp(MISS, target, { play: "random" })).value).toBe(1.25);
  });

  test("for a wait, and for a guarantee", () => {
    const banner = exampleGame("gacha-banner.yaml");
    const vary = "hard_pity";
    expect(tune(banner, { vary, measure: "wait.max:five_star", target: 60, whole: true }).written).toBe(60);
    // With a guarantee on the second pull, the first hits 0.6% of the time.
    expect(tune(banner, { vary, measure: "wait:five_star", target: 1.994, whole: true }).value).toBe(2);
  });

  test("for the share who go broke, and for the rounds to a goal", () => {
    const weighted = (weight) => lucky((config) => Object.assign(config.luckyCandidates[0], { weight }));
    const terms = { balance: 30, rounds: 20 };
    const broke = tune(lucky(), {
      vary: WEIGHT,
      measure: "broke",
      target: sessionOdds(weighted(3), terms).broke,
      ...terms,
    });
    expect(broke).toMatchObject({ status: "solved", value: 3, measure: "session.broke" });
    expect(broke.simulated).toBeUndefined();
    // Five wins at 1 in 6 take 30 rounds.
    const game = oneRule({ matcherType: "NumberSumRange", minSum: 7 });
    expect(tune(game, hit("minSum", 30, { measure: "rounds", until: "total_coins >= 5" })).value).toBe(10);
  });

  test("for a simulated session, as closely as its players can tell", () => {
    const terms = { balance: 30, rounds: 20, players: 2000 };
    const { status, value, achieved, simulated } = tune(lucky(), {
      vary: "cost.amount",
      measure: "balance",
      target: 121.5,
      ...terms,
    });
    expect([status, value, simulated.players]).toEqual(["solved", 5, 2000]);
    expect(achieved).toBe(
      sessionOdds(
        lucky((config) => Object.assign(config.cost, { amount: 5 })),
        terms,
      ).balance.mean,
    );
  });

  test("for a simulated session, with all its players at the values that it reports", () => {
    const terms = { balance: 30, rounds: 20, players: 2000 };
    const meanAt = (amount) =>
      sessionOdds(
        lucky((config) => Object.assign(config.cost, { amount })),
        terms,
      ).balance.mean;
    const between = tune(lucky(), { vary: "cost.amount", measure: "balance", target: 131, whole: true, ...terms });
    expect(between.steps).toEqual([4, 5].map((value) => ({ value, achieved: meanAt(value) })));
    const beyond = tune(lucky(), { vary: "cost.amount", measure: "balance", target: 1e4, min: 2, ...terms });
    expect([beyond.status, beyond.achieved, beyond.simulated.players]).toEqual(["out-of-reach", meanAt(2), 2000]);
  });

  test.each([
    [{ measure: "broke", rounds: 9 }, /needs --balance/],
    [{ measure: "reached", rounds: 9 }, /needs --until/],
    [{ measure: "rtp", balance: 9 }, /figure of one round/],
    [{ measure: "rtpBestStakes" }, /Aim at rtp/],
    [{ measure: "wait.max:rocket" }, /no bound/],
    [{ measure: "perRound:rokcet" }, /perRound:rocket/],
  ])("but not for %j", (options, cause) => {
    expect(() => tune(lucky(), { vary: WEIGHT, target: 0.5, ...options })).toThrow(cause);
  });

  test("and a rule may have a figure's name", () => {
    const game = lucky((config) => Object.assign(config.rules[0], { ruleId: "steps" }));
    expect(["steps", "steps.mean"].map((measure) => tune(game, { vary: WEIGHT, measure, target: 1 }).measure)).toEqual([
      "rule:steps",
      "steps.mean",
    ]);
  });
});

test.for([
  [WEIGHT, 0.9312, "solved"],
  ["cost.amount", 0.3, "between-steps"],
])("a return that follows one curve in %s takes few solutions", ([vary, target, status]) => {
  const tuning = tune(lucky(), rtp(vary, target, { tolerance: 1e-6 }));
  expect(tuning.status).toBe(status);
  expect(tuning.searched.count).toBeLessThanOrEqual(8);
});
