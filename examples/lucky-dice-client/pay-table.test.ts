import { choose, initialState, roll } from "@dice/core";
import { scriptedRandom } from "@dice/random";
import { expect, test } from "vitest";
import { COIN, DELUXE, HIT, MISS, SMASH } from "../../packages/server/test/harness";
import { demo } from "./test/demo";

const pays = (when) => demo.payTable.find((line) => line.when === when).pays;

/** The last call of a round with these draws and choices. */
function round(draws, choices = [], state = initialState(demo.game)) {
  const random = scriptedRandom(draws.flat());
  const first = roll(demo.game, state, {}, random);
  return choices.reduce((last, choiceId) => choose(demo.game, last.state, { choiceId }, random), first);
}

const coins = (...args) => round(...args).rewards.coins;

test("the pay table's figures are what the config pays", () => {
  expect([coins([1, 3]), coins([1, 5])]).toEqual([3 + 5, 2 * 3]);
  const heist = (doors) => `${coins([DELUXE.thief, doors], ["open", "open", "open"])} coins`;
  expect(["Three coins", "Three bundles of cash", "Three rings"].map(pays)).toEqual(
    [
      [COIN, COIN, COIN],
      [5, 5, 5],
      [9, 9, 9],
    ].map(heist),
  );
  const [silver, gold, crown] = [0, 6, 9].map((draw) => coins([DELUXE.chest, draw]));
  expect(pays("Chest")).toBe(`${silver}, ${gold} or ${crown} coins`);
  const twoKeys = round([DELUXE.key], [], round([DELUXE.key]).state).state;
  expect(pays("The third key at one stake")).toBe(`${coins([DELUXE.key], [], twoKeys)} coins`);

  const take = (...slaps) => coins([DELUXE.rocket, slaps], [...slaps.map(() => "slap"), "take"]);
  expect(pays("Take")).toBe(`the pot: ${take()} at first, ${take(SMASH, SMASH, SMASH, SMASH)} at most`);
  expect(["Hit", "Smash"].map(pays)).toEqual([HIT, SMASH].map((slap) => `${take(slap) - take()} more in the pot`));
  expect([coins([DELUXE.rocket, MISS], ["slap"]), coins([DELUXE.bomb], ["take"])]).toEqual([take() / 2, take() * 2]);
});
