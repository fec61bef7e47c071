import { describe, expect, test } from "vitest";
import { gameOf, pityGame } from "../../../test/games";
import { fixture, goTo, grant } from "../../../test/whole-games";
import { exactOdds, sessionOdds } from "../..";

const near = (value, digits = 8) => expect.closeTo(value, digits);
const cost = { resource: "coins", amount: 1 };
const evenMoney = (faces) =>
  gameOf({ faces, cost, rules: [{ ruleId: "win", when: "number_sum == 1", actions: [grant(2)] }] });
const album = (size) =>
  gameOf({
    diceSets: [
      {
        diceSetId: "pack",
        diceCount: 1,
        collect: true,
        faces: Array.from({ length: size }, (_, index) => `s${index}`),
      },
    ],
    rules: [],
  });
const harmonic = (count) => Array.from({ length: count }, (_, index) => 1 / (index + 1)).reduce((a, b) => a + b);

describe("an exact session", () => {
  test("is the gambler's ruin", () => {
    expect(sessionOdds(evenMoney([1, 2]), { balance: 3, until: "balance >= 10" })).toMatchObject({
      method: "exact",
      broke: near(0.7),
      reached: near(0.3),
      rounds: { mean: near(21, 6) },
      balance: { mean: near(3), p5: 0, p50: 0, p95: 10 },
    });
    expect(sessionOdds(evenMoney([1, 2, 3]), { balance: 5 })).toMatchObject({
      broke: near(1),
      rounds: { mean: near(15, 6) },
    });
  });

  test("judges the goal, then the rounds, then the funds", () => {
    const losing = evenMoney([2]);
    expect(sessionOdds(losing, { balance: 2, rounds: 2, until: "balance == 0" })).toMatchObject({
      reached: 1,
      broke: 0,
    });
    expect(sessionOdds(losing, { balance: 2, rounds: 2 })).toMatchObject({ reached: 0, broke: 0 });
    expect(sessionOdds(losing, { balance: 2, rounds: 3 })).toMatchObject({ broke: 1, rounds: { mean: 2 } });
  });

  test("plays loops to their end", () => {
    const game = fixture("craps");
    const { amount } = game.config.cost;
    expect(sessionOdds(game, { balance: 100 * amount, rounds: 50 }).balance.mean).toEqual(
      near(amount * (100 - (50 * 7) / 495), 6),
    );
  });

  test("until a first prize is the wait for it", () => {
    const { rounds, balance } = sessionOdds(pityGame(9), { until: "total_coins > 0" });
    const { mean, p50, p95 } = exactOdds(pityGame(9), { wait: "win" }).wait;
    expect([rounds, balance]).toMatchObject([{ mean: near(mean), p50, p95 }, null]);
  });

  test("closes a choice that cannot be paid for", () => {
    const choices = [{ choiceId: "pass" }, { choiceId: "buy", cost: 5, actions: [grant(50)] }];
    const game = gameOf({
      cost,
      rules: [{ ruleId: "r", actions: [goTo("shop")] }],
      phases: [{ phaseId: "shop", choices }],
    });
    expect([5, 6].map((balance) => sessionOdds(game, { balance, rounds: 1 }).balance.mean)).toEqual([
      near(4),
      near(50),
    ]);
  });

  test("fills a small album", () => {
    expect(sessionOdds(album(6), { until: "owned_pack == 6" })).toMatchObject({
      method: "exact",
      rounds: { mean: near(14.7, 6) },
    });
  });
});

describe("a simulated session", () => {
  const covers = ([low, high], value) => low <= value && value <= high;

  test("fills an album of 135, and says that it is simulated", () => {
    const { method, reached, ci95 } = sessionOdds(album(135), { until: "owned_pack == 135", players: 300 });
    expect([method, reached, covers(ci95.rounds, 135 * harmonic(135))]).toEqual(["simulated", 1, true]);
  });

  test("covers the exact figures about 95% of the time", () => {
    const [game, terms] = [fixture("box"), { balance: 30, rounds: 12 }];
    const { method, broke, balance } = sessionOdds(game, terms);
    const runs = Array.from({ length: 200 }, (_, seed) => sessionOdds(game, { ...terms, players: 200, seed }).ci95);
    expect(method).toBe("exact");
    for (const hits of [
      runs.filter((run) => covers(run.broke, broke)),
      runs.filter((run) => covers(run.balance, balance.mean)),
    ]) {
      expect(hits.length).toBeGreaterThan(180);
      expect(hits.length).toBeLessThan(200);
    }
  });
});

test.each([
  [{}, /Nothing would end this session/],
  [{ balance: -1 }, /The balance must be a whole number/],
  [{ until: "total_coin > 1" }, /total_coins/],
  [{ until: "balance > 1" }, /reads the balance, so give one/],
])("the session %j is refused", (terms, message) => {
  expect(() => sessionOdds(evenMoney([1, 2]), terms)).toThrow(message);
});

test("a session that takes its rounds from the solved game agrees with one that follows them", () => {
  const game = gameOf({
    faces: [1, 2, 3],
    cost: { resource: "coins", amount: 3 },
    counters: [{ name: "pot", max: 8, scope: "round", public: true }],
    rules: [
      { ruleId: "bust", when: "number_sum == 1" },
      { ruleId: "safe", add: { pot: "number_sum" }, grant: "counter_pot == 0", goTo: "ask" },
    ],
    phases: [
      {
        phaseId: "ask",
        choices: [
          { choiceId: "bank", grant: "counter_pot" },
          { choiceId: "roll", goTo: "start" },
        ],
      },
    ],
  });
  const terms = { balance: 7, rounds: 12, until: "total_coins >= 30" };
  // Only best play is solved first, and here it banks from 5 on.
  const listed = sessionOdds(game, { ...terms, play: "best" });
  const followed = sessionOdds(game, { ...terms, play: ({ counters }) => (counters.pot >= 5 ? "bank" : "roll") });
  expect(listed).toMatchObject({
    method: "exact",
    broke: near(followed.broke, 12),
    reached: near(followed.reached, 12),
    balance: { mean: near(followed.balance.mean, 10) },
    paid: { coins: { mean: near(followed.paid.coins.mean, 10) } },
  });
});
