import type { Game, RollResult } from "@dice/core/runtime";
import { showValue } from "@dice/formula/runtime";
import type { Catalog } from "../configs/catalog";
import type { Schedule } from "../configs/schedule";
import { run } from "../database/database";
import { idOf, storedId } from "../database/stored-text";
import type { EntryRow } from "../database/tables";
import type { Amounts, Answer } from "../model/answers";
import { refuse } from "../model/host-error";
import type { EntryKind, Move } from "../model/moves";
import { entryIdOf, parseEntryId, playAgain, recordedOf } from "./entry";

/** One line of a player's ledger. It holds no secret. */
export interface Entry {
  readonly entryId: string;
  /** Null for what the host did by itself. */
  readonly key: string | null;
  readonly kind: EntryKind;
  readonly at: number;
  /** Null for a credit, as is the hash. */
  readonly gameId: string | null;
  readonly configHash: string | null;
  readonly changes: Amounts;
}

/** An entry in full. Only its `answer` may go to a client. */
export interface Replayed extends Entry {
  readonly move: Move;
  /** As it was first given, but for the `entryId`. */
  readonly answer: Answer;
  /** The config that played it; null for a credit. */
  readonly game: Game | null;
  /** The engine's result, for a roll or a choice. */
  readonly result: RollResult | null;
}

export interface HistoryCall {
  readonly playerId: string;
  /** An `entryId`: only older entries are given. */
  readonly before?: string;
  /** From 1 to 1,000. Default: 50. */
  readonly limit?: number;
  readonly gameId?: string;
  /** Only entries from before this time, in milliseconds. */
  readonly until?: number;
}

const LISTED = ["player_id", "seq", "key", "kind", "at", "game_id", "publication_id", "changes"] as const;

function entryOf(row: Pick<EntryRow, (typeof LISTED)[number]>, schedule: Schedule): Entry {
  return {
    entryId: entryIdOf(idOf(row.player_id), row.seq),
    key: row.key && idOf(row.key),
    kind: row.kind,
    at: row.at,
    gameId: row.game_id && idOf(row.game_id),
    configHash: schedule.find(row.publication_id)?.configHash ?? null,
    changes: JSON.parse(row.changes),
  };
}

export function history(
  catalog: Catalog,
  { playerId, before, limit = 50, gameId, until }: HistoryCall,
): Promise<Entry[]> {
  const { database } = catalog;
  let query = database.builder.selectFrom("dice_entries").select(LISTED).where("player_id", "=", storedId(playerId));
  if (before !== undefined) {
    const last = parseEntryId(before);
    if (last?.playerId !== playerId)
      refuse("bad-request", "before", `${showValue(before)} is no entryId of this player's.`);
    query = query.where("seq", "<", last.seq);
  }
  if (gameId !== undefined) query = query.where("game_id", "=", storedId(gameId));
  if (until !== undefined) query = query.where("at", "<", until);
  return database.read(async (connection) => {
    const rows = await run(connection, query.orderBy("seq", "desc").limit(limit));
    const schedule = await catalog.schedule(connection);
    return rows.map((row) => entryOf(row, schedule));
  });
}

/** Plays an entry again. It is refused unless that gives the answer that was stored. */
export function replayEntry(catalog: Catalog, entryId: string): Promise<Replayed> {
  const { database } = catalog;
  const unknown = (): never => refuse("unknown-entry", "entryId", `There is no entry ${showValue(entryId)}.`);
  const { playerId, seq } = parseEntryId(entryId) ?? unknown();
  const query = database.builder.selectFrom("dice_entries").selectAll();
  return database.read(async (connection) => {
    const [row = unknown()] = await run(
      connection,
      query.where("player_id", "=", storedId(playerId)).where("seq", "=", seq),
    );
    const schedule = await catalog.schedule(connection);
    const recorded = recordedOf(row);
    const { move } = recorded;
    const entry = { ...entryOf(row, schedule), move, answer: JSON.parse(row.answer) };
    if (move.kind === "credit") return { ...entry, game: null, result: null };
    const terms = schedule.get(row.publication_id);
    const game = await catalog.game(connection, terms.configHash);
    const { answer, result = null } = playAgain(move, recorded, { game, terms });
    if (JSON.stringify(answer) !== row.answer) {
      const message = `Playing ${showValue(entryId)} again gives another answer: the entry, or an extension, has changed.`;
      refuse("other-result", "entryId", message);
    }
    return { ...entry, game, result };
  });
}
