import { scriptedRandom, seededRandom } from "@dice/random";
import { expect, it } from "vitest";
import { action, chance, grant, luckyDice, rule, uniformInt, viaJson, when } from "../../test/games";
import { buildGame, compileGame, completeMode, initialState, loadGame, roll } from "../index";

const varied = {
  ...luckyDice,
  multipliers: [2, 3],
  inputs: { luck: 0 },
  cost: { resource: "coins", amount: "1 + player_level" },
  rules: [
    rule("popup", when("number_sum == 4"), [action("show_popup", { popupKey: "four" })], { priority: 200 }),
    rule("drawn", when("number_sum == 5"), [grant(uniformInt(1, 3))], { priority: 200 }),
    rule("level", when("number_sum == 7"), [grant("player_level + input_luck", "gems")], { priority: 200 }),
    rule("chance", when(["number_sum == 8", chance(0.5)]), [grant(50)], { priority: 200 }),
    ...luckyDice.rules,
  ],
};
const weighted = {
  diceSets: [
    {
      diceSetId: "d",
      dice: [
        [{ key: 1, weight: "1 + player_level" }, 2],
        [3, 4, { key: 5, weight: 2 }],
      ],
    },
  ],
  defaultReward: { amount: "number_sum" },
};
const REQUESTS = [
  ...[1, 2, 9000].flatMap((playerLevel) => [undefined, 2, 3].map((multiplier) => ({ playerLevel, multiplier }))),
  ...[{ inputs: { luck: 4 } }, { triggerSource: "gift" }, { isTutorial: true }, { rollSessionId: "mine", now: 5 }].map(
    (fields) => ({ playerLevel: 1, ...fields }),
  ),
  ...[{}, { playerLevel: "1" }, { playerLevel: 1, multiplier: 7 }, { playerLevel: 1, level: 1 }, undefined],
];

/** The game with its known rolls, and as the runtime entry has it. */
function both(config) {
  const game = loadGame(config);
  expect(game.engine.roll).toBeDefined();
  return [game, compileGame(viaJson(buildGame(game)))];
}

it.each([luckyDice, varied, weighted])("known rolls are the machine's, whatever is done to them (%#)", (config) => {
  const [known, played] = both(config).map((game) => {
    const [random, asking] = [seededRandom("dice"), seededRandom("requests")];
    let state = initialState(game);
    return Array.from({ length: 4000 }, () => {
      const result = roll(game, state, REQUESTS[asking.int(REQUESTS.length)], random);
      const text = JSON.stringify(result);
      state = result.state;
      if (state.pendingMode && asking.int(2)) ({ state } = completeMode(game, state, state.pendingMode.rollSessionId));
      for (const part of [result.rewards, result.cost ?? {}]) Object.assign(part, { coins: -1, amount: -1 });
      for (const list of [result.faces, result.matchedRules, result.recording.draws]) list.fill(0);
      return text;
    });
  });
  expect(known).toEqual(played);
});

it.each([
  ["runs out", () => scriptedRandom([1])],
  ["gives too much", () => ({ int: (bound) => bound })],
  ["gives nothing", () => ({ int: () => undefined })],
  ["is missing", () => undefined],
])("a source that %s fails a known roll as it does any", (_, sourceOf) => {
  const [known, played] = both(luckyDice).map((game) => {
    roll(game, initialState(game), {}, scriptedRandom([1, 1]));
    return roll(game, initialState(game), {}, sourceOf());
  });
  expect(known.error.code).toBe("random");
  expect(known).toStrictEqual(played);
});
