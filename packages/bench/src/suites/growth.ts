import { deepStrictEqual, ok } from "node:assert";
import { checkGame, exactOdds } from "@dice/analysis";
import { type Game, initialState, loadGame, roll, traceOf } from "@dice/core";
import { seededRandom } from "@dice/random";
import { configOf, generatedRules } from "../games/rule-sets";
import { type Row, type Runner, repeating, type Suite, versus } from "../race";

/** A job at ten times a size, beside ten runs at that size: at 1× its time grows as the job does. */
function tenfold(work: string, size: number, unit: string, jobOf: (size: number) => Runner["run"]): Promise<Row> {
  const small = jobOf(size);
  const tenTimes = { name: `ten of ${size.toLocaleString("en-US")}`, run: (times: number) => small(10 * times) };
  return versus(`${work}, ${(10 * size).toLocaleString("en-US")} ${unit}`, jobOf(10 * size), [tenTimes], undefined, 3);
}

function loading(rules: number): Runner["run"] {
  const config = configOf(5, generatedRules(5, rules));
  return repeating(() => loadGame(config));
}

function checking(rules: number): Runner["run"] {
  const config = configOf(5, generatedRules(5, rules));
  ok(checkGame(loadGame(config)).complete);
  return repeating(() => checkGame(loadGame(config)));
}

function tracing(game: Game): Runner["run"] {
  const result = roll(game, initialState(game), {}, seededRandom("trace"));
  deepStrictEqual(traceOf(game, result).normalFaces, result.faces);
  return (times) => Array.from({ length: times }, () => traceOf(game, result).finalOutcome);
}

function rolling(dice: number): Runner["run"] {
  const faces = Array.from({ length: 256 }, (_, index) => index);
  const game = loadGame({
    diceSets: [{ diceSetId: "many", diceCount: dice, faces }],
    defaultReward: { amount: "number_sum" },
  });
  const [state, random] = [initialState(game), seededRandom("many")];
  return (times) => Array.from({ length: times }, () => roll(game, state, {}, random).outcome);
}

/** Two pity counters, for two things that come independently. */
function longRun(states: number): Runner["run"] {
  const pities = Object.entries({ rare: states / 100 - 1, common: 99 });
  const game = loadGame({
    diceSets: [
      {
        diceSetId: "main",
        dice: [
          [{ key: "rare", weight: 0.01 }, "blank"],
          [{ key: "common", weight: 0.05 }, "blank"],
        ],
      },
    ],
    counters: pities.map(([name, max]) => ({ name, max, resetOn: { ruleIds: [name] } })),
    rules: pities.map(([name, max]) => ({
      ruleId: name,
      stopAfterMatched: false,
      matcher: {
        matcherType: "Condition",
        condition: { type: "saturn:or", conditions: [`count_${name} > 0`, `counter_${name} >= ${max}`] },
      },
      actions: [{ actionType: "grant_reward" }],
    })),
  });
  deepStrictEqual(exactOdds(game).states, states);
  return repeating(() => exactOdds(game));
}

const suite: Suite = async function* () {
  yield tenfold("`loadGame`", 1000, "rules", loading);
  yield tenfold("`checkGame`", 100, "rules", checking);
  yield tenfold("long-run odds", 10_000, "states", longRun);
  yield tenfold("`traceOf`", 100, "rules", (rules) => tracing(loadGame(configOf(5, generatedRules(5, rules)))));
  yield tenfold("`roll` with 256 faces", 10, "dice", rolling);
};

export default suite;
