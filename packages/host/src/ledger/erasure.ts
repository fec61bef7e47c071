import { sql } from "kysely";
import { type Database, queriesOn, type RunQuery } from "../database/database";
import type { Connection } from "../database/driver";
import { digestOf, idOf } from "../database/stored-text";
import type { ErasedRow } from "../database/tables";
import { PAGE } from "./reader";

export interface Erased {
  /** How many of the player's entries were removed. */
  readonly entries: number;
}

/** Where `dice serve` keeps a player's name, logins and taps. Any process may erase them, with no server running. */
const SERVER_TABLES = ["dice_serve_accounts", "dice_serve_remembered", "dice_serve_spots"];

async function eraseFromServer({ driver }: Database, connection: Connection, playerId: string): Promise<void> {
  // Those tables hold ids as they are, so none has a NUL, which neither database takes.
  if (playerId.includes("\0")) return;
  for (const table of SERVER_TABLES)
    if ((await connection.query(driver.findTable, [table])).length > 0)
      await connection.query(`delete from ${table} where player_id = $1`, [playerId]);
}

/**
 * Deletes a player, whose lock the caller holds. A hash of each key stays, so that none pays again, and their last
 * `seq`, so that no `entryId` is given twice.
 */
export async function erase(
  database: Database,
  connection: Connection,
  player: string,
  lastSeq: number,
): Promise<Erased> {
  const { builder } = database;
  const run = queriesOn(connection);
  const keep = (rows: readonly ErasedRow[]): Promise<unknown> =>
    run(
      builder
        .insertInto("dice_erased")
        .values(rows)
        .onConflict((on) => on.column("digest").doUpdateSet({ seq: sql.ref("excluded.seq") })),
    );
  let entries = 0;
  let seq = lastSeq;
  for (const table of ["dice_entries", "dice_ledger"] as const) {
    const rows = builder.selectFrom(table).select(["seq", "key"]).where("player_id", "=", player).orderBy("seq");
    for (let after = 0, page = await run(rows.limit(PAGE)); page.length > 0; ) {
      const digests = page.flatMap(({ key }) => (key === null ? [] : { digest: digestOf(player, key), seq: null }));
      if (digests.length > 0) await keep(digests);
      const [first, last] = [after, page.at(-1)?.seq ?? 0];
      await run(
        builder.deleteFrom(table).where("player_id", "=", player).where("seq", ">", first).where("seq", "<=", last),
      );
      entries += page.length;
      seq = Math.max(seq, last);
      after = last;
      page = await run(rows.where("seq", ">", after).limit(PAGE));
    }
  }
  for (const table of ["dice_players", "dice_states", "dice_seats"] as const)
    await run(builder.deleteFrom(table).where("player_id", "=", player));
  await eraseFromServer(database, connection, idOf(player));
  if (seq > 0) await keep([{ digest: digestOf(player), seq }]);
  return { entries };
}

/** The last `seq` of each of these players who has been erased. */
export async function erasedSeqs({ builder }: Database, run: RunQuery, players: readonly string[]) {
  const byDigest = new Map(players.map((player) => [digestOf(player), player]));
  const rows = await run(
    builder
      .selectFrom("dice_erased")
      .selectAll()
      .where("digest", "in", [...byDigest.keys()]),
  );
  return new Map(rows.map(({ digest, seq }) => [byDigest.get(digest), seq]));
}
