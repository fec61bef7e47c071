import { readFileSync } from "node:fs";
import { initialState, loadGame, roll } from "@dice/core";
import { seededRandom } from "@dice/random";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyConfig, anyRequest, CUSTOM_MATCHERS } from "../../../core/test/random-configs";
import { figuresOf, finish, happenings } from "../../test/by-roll";
import { always, chance, gameOf, luckyDice, pay, pityGame, rule, shows, when } from "../../test/games";
import { exactOdds, mergeShards, playerSeed, simulate, simulateInSlices } from "..";
import { simulateOnThreads } from "../node";

/** Checks a simulation against the same rolls, made one by one with `roll`. */
function expectSameAsRoll(game, options) {
  const { rolls, seed, rollsPerPlayer = rolls, request = {}, secondsPerRoll } = options;
  const played = [];
  let [state, random] = [];
  for (let index = 0; index < rolls; index++) {
    if (index % rollsPerPlayer === 0)
      [state, random] = [initialState(game), seededRandom(playerSeed(seed, index / rollsPerPlayer))];
    const result = roll(
      game,
      state,
      secondsPerRoll ? { ...request, now: index * secondsPerRoll * 1000 } : request,
      random,
    );
    const finished = finish(game, result);
    state = finished.state;
    played.push({ events: happenings(game, result), paid: finished.paid, cost: result.cost?.amount ?? 0 });
  }
  function tallyOf(hits) {
    let [dry, longestDry] = [0, 0];
    played.forEach((one, index) => {
      dry = hits(one) ? 0 : index % rollsPerPlayer === 0 ? 1 : dry + 1;
      longestDry = Math.max(longestDry, dry);
    });
    return { count: played.filter(hits).length, longestDry };
  }
  const simulation = simulate(game, options);
  for (const [key, { count, longestDry }] of figuresOf(simulation)) {
    expect({ key, count, longestDry }).toEqual({ key, ...tallyOf(({ events }) => events.includes(key)) });
  }
  for (const resource of ["coins", "gems"]) {
    const amounts = played.map(({ paid }) => paid[resource] ?? 0);
    const total = amounts.reduce((a, b) => a + b);
    if (total === 0) expect(simulation.rewards[resource]?.total ?? "0").toBe("0");
    else {
      const stdDev = Math.sqrt(amounts.reduce((sum, amount) => sum + (amount - total / rolls) ** 2, 0) / rolls);
      const expected = {
        total: String(total),
        max: Math.max(...amounts),
        stdDev: expect.closeTo(stdDev, 5),
        ...tallyOf(({ paid }) => paid[resource] > 0),
      };
      expect(simulation.rewards[resource]).toMatchObject(expected);
      for (const { amount, upTo = amount, count } of simulation.rewards[resource].distribution) {
        expect(amounts.filter((paid) => paid >= amount && paid <= upTo).length).toBe(count);
      }
    }
  }
  expect(simulation.cost?.total ?? "0").toBe(String(played.reduce((sum, { cost }) => sum + cost, 0)));
}

describe("tallies equal those of roll on the same stream", () => {
  test("random configs", () => {
    const job = anyConfig({ custom: true }).chain((config) =>
      fc.tuple(fc.constant(config), anyRequest(config), fc.constantFrom(1, 7, 100, undefined)),
    );
    const property = fc.property(job, fc.nat(), ([config, request, rollsPerPlayer], seed) =>
      expectSameAsRoll(loadGame(config, CUSTOM_MATCHERS), { rolls: 250, seed, request, rollsPerPlayer }),
    );
    fc.assert(property, { seed: 5, numRuns: 100 });
  });

  test("random configs, for long enough that rounds come again and streaks are leapt through", () => {
    const job = anyConfig().chain((config) => fc.tuple(fc.constant(config), anyRequest(config)));
    const property = fc.property(job, fc.nat(), ([config, request], seed) =>
      expectSameAsRoll(loadGame(config), { rolls: 6000, seed, request }),
    );
    fc.assert(property, { seed: 6, numRuns: 12 });
  });

  test("a cooldown in seconds, also across rolls that fail", () => {
    const config = luckyDice();
    config.rules[0].matcher = shows("clover");
    config.luckyCandidates[1].cooldownRule = { seconds: 10 };
    config.defaultReward.amount = "12 / (number_sum - 4)";
    expectSameAsRoll(loadGame(config), { rolls: 3000, seed: "pace", secondsPerRoll: 1.5 });
  });

  test("continuous draws, with more amounts than the histogram lists", () => {
    const game = gameOf({
      rules: [
        rule("any", shows(1), [pay(3)]),
        rule("wide", always, [pay({ type: "saturn:uniform", min: 1, max: 1e6 })]),
      ],
    });
    expectSameAsRoll(game, { rolls: 4000, seed: "wide" });
    expect(simulate(game, { rolls: 4000, seed: "wide" }).rewards.coins.distribution.length).toBeLessThan(400);
  });

  test("rules that read the order, with state", () => {
    const ordered = (comboKey) => ({ matcherType: "ExactCombo", comboKey, useOrderedKey: true });
    const rules = [rule("up", ordered("1_2"), [pay("1 + counter_n")]), rule("down", ordered("2_1"), [pay(9, "gems")])];
    const counters = [{ name: "n", max: 4, resetOn: { ruleIds: ["down"] } }];
    for (const weight of [2, 1000])
      expectSameAsRoll(
        gameOf({ diceCount: 2, faces: [1, 2, 3].map((key) => ({ key, weight: weight + key })), rules, counters }),
        { rolls: 2000, seed: "order" },
      );
  });

  test("rounds that sometimes run past the most steps, two thirds of which draw nothing", () => {
    const game = gameOf({
      faces: [1, { key: 2, weight: 30_000 }],
      rules: [
        { ruleId: "out", when: "number_sum == 1", grant: 1 },
        { ruleId: "on", grant: 1, goTo: "a" },
      ],
      phases: [
        { phaseId: "a", rules: [{ ruleId: "a", goTo: "b" }] },
        { phaseId: "b", rules: [{ ruleId: "b", goTo: "start" }] },
      ],
    });
    const random = seededRandom(1);
    const results = Array.from({ length: 12 }, () => roll(game, initialState(game), {}, random));
    const { outcomes, rewards } = simulate(game, { rolls: 12, seed: 1 });
    expect(outcomes.error.count).toBeGreaterThan(0);
    expect([outcomes.error.count, rewards.coins.total]).toEqual([
      results.filter(({ error }) => error).length,
      String(results.reduce((sum, result) => sum + (result.rewards.coins ?? 0), 0)),
    ]);
  });

  test("more states than there is room to remember", () => {
    const game = pityGame(210_000, 0);
    const { rules } = simulate(game, { rolls: 420_010, seed: 1 });
    expect(rules.win).toMatchObject({ count: 2, longestDry: 210_000 });
  });

  test("dice with too many combinations to remember", () => {
    const faces = Array.from({ length: 50 }, (_, index) => index);
    expectSameAsRoll(
      gameOf({ diceCount: 30, faces, rules: [rule("high", when("number_sum > 750"), [pay("number_max")])] }),
      { rolls: 500, seed: "many" },
    );
  });
});

describe("about 95% of the intervals cover the long-run odds", () => {
  test.each([
    ["without state", loadGame(luckyDice()), "normal_clover_clover_lucky_dice", undefined],
    ["with pity", pityGame(9), "win", undefined],
    ["with pity and many players", pityGame(3), "win", 500],
  ])("%s", (_, game, ruleId, rollsPerPlayer) => {
    const odds = exactOdds(game);
    const runs = Array.from({ length: 400 }, (_, seed) => simulate(game, { rolls: 10_000, seed, rollsPerPlayer }));
    const figures = [
      [odds.rules[ruleId].probability, (run) => run.rules[ruleId].ci95],
      [odds.rewards.coins.mean, (run) => run.rewards.coins.ci95],
      [odds.rtp.value, (run) => run.rtp.ci95],
    ];
    for (const [truth, intervalOf] of figures) {
      // 400 trials at 95% fall within 3 standard deviations of it, 91.7% to 98.3%.
      const share = runs.map(intervalOf).filter(([low, high]) => low <= truth && truth <= high).length / runs.length;
      expect(share).toBeGreaterThan(0.917);
      expect(share).toBeLessThan(0.983);
    }
  });

  test.each([5, 10])("a jackpot that comes about %d times in a run", (times) => {
    const game = gameOf({
      rules: [rule("jackpot", when(chance(times / 1000)), [pay(5000)]), rule("rest", shows(1), [pay(6)])],
    });
    const { mean } = exactOdds(game).rewards.coins;
    const intervals = Array.from(
      { length: 400 },
      (_, seed) => simulate(game, { rolls: 1000, seed }).rewards.coins.ci95,
    );
    expect(intervals.filter(([low, high]) => low <= mean && mean <= high).length / 400).toBeGreaterThan(0.945);
  });

  test("something that never came still has an interval", () => {
    const { ci95 } = simulate(gameOf({ rules: [rule("never", when("1 > 2"))] }), { rolls: 1000, seed: 1 }).rules.never;
    expect(ci95).toEqual([0, expect.closeTo(0.0038, 4)]);
  });
});

test("totals stay exact past 2^53", () => {
  const { coins } = simulate(gameOf({ rules: [rule("all", always, [pay(2 ** 53 - 1)])] }), {
    rolls: 1001,
    seed: 1,
  }).rewards;
  expect(coins).toMatchObject({ total: String((2n ** 53n - 1n) * 1001n), mean: 2 ** 53 - 1, stdDev: 0 });
});

test("stopping early gives what was played, marked partial", () => {
  const game = pityGame(9);
  const slices = simulateInSlices(game, { rolls: 1e12, seed: "stop" });
  const { done } = slices.next().value;
  const { value } = slices.next(true);
  expect(value).toMatchObject({ partial: true, rolls: done });
  expect(value.rules.win.count).toBe(simulate(game, { rolls: done, seed: "stop" }).rules.win.count);
});

describe("any division of a job gives one result", () => {
  const game = gameOf({
    rules: [
      rule("rare", when(["counter_dry >= 25", "number_sum == 2"]), [
        pay({ type: "dice:uniform_int", min: 1, max: 1e5 }, "gems"),
      ]),
      rule("six", shows(6), [pay(7)]),
      rule("wide", shows(3), [pay({ type: "saturn:uniform", min: 0, max: 1e5 })]),
    ],
    counters: [{ name: "dry", max: 30, resetOn: { ruleIds: ["six"] } }],
    cost: { resource: "coins", amount: 2 },
  });
  const job = { rolls: 50_001, seed: "split", rollsPerPlayer: 700 };
  const whole = JSON.stringify(simulate(game, job));
  const shardOf = (index, count, changes = {}) =>
    JSON.parse(JSON.stringify(simulate(game, { ...job, shard: { index, count }, ...changes })));

  test("threads", async () => {
    expect(JSON.stringify(await simulateOnThreads(game, { ...job, threads: 3 }))).toBe(whole);
    expect(JSON.stringify(await simulateOnThreads(game, { ...job, threads: 1 }))).toBe(whole);
  });

  test("threads stop when they are told to", async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 0 && stop.abort();
    const simulation = await simulateOnThreads(game, {
      rolls: 1e13,
      seed: 1,
      threads: 2,
      signal: stop.signal,
      onProgress,
    });
    expect(simulation.partial).toBe(true);
    expect(simulation.outcomes.reward.count + simulation.outcomes.none.count).toBe(simulation.rolls);
  });

  test("threads are refused extensions that they cannot load", async () => {
    const custom = gameOf({ rules: [rule("even", { matcherType: "EvenSum" })] }, CUSTOM_MATCHERS);
    await expect(simulateOnThreads(custom, { ...job, threads: 2 })).rejects.toThrow(/extensionsModule/);
  });

  test.each([[[1]], [[3, 1, 2]], [[0, 1, 2]], [Array.from({ length: 40 }, (_, index) => index + 1)]])(
    "shards %j",
    (indexes) => {
      expect(JSON.stringify(mergeShards(indexes.map((index) => shardOf(index, indexes.length))))).toBe(whole);
    },
  );

  test("merging refuses shards that are missing, repeated, partial, foreign or damaged", () => {
    const [one, two] = [shardOf(1, 2), shardOf(2, 2)];
    const slices = simulateInSlices(game, { ...job, shard: { index: 2, count: 2 } });
    slices.next();
    const damaged = structuredClone(two);
    damaged.shard.totals.cost.total = "many";
    expect(() => mergeShards([one])).toThrow("Missing shards: 2/2.");
    expect(() => mergeShards([one, two, shardOf(0, 2)], ["a", "b", "c"])).toThrow("Shard 2/2 is repeated, in b and c.");
    expect(() => mergeShards([one, slices.next(true).value])).toThrow(/Input 2 is partial/);
    expect(() => mergeShards([one, shardOf(2, 2, { seed: "other" })])).toThrow(/its seed is "other"/);
    expect(() => mergeShards([one, shardOf(2, 2, { request: { multiplier: 2 } })])).toThrow(/its request is/);
    expect(() => mergeShards([one, shardOf(2, 3)])).toThrow(/its shards is 3/);
    expect(() => mergeShards([one, simulate(pityGame(2), { ...job, shard: { index: 2, count: 2 } })])).toThrow(
      /its configHash/,
    );
    expect(() => mergeShards([one, JSON.parse(whole)])).toThrow(/not the output of a simulation with --shard/);
    expect(() => mergeShards([one, damaged])).toThrow(/damaged at shard.totals.cost.total/);
    damaged.shard.totals.cost = two.shard.totals.cost;
    damaged.shard.totals.events[0][1].total += "0";
    expect(() => mergeShards([one, damaged])).toThrow("Input 2 is damaged: its counts do not add up.");
    expect(() => mergeShards([one, { shard: { ...two.shard, formatVersion: 2 } }])).toThrow(/it reads version 1/);
  });
});

test("shards of format version 1 still merge, and with those of this release", () => {
  const read = (name) =>
    JSON.parse(readFileSync(new URL(`../../fixtures/format-1/${name}.json`, import.meta.url), "utf8"));
  const game = loadGame(read("game"));
  const job = { rolls: 3000, seed: "kept", rollsPerPlayer: 500 };
  const whole = simulate(game, job);
  expect(whole.errors).not.toEqual([]);
  expect(mergeShards([read("shard-1"), read("shard-2")])).toEqual(whole);
  expect(mergeShards([read("shard-1"), simulate(game, { ...job, shard: { index: 2, count: 2 } })])).toEqual(whole);
});
