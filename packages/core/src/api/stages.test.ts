import { scriptedRandom } from "@dice/random";
import { expect, it } from "vitest";
import { CLOVERS, deepFreeze, luckyDice, thrown } from "../../test/games";
import {
  buildFacts,
  costOf,
  dispatchActions,
  getDiceSet,
  initialState,
  loadGame,
  matchRules,
  resolveMode,
  rollDice,
  runLuckyDice,
} from "../index";

const game = loadGame(luckyDice);
const state = deepFreeze(initialState(game));

it("gives the dice set and the cost", () => {
  const { faces, ...set } = getDiceSet(game);
  expect(set).toEqual({ diceSetId: "normal_main", setType: "Normal", diceCount: 2 });
  expect(faces.slice(4)).toEqual([
    { key: "6", numberValue: 6 },
    { key: "clover", numberValue: null },
  ]);
  expect(costOf(game, state, { multiplier: 3 })).toEqual({ resource: "coins", amount: 30 });
});

it("goes from dice to rewards a stage at a time", () => {
  const dice = rollDice(game, {}, scriptedRandom([5, 2]));
  expect(buildFacts(dice)).toMatchObject({ orderedKey: "clover_4", normalizedKey: "4_clover" });
  const faces = dice.faces.map(({ key }) => key);
  expect(dispatchActions(game, matchRules(game, faces), { state, faces })).toMatchObject({
    outcome: "reward",
    rewards: { coins: 8 },
  });
});

it("runs Lucky Dice, and resolves a mode, whatever the dice are", () => {
  expect(runLuckyDice(game, { state, faces: [2, 3], random: scriptedRandom([1]) })).toMatchObject({
    slots: { resultKey: "thief" },
    mode: { modeKey: "treasure_heist_normal", payout: { coins: 80 } },
    fallbackType: null,
  });
  expect(resolveMode(game, "slap_down", { state, faces: [2, 3] }).mode.modeKey).toBe("slap_down_normal");
});

it.each([
  ["unknown-dice-set", () => getDiceSet(game, { diceSetId: "lucky_dice" })],
  ["random", () => rollDice(game, {}, scriptedRandom([]))],
  ["random", () => rollDice(game, {})],
  ["random", () => runLuckyDice(game, { state, faces: CLOVERS })],
  ["unknown-rule", () => dispatchActions(game, [{ ruleId: "x" }], { state, faces: CLOVERS })],
  ["unknown-target", () => resolveMode(game, "x", { state, faces: CLOVERS })],
  ["bad-state", () => costOf(game, {}, {})],
])("throws the RollError %s", (code, stage) => {
  expect(thrown(stage)).toMatchObject({ name: "RollError", code });
});
