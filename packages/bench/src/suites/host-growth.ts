import { type Host, openHost } from "@dice/host";
import { seededRandom } from "@dice/random";
import { databaseKinds } from "../host/databases";
import { hostOfBanner, rolling, rollOn } from "../host/players";
import { type Row, type Runner, versus } from "../race";

/** Ten million take about 3 GB and several minutes for each database. */
const MANY = Number(process.env.DICE_BENCH_ENTRIES ?? 1e6);
const FEW = 1e4;
const ENTRIES_EACH = 100;
const PLAYERS_A_STEP = 1000;

/** Plays one player's entries, and copies their rows to the others. The copies would not pass an audit, and are as large. */
async function filled(database: string, entries: number): Promise<Host> {
  const filler = await hostOfBanner(database, ["model"], { timeoutMs: 600_000 });
  await rolling(rollOn(filler), ENTRIES_EACH - 1, () => "model")(ENTRIES_EACH - 1);
  const players = entries / ENTRIES_EACH;
  const copied = {
    dice_ledger: "seq, key, key_hash, kind, at, game_id, publication_id, move, changes, answer, progress, inputs, seal",
    dice_players: "seq, balances, seal, saved_seq",
    dice_states: "game_id, progress, moved_seq, unsaved",
  };
  for (let first = 0; first < players; first += PLAYERS_A_STEP) {
    const last = Math.min(players, first + PLAYERS_A_STEP) - 1;
    const ids = `with recursive ids(n) as (select ${first} union all select n + 1 from ids where n < ${last})`;
    await filler.transaction(async (transaction) => {
      for (const [table, columns] of Object.entries(copied)) {
        const rows = `select 'p' || (1000000 + n), ${columns} from ids cross join ${table} where player_id = 'model'`;
        await transaction.query(`${ids} insert into ${table} (player_id, ${columns}) ${rows}`);
      }
    });
  }
  // The server would otherwise tidy up after the copying while the rolls are timed.
  await filler.transaction(async ({ dialect, query }) => dialect === "postgres" && query("checkpoint"));
  await filler.close();
  return openHost({ database, timeoutMs: 60_000 });
}

export default async function* hostGrowth(): AsyncIterable<Row> {
  const random = seededRandom(1);
  for await (const { name, make } of databaseKinds()) {
    const [large, small] = [await filled(await make("large"), MANY), await filled(await make("small"), FEW)];
    for (const atOnce of [1, 64]) {
      // Any player may roll, so the large database's pages are seldom cached.
      const runnerOn = (host: Host, entries: number): Runner["run"] =>
        rolling(rollOn(host), atOnce, () => `p${1e6 + random.int(entries / ENTRIES_EACH)}`);
      const work = `a roll on ${name}, ${atOnce} at once, after ${MANY.toLocaleString("en-US")} entries`;
      yield versus(work, runnerOn(large, MANY), [{ name: "after 10,000", run: runnerOn(small, FEW) }], {
        target: 1 / 1.5,
        rounds: 15,
      });
    }
    await Promise.all([large.close(), small.close()]);
  }
}
