import assert from "node:assert/strict";
import { postgresByHand, sqliteByHand } from "../host/by-hand";
import { databaseKinds } from "../host/databases";
import { hostOfBanner, playerIds, rolling, rollOn } from "../host/players";
import { type Row, race } from "../race";

const TARGETS = { SQLite: 2, PostgreSQL: 5 };

/** Each unit of work is this many rolls a player, so that a round is not mostly its ramp. */
const ROLLS_EACH = 16;

export default async function* host(): AsyncIterable<Row> {
  const players = playerIds(64);
  for await (const { name, make } of databaseKinds()) {
    const ours = await hostOfBanner(await make("ours"), players);
    const theirs = await (name === "SQLite" ? sqliteByHand : postgresByHand)(await make("theirs"), players);
    for (const atOnce of [64, 1]) {
      const rolls = atOnce * ROLLS_EACH;
      const runners = [rollOn(ours), theirs.roll].map((roll) => {
        const run = rolling(roll, atOnce, (place) => players[place] ?? "");
        return { name, run: (times: number) => run(times * rolls) };
      });
      const [mine = Number.NaN, other = Number.NaN] = await race(runners, 15);
      yield {
        work: `a roll on ${name}, ${atOnce === 1 ? "one player alone" : "64 players at once"}`,
        beside: "a transaction for each roll",
        ours: mine / rolls,
        theirs: other / rolls,
        target: atOnce === 1 ? 1 / 1.3 : TARGETS[name],
      };
    }
    assert.deepEqual((await ours.audit()).problems, []);
    await Promise.all([ours.close(), theirs.close()]);
  }
}
