import { deepStrictEqual, strictEqual } from "node:assert";
import { simulate } from "@dice/analysis";
import { type Game, loadGame } from "@dice/core";
import { type HandTally, luckyDiceByHand, pigByHand, pityByHand, withPity } from "../games/by-hand";
import { exampleGame, fixtureGame } from "../games/example";
import { Scratch } from "../processes";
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
    `a simulated round ${name}`,
    repeating(() => simulate(game, { rolls: ROLLS, seed: "bench" })),
    [hand],
    { target, rounds: 5, units: ROLLS },
  );

  const scratch = new Scratch();
  const file = scratch.write("game.json", JSON.stringify(game.config));
  const on = (threads: number, rolls: number): string =>
    scratch.dice("simulate", file, "-n", `${rolls}`, "--seed", "bench", "--threads", `${threads}`, "--json").out;
  strictEqual(on(2, 3_000_000), on(1, 3_000_000));
  const one = { name: "one thread", run: repeating(() => on(1, THREADED_ROLLS)) };
  yield versus(
    "the same by `dice simulate`, on two threads",
    repeating(() => on(2, THREADED_ROLLS)),
    [one],
    { target: 1.7, rounds: 3, units: THREADED_ROLLS },
  );
}

const suite: Suite = async function* () {
  const luckyDice = await exampleGame("lucky-dice.json");
  // Other games come first, so that V8 does not tune the simulator to those that are timed.
  simulate(await exampleGame("treasure-tide.yaml"), { rolls: 1_000_000, seed: "other", request: { playerLevel: 5 } });
  simulate(await exampleGame("gacha-banner.yaml"), { rolls: 1_000_000, seed: "other" });
  yield* simulating("without state", luckyDice, luckyDiceByHand, 1);
  yield* simulating("with pity and a cooldown", loadGame(withPity(luckyDice.config)), pityByHand, 1);
  yield* simulating("of Pig, with best play", await fixtureGame("pig"), pigByHand, 0.5);
};

export default suite;
