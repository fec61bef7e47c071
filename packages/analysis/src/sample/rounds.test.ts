import { choicesOf, choose, countersOf, endRound, initialState, loadGame, roll } from "@dice/core";
import { seededRandom } from "@dice/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyTinyGame, fixture, grant } from "../../test/whole-games";
import { bestChoice, exactOdds, mergeShards, simulate } from "..";
import { meanInterval } from "./intervals";

const covers = ([low, high], value) => low - 1e-9 <= value && value <= high + 1e-9;

test.each(["craps", "five-alike", "pig", "exploding", "risk", "box", "board"])(
  "simulating %s plays the rounds that roll and choose do with its seed",
  (name) => {
    const [game, random] = [fixture(name), seededRandom("same")];
    const totals = {};
    let [state, steps] = [initialState(game), 0];
    for (let round = 0; round < 500; ) {
      const result = state.round ? choose(game, state, bestChoice(game, state), random) : roll(game, state, {}, random);
      for (const [resource, amount] of Object.entries(result.rewards))
        totals[resource] = (totals[resource] ?? 0) + amount;
      [state, steps, round] = [result.state, steps + result.steps.length, round + (result.choice ? 0 : 1)];
    }
    const simulation = simulate(game, { rolls: 500, seed: "same" });
    expect(simulation.steps.mean).toBe(steps / 500);
    for (const [resource, total] of Object.entries(totals))
      expect(simulation.rewards[resource].total).toBe(String(total));
  },
);

test("random games with choices and failures play the rounds that roll and choose do", () => {
  const play = ({ options, counters, faces }) => options.at(counters.pot + (faces[0] === "1") > 0 ? -1 : 0).choiceId;
  let compared = 0;
  fc.sample(anyTinyGame, { seed: 8, numRuns: 120 }).forEach((config, seed) => {
    config.diceSets[0].diceCount = 1;
    config.phases[0].choices[0].select = false;
    config.phases[1].rules[0].actions.unshift(grant("6 / (left_bag - counter_pot)"));
    const game = loadGame(config);
    const random = seededRandom(seed);
    let [state, total, failures] = [initialState(game), 0, 0];
    for (let round = 0, calls = 0; round < 400; calls++) {
      if (calls > 10_000) return;
      const answer = state.round && {
        choiceId: play({ ...choicesOf(game, state), counters: countersOf(game, state) }),
      };
      const result = answer ? choose(game, state, answer, random) : roll(game, state, {}, random);
      state = result.error && answer ? endRound(game, state).state : result.state;
      total += result.rewards.coins ?? 0;
      failures += result.error ? 1 : 0;
      round += state.round ? 0 : 1;
    }
    const { rewards, outcomes } = simulate(game, { rolls: 400, seed, play });
    expect([rewards.coins?.total ?? "0", outcomes.error.count]).toEqual([String(total), failures]);
    compared += failures > 0 ? 1 : 0;
  });
  expect(compared).toBeGreaterThan(5);
});

test("simulated rounds cover the exact mean about 95% of the time", () => {
  let [runs, hits] = [0, 0];
  // A player who is trapped for good never shows the long run of all players.
  const games = fc
    .sample(anyTinyGame, { seed: 4, numRuns: 900 })
    .filter((config) => !JSON.stringify(config).includes('"zone","value"'));
  games.forEach((config, seed) => {
    const game = loadGame(config);
    const { mean, stdDev } = exactOdds(game, { play: "random", bestStakes: false }).rewards.coins;
    if (stdDev < 0.1) return;
    runs++;
    if (covers(simulate(game, { play: "random", rolls: 2000, seed }).rewards.coins.ci95, mean)) hits++;
  });
  expect(runs).toBeGreaterThan(100);
  expect(hits / runs).toBeGreaterThan(0.91);
  expect(hits / runs).toBeLessThan(0.995);
});

test("a simulated wait is a new player's", () => {
  const { wait } = simulate(fixture("box"), { rolls: 200_000, seed: 1, wait: "grand" });
  expect([covers(wait.ci95, 20.5), wait.longest, wait.p95]).toEqual([true, 40, expect.toBeOneOf([38, 39])]);
});

test("shards of a policy's rounds and waits add up to the whole, and another play's are refused", () => {
  const play = ({ counters }) => (counters.pot < 15 ? "push" : "bank");
  const job = { rolls: 20_000, rollsPerPlayer: 500, seed: 2, play, wait: "bank" };
  const shardOf = (index, more) => simulate(fixture("pig"), { ...job, ...more, shard: { index, count: 2 } });
  expect(mergeShards([shardOf(2), shardOf(1)])).toEqual(simulate(fixture("pig"), job));
  expect(() => mergeShards([shardOf(1), shardOf(2, { play: "random" })])).toThrow(/play/);
  const { shard } = shardOf(2);
  const without = { shard: { ...shard, totals: { ...shard.totals, waits: undefined } } };
  expect(() => mergeShards([shardOf(1), without])).toThrow("Input 2 is damaged");
  expect(() => mergeShards([{ shard: { ...shard, formatVersion: "1" } }])).toThrow('found "1"');
});

// The quantiles are from a table of Student's t.
test.each([
  [2, 12.706],
  [4, 3.182],
  [10, 2.262],
  [32, 2.04],
  [2e9, 1.96],
])("the mean of %d samples is %d standard errors wide on each side", (count, quantile) => {
  const [low, high] = meanInterval([
    [99, count / 2],
    [101, count / 2],
  ]);
  const width = (high - low) / 2 / Math.sqrt(1 / (count - 1));
  expect(Math.abs(width / quantile - 1)).toBeLessThan(0.0005);
});

test("where a first roll settles a player's fate, the interval is that of all players", () => {
  const runs = Array.from({ length: 40 }, (_, seed) => simulate(fixture("fate"), { rolls: 64_000, seed }).rtp.ci95);
  expect(runs.filter((ci95) => covers(ci95, 0.9)).length).toBeGreaterThan(35);
});
