import { expect, it } from "vitest";
import { action, grant, luckyDice, play, withActions } from "../../test/games";

const boost = (amount?) => action("add_multiplier", { amount });
const enter = action("enter_mode", { targetKey: "slap_down" });

it.each([
  ["the default reward", [grant()], 1, { coins: 5 }],
  ["the default amount in another resource", [grant(undefined, "gems")], 1, { gems: 5 }],
  ["an amount written as text", [grant("7")], 1, { coins: 7 }],
  ["a multiplier added afterwards", [grant(), boost()], 1, { coins: 10 }],
  [
    "multipliers that add up, times the request's",
    [boost(0.5), grant(10), boost(2), grant(1, "gems")],
    3,
    { coins: 105, gems: 10 },
  ],
  ["a sum that is rounded once", [grant(0.6), grant(0.6), grant(-0.1)], 1, { coins: 1 }],
  ["100 * 1.15", [grant("100 * 1.15")], 1, { coins: 115 }],
  ["100 boosted by 0.15", [grant(100), boost(0.15)], 1, { coins: 115 }],
  ["within 10^-9 of a whole number", [grant(1 - 0.9e-9)], 1, { coins: 1 }],
  ["just outside that", [grant(2 - 1.1e-9)], 1, { coins: 1 }],
  ["within 10^-13 of itself", [grant(1e8 - 0.9e-5)], 1, { coins: 1e8 }],
  ["just outside that", [grant(1e8 - 1.1e-5)], 1, { coins: 1e8 - 1 }],
  ["never more than 10^-3 away", [grant(1e12 - 2e-3)], 1, { coins: 1e12 - 1 }],
  ["the most that can be paid", [grant(2 ** 53 - 1)], 1, { coins: 2 ** 53 - 1 }],
])("pays %s", (_, actions, multiplier, rewards) => {
  const result = play(withActions(actions), [2, 3], { request: { multiplier } });
  expect([result.outcome, result.rewards]).toEqual(["reward", rewards]);
});

it.each([
  [[], {}],
  [[boost()], {}],
  [[grant(0.5)], { coins: 0 }],
  [[grant("0.3 - 0.1 - 0.2")], { coins: 0 }],
])('gives "none" for %j', (actions, rewards) => {
  const result = play(withActions(actions), [2, 3]);
  expect([result.outcome, result.rewards]).toEqual(["none", rewards]);
});

it.each([
  ["above 2^53 − 1", [grant(2 ** 53)]],
  ["above it once boosted", [grant(2 ** 52), boost()]],
  ["that is infinite", [grant(1e308), grant(1e308)]],
  ["below 0", [grant(-0.5)]],
  ["with a negative multiplier", [grant(5), boost(-2)]],
  ["of two negative factors", [grant(-5), boost(-2)]],
  ["with an infinite multiplier, which a state could not hold", [boost(1e308), boost(1e308)]],
  ["in a payout", [enter, boost(2 ** 52)]],
])("refuses an amount %s", (_, actions) => {
  expect(play(withActions(actions), [2, 3])).toMatchObject({ outcome: "error", error: { code: "bad-amount" } });
});

it("pays 1 coin and costs nothing where the config does not say", () => {
  expect(play({ diceSets: luckyDice.diceSets }, [2, 3])).toMatchObject({ rewards: { coins: 1 }, cost: null });
});

it.each([
  [10, 30],
  ["100 * 1.15", 345],
  ["player_level / 2", 7],
])("charges %j times the request's multiplier alone", (amount, charged) => {
  const config = withActions([boost()], { cost: { resource: "energy", amount } });
  expect(play(config, [2, 3], { request: { multiplier: 3, playerLevel: 5 } }).cost).toEqual({
    resource: "energy",
    amount: charged,
  });
});
