import { strictEqual } from "node:assert";
import { examplePath } from "../games/example";
import { albumOf, JACKPOT, largeGame, lootOf, pigTo, sparkEvery, withStockTimes } from "../games/large";
import { Scratch, within } from "../processes";
import type { Suite } from "../race";

const SAMPLES = ["spark", "pig-against-20", "album", "box", "ten-draws", "cascade", "blackjack"];

const EXACT: Readonly<Record<string, string>> = {
  ...Object.fromEntries(SAMPLES.map((name) => [name, largeGame(name)])),
  "a spark every 1,000 pulls": sparkEvery(1000),
  "Pig to 140": pigTo(140),
  "an album of 150": albumOf(150, (index) => (index < 15 ? 1 : 4)),
  "a box of 500": withStockTimes("box", 5),
  "50 draws from 60 items": lootOf(50, 60),
  "a cascade that goes on five times in six": largeGame("cascade").replace(">= 5", ">= 2"),
  "blackjack from six decks": withStockTimes("blackjack", 6),
};

const ESTIMATED: Readonly<Record<string, string>> = {
  "a counter with a max of a billion": JACKPOT,
  "an album of 40 unlike stickers": albumOf(40, (index) => 1 + index),
};

const suite: Suite = async function* () {
  const scratch = new Scratch();
  for (const [method, games] of Object.entries({ exact: EXACT, simulated: ESTIMATED })) {
    for (const [name, config] of Object.entries(games)) {
      const { out, ns } = scratch.dice("odds", scratch.write("game.yaml", config), "--json");
      strictEqual(JSON.parse(out).method, method);
      yield within(`\`dice odds\`, ${method}: ${name}`, ns, 5);
    }
  }
  const session = [examplePath("treasure-tide.yaml"), "--level", "5", "--balance", "2000"];
  yield {
    work: "`dice tune` for a simulated session",
    ours: scratch.dice("tune", ...session, "--vary", "cost.amount", "--target", "rounds=800", "--tolerance", "20").ns,
    beside: "`dice session`",
    theirs: scratch.dice("session", ...session).ns,
  };
};

export default suite;
