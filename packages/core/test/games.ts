import { ConfigError, initialState, loadGame, resolveFaces, traceOf } from "@dice/core";
import { scriptedRandom } from "@dice/random";
import { expect } from "vitest";
import luckyDice from "../../../examples/games/lucky-dice.json";
import { thrown } from "../../formula/test/thrown";

export { luckyDice, thrown };

export const CLOVERS = ["clover", "clover"];

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export const action = (actionType, params = {}) => ({ actionType, params });
export const grant = (amount, resource?) => action("grant_reward", { amount, resource });
export const matcher = (matcherType, fields = {}) => ({ matcherType, ...fields });
export const when = (condition) => matcher("Condition", { condition });
export const ALWAYS = when({ type: "saturn:always" });
export const rule = (ruleId, test, actions = [], fields = {}) => ({ ruleId, matcher: test, actions, ...fields });
export const uniformInt = (min, max) => ({ type: "dice:uniform_int", min, max });
export const chance = (p) => ({ type: "saturn:chance", chance: p });

/** The specification's game with other Normal dice, and these sections. */
export function withDice(dice, sections = {}) {
  const [normal, lucky] = luckyDice.diceSets;
  const set = dice.dice ? { diceSetId: normal.diceSetId, ...dice } : { ...normal, ...dice };
  return { ...luckyDice, diceSets: [set, lucky], ...sections };
}

/** The specification's game with one rule, which always matches. */
export function withActions(actions, sections = {}) {
  return { ...luckyDice, rules: [rule("only", ALWAYS, actions)], ...sections };
}

/** The specification's game with changes to `rocket`, which is the default result, and to `thief`. */
export function withCandidates(rocket, thief = {}, sections = {}) {
  const [first, second] = luckyDice.luckyCandidates;
  return {
    ...luckyDice,
    luckyCandidates: [
      { ...first, ...rocket },
      { ...second, ...thief },
    ],
    ...sections,
  };
}

/** Plays given faces on a config. It must use all the draws. */
export function play(config, faces, { draws = [], request = {}, state = {}, extensions = {} } = {}) {
  const game = loadGame(config, extensions);
  const random = scriptedRandom(draws);
  const result = resolveFaces(game, { ...initialState(game), ...state }, request, faces, random);
  expect(random.remaining(), "draws left over").toBe(0);
  return { ...result, trace: traceOf(game, result), game };
}

/** A config's problems, each as `"code path"`. */
export function problemsOf(config, extensions?) {
  const error = thrown(() => loadGame(config, extensions));
  if (!(error instanceof ConfigError)) throw error;
  return error.problems.map(({ code, path }) => `${code} ${path}`.trim());
}

export function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
