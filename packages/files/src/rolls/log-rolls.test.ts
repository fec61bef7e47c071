import { initialState, loadGame } from "@dice/core";
import { seededRandom } from "@dice/random";
import { expect, test } from "vitest";
import { logLine, logRolls, playRolls, readGame } from "../index";

const EXAMPLES = new URL("../../../../examples/games/", import.meta.url).pathname;
const NAMES = [
  "lucky-dice.json",
  "treasure-tide.yaml",
  "box-gacha.yaml",
  "gacha-banner.yaml",
  "lucky-dice-deluxe.yaml",
];
const AGAIN = { actionType: "go_to", params: { phaseId: "start" } };

function expectSameLines(game, options) {
  const fresh = () => {
    let now = 0;
    const choose = ({ options: [{ choiceId }] }) => ({ choiceId });
    return { count: 400, random: seededRandom("log"), clock: () => (now += 700), choose, ...options };
  };
  const lines = Array.from(logRolls(game, fresh()), ({ line, state }) => {
    state.rollCount = -1;
    return line;
  });
  expect(lines.length).toBeGreaterThanOrEqual(400);
  expect(lines).toEqual(Array.from(playRolls(game, fresh()), logLine));
}

test.for(NAMES)("logRolls writes logLine's very lines for %s", async (name) => {
  expectSameLines((await readGame(EXAMPLES + name)).game, { request: { playerLevel: 9 } });
});

test.for([
  ["a cost that varies", { cost: { resource: "coins", amount: "1 + counter_n" } }, {}],
  ["an amount that varies within its rounding", { defaultReward: { amount: "1 + counter_n / 9" } }, {}],
  ["a face that looks like a hole", { diceSets: [{ diceSetId: "d", diceCount: 1, faces: ["\x004", 2] }] }, {}],
  [
    "rounds of several steps, with no state",
    { counters: [], rules: [{ ruleId: "r", when: "number_sum > 2", actions: [AGAIN] }] },
    {},
  ],
  ["an id that needs escaping", {}, { rollSessionId: 'a"b', multiplier: 3 }],
])("and for %s", ([_, sections, request]) => {
  const game = loadGame({
    diceSets: [{ diceSetId: "d", diceCount: 2, faces: [1, 2] }],
    counters: [{ name: "n", max: 3, wrap: true }],
    rules: [{ ruleId: "r", when: "counter_n > 1", actions: [{ actionType: "grant_reward" }] }],
    ...sections,
  });
  expectSameLines(game, { request, state: { ...initialState(game), rollCount: 7 } });
});
