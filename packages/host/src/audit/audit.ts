import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { Catalog } from "../configs/catalog";
import { type Database, queriesOn, run } from "../database/database";
import type { Connection } from "../database/driver";
import type { PlayerRow, StateRow } from "../database/tables";
import type { VersionedRow } from "../ledger/entry";
import { erasedSeqs } from "../ledger/erasure";
import { MatchReader } from "../ledger/match-record";
import { type EntryQuery, LedgerReader, PAGE } from "../ledger/reader";
import type { Playable } from "../model/moves";
import { type AuditProblem, Findings } from "./findings";
import { checkMatches, checkPayments } from "./match-check";
import { PlayerCheck } from "./player-check";
import { PublishedCheck } from "./published";
import { type Takings, TakingsBook } from "./takings";
import { inTimeSlices } from "./time-slices";

export interface AuditOptions {
  /** Hears of every problem as it is found. */
  readonly onProblem?: (problem: AuditProblem) => void;
}

export interface Audit {
  /** How many were read. */
  readonly entries: number;
  /** The first 1,000 errors and the first 1,000 warnings. */
  readonly problems: readonly AuditProblem[];
  readonly errors: number;
  readonly warnings: number;
  readonly players: number;
  readonly matches: number;
  /** The entries whose balances were a studio's own, and were compared with nothing. */
  readonly ownWalletEntries: number;
  /** The players who have something that their wallet has yet to take. */
  readonly playersOwed: number;
  /** For `compareWithOdds`. */
  readonly takings: readonly Takings[];
}

interface Cursor {
  readonly player: string;
  readonly seq: number;
  /** That player's rows have been compared. */
  readonly isDone: boolean;
}

/** Entries in order, with the rows of every player whose entries end among them, all from one snapshot. */
interface Page {
  readonly entries: readonly VersionedRow[];
  readonly players: readonly PlayerRow[];
  readonly states: readonly StateRow[];
  readonly next: Cursor | undefined;
}

async function readPage(database: Database, connection: Connection, from: Cursor): Promise<Page> {
  const { builder } = database;
  const past = from.isDone ? ">" : ">=";
  const playerRows = builder.selectFrom("dice_players").selectAll().where("player_id", past, from.player);
  const [edge] = await run(connection, playerRows.orderBy("player_id").limit(1).offset(PAGE));
  function onPage(all: EntryQuery): EntryQuery {
    const later = all.where(sql<boolean>`(player_id, seq) > (${from.player}, ${from.seq})`);
    return edge ? later.where("player_id", "<=", edge.player_id) : later;
  }
  const entries = await new LedgerReader(database, queriesOn(connection)).rows(onPage, "asc", PAGE);
  const last = entries[PAGE - 1];
  const next: Cursor | undefined = last
    ? { player: last.player_id, seq: last.seq, isDone: false }
    : edge && { player: edge.player_id, seq: Number.MAX_SAFE_INTEGER, isDone: true };
  const before = next && sql<boolean>`player_id ${sql.raw(next.isDone ? "<=" : "<")} ${next.player}`;
  const stateRows = builder.selectFrom("dice_states").selectAll().where("player_id", past, from.player);
  const players = await run(connection, before ? playerRows.where(before) : playerRows);
  return { entries, players, states: await run(connection, before ? stateRows.where(before) : stateRows), next };
}

/** Reads the whole ledger a page at a time. It is played again outside any transaction and in slices, so live calls go on beside it. */
export async function audit({ database, extensions }: Catalog, options: AuditOptions): Promise<Audit> {
  const findings = new Findings(options.onProblem);
  const published = new PublishedCheck(new Catalog(database, extensions), findings);
  const takings = new TakingsBook();
  const counts = { entries: 0, players: 0, ownWalletEntries: 0, playersOwed: 0 };
  const open = new Map<string, PlayerCheck>();
  function checkOf(id: string): PlayerCheck {
    const check = open.get(id) ?? new PlayerCheck(id, findings);
    open.set(id, check);
    return check;
  }

  await published.begin();
  for (let cursor: Cursor | undefined = { player: "", seq: -Number.MAX_SAFE_INTEGER, isDone: false }; cursor; ) {
    const from: Cursor = cursor;
    const playables = new Map<number | null, Playable | undefined>();
    const page: Page = await database.read(async (connection) => {
      await published.catchUp(connection);
      // A player may be erased between two pages of their entries. The rest of them is then no loss.
      for (const [id, erased] of open.size > 0
        ? await erasedSeqs(database, queriesOn(connection), [...open.keys()])
        : [])
        if (id !== undefined && (erased ?? 0) >= checkOf(id).seq) open.delete(id);
      const read = await readPage(database, connection, from);
      for (const { publication_id: id } of read.entries)
        if (!playables.has(id)) playables.set(id, await published.playable(connection, id));
      await checkPayments(new MatchReader(database, queriesOn(connection)), read.entries, findings);
      return read;
    });
    for await (const row of inTimeSlices(page.entries)) {
      const playable = playables.get(row.publication_id);
      const checked = checkOf(row.player_id).next(row, playable);
      if (checked && playable) takings.add(playable.game, checked);
      if (checked?.entry.inputs.ownWallet) counts.ownWalletEntries++;
    }
    counts.entries += page.entries.length;
    cursor = page.next;

    const players = new Map(page.players.map((row) => [row.player_id, row]));
    const states = new Map<string, StateRow[]>();
    for (const row of page.states) states.set(row.player_id, [...(states.get(row.player_id) ?? []), row]);
    for (const id of new Set([...open.keys(), ...players.keys(), ...states.keys()])) {
      if (id === cursor?.player && !cursor.isDone) continue;
      checkOf(id).end(players.get(id), states.get(id) ?? []);
      if (players.get(id)?.owed) counts.playersOwed++;
      open.delete(id);
      counts.players++;
    }
    await nextTurn();
  }
  const matches = await checkMatches(database, published, findings, takings);
  const { problems, counts: found } = findings;
  return { ...counts, matches, problems, errors: found.error, warnings: found.warning, takings: takings.list() };
}
