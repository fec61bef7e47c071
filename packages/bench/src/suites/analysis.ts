import { deepStrictEqual, ok } from "node:assert";
import { exactOdds, simulate } from "@dice/analysis";
import { simulateOnThreads } from "@dice/analysis/node";
import { type Game, loadGame } from "@dice/core";
import { type HandTally, luckyDiceByHand, pigByHand, pityByHand, withPity } from "../games/by-hand";
import { exampleGame, fixtureGame } from "../games/example";
import { configOf, generatedRules } from "../games/rule-sets";
import { type Row, repeating, type Suite, versus } from "../race";

const ROLLS = 10_000_000;
const THREADED_ROLLS = 100_000_000;

async function* simulating(
  name: string,
  game: Game,
  byHand: (rolls: number, seed: string) => HandTally,
  target: number,
): AsyncIterable<Row> {
  const { rules, rewards } = simulate(game, { rolls: 1_000_000, seed: "bench" });
  const expected = byHand(1_000_000, "bench");
  deepStrictEqual(
    [Object.values(rules).map(({ count }) => count), rewards.coins?.total],
    [expected.rules, String(expected.coins)],
  );
  const hand = { name: "a loop written for that game", run: repeating(() => byHand(ROLLS, "bench")) };
  yield versus(
    `simulating 10 million rolls ${name}`,
    repeating(() => simulate(game, { rolls: ROLLS, seed: "bench" })),
    [hand],
    target,
    5,
  );

  const on = (threads: number, rolls: number): Promise<unknown> =>
    simulateOnThreads(game, { rolls, seed: "bench", threads });
  deepStrictEqual(await on(2, 3_000_000), await on(1, 3_000_000));
  const one = { name: "one thread", run: repeating(() => on(1, THREADED_ROLLS)) };
  yield versus(
    `simulating 100 million rolls ${name}, on two threads`,
    repeating(() => on(2, THREADED_ROLLS)),
    [one],
    1.7,
    3,
  );
}

const suite: Suite = async function* () {
  const luckyDice = await exampleGame("lucky-dice.json");
  simulate(await exampleGame("treasure-tide.yaml"), { rolls: 1_000_000, seed: "other", request: { playerLevel: 5 } });
  simulate(await exampleGame("gacha-banner.yaml"), { rolls: 1_000_000, seed: "other" });
  yield* simulating("without state", luckyDice, luckyDiceByHand, 1);
  yield* simulating("with pity and a cooldown", loadGame(withPity(luckyDice.config)), pityByHand, 1);
  yield* simulating("of Pig, with best play", await fixtureGame("pig"), pigByHand, 0.5);

  // Each run loads the game anew, so that neither side finds the other's matches remembered.
  const config = configOf(20, generatedRules(20, 50));
  const odds = (): ReturnType<typeof exactOdds> => exactOdds(loadGame(config));
  const sample = (): ReturnType<typeof simulate> => simulate(loadGame(config), { rolls: 5_000_000, seed: "bench" });
  ok(Math.abs((odds().rtp?.value ?? 0) / (sample().rtp?.value ?? 1) - 1) < 0.001);
  yield versus(
    "exact odds, 20 dice and 50 rules",
    repeating(odds),
    [{ name: "simulating 5 million rolls", run: repeating(sample) }],
    1,
    5,
  );
};

export default suite;
