import { type Compilable, type SelectQueryBuilder, sql } from "kysely";
import type { Database, RunQuery } from "../database/database";
import { idOf } from "../database/stored-text";
import type { Tables } from "../database/tables";
import { refuse } from "../model/host-error";
import {
  entryIdOf,
  holdingsAfter,
  NO_HOLDINGS,
  type Recorded,
  recordedOf,
  SAVES_HOLDINGS,
  type VersionedRow,
} from "./entry";

export const PAGE = 500;

export const ENTRY_COLUMNS = [
  "player_id",
  "seq",
  "key",
  "kind",
  "at",
  "game_id",
  "publication_id",
  "move",
  "changes",
  "answer",
  "progress",
  "inputs",
  "seal",
] as const;

/** A query on either table of entries. */
export type EntryQuery<Row = object> = SelectQueryBuilder<Tables, "dice_entries" | "dice_ledger", Row>;

/** Reads entries of both versions as one ledger. Each player's id is given as it is stored. */
export class LedgerReader {
  constructor(
    private readonly database: Database,
    private readonly read: RunQuery,
  ) {}

  /** The first `limit` rows that `where` picks, in the order of player and `seq`. */
  rows(where: (query: EntryQuery) => EntryQuery, order: "asc" | "desc", limit: number): Promise<VersionedRow[]> {
    const { builder } = this.database;
    const firstOf = (table: "dice_entries" | "dice_ledger", version: number, keyHash: string) =>
      where(builder.selectFrom(table))
        .select(ENTRY_COLUMNS)
        .select([sql.lit(version).as("version"), sql.raw<number | null>(keyHash).as("key_hash")])
        .orderBy("player_id", order)
        .orderBy("seq", order)
        .limit(limit)
        .as("part");
    const both: Compilable<VersionedRow> = builder
      .selectFrom(firstOf("dice_entries", 1, "cast(null as integer)"))
      .selectAll()
      .unionAll(builder.selectFrom(firstOf("dice_ledger", 2, "key_hash")).selectAll())
      .orderBy("player_id", order)
      .orderBy("seq", order)
      .limit(limit);
    return this.read(both);
  }

  /** The player's rows that `where` picks, newest first, a page at a time. */
  async *newestFirst(player: string, where: (query: EntryQuery) => EntryQuery, page: number = PAGE) {
    for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined; ) {
      const seq: number = before;
      const picked = (query: EntryQuery): EntryQuery =>
        where(query.where("player_id", "=", player).where("seq", "<", seq));
      const rows: VersionedRow[] = await this.rows(picked, "desc", page);
      yield* rows;
      before = rows[page - 1]?.seq;
    }
  }

  /** These entries of the player's, which exist and are in order, each with its holdings. */
  async *entries(player: string, seqs: readonly number[]): AsyncIterable<Recorded> {
    let last: Recorded | undefined;
    let place = 0;
    for (let wanted = seqs[place]; wanted !== undefined; wanted = seqs[place]) {
      const reach = wanted + PAGE;
      const to = seqs.slice(place, place + PAGE).findLast((seq) => seq < reach) ?? wanted;
      const from: number =
        last && wanted - last.row.seq < PAGE ? last.row.seq + 1 : await this.lastSave(player, wanted);
      const between = (query: EntryQuery): EntryQuery =>
        query.where("player_id", "=", player).where("seq", ">=", from).where("seq", "<=", to);
      const rows = await this.rows(between, "asc", to - from + 1);
      if (rows.length <= to - from) {
        const message = `The ledger is damaged: entries before ${entryIdOf(idOf(player), to)} are missing.`;
        refuse("bad-database", "database", message);
      }
      const passedOver: VersionedRow[] = [];
      for (const row of rows) {
        if (row.seq !== seqs[place]) {
          passedOver.push(row);
          continue;
        }
        last = recordedOf(row, holdingsAfter(passedOver.splice(0), last?.after ?? NO_HOLDINGS));
        place++;
        yield last;
      }
    }
  }

  async entry(player: string, seq: number): Promise<Recorded> {
    for await (const entry of this.entries(player, [seq])) return entry;
    refuse("bad-database", "database", `The ledger is damaged: ${entryIdOf(idOf(player), seq)} is missing.`);
  }

  /** The last entry up to `seq` whose holdings need no earlier one. A player's first of version 2 is such a one. */
  private async lastSave(player: string, seq: number): Promise<number> {
    const { builder } = this.database;
    const upTo = builder.selectFrom("dice_ledger").where("player_id", "=", player).where("seq", "<=", seq);
    const [saved] = await this.read(
      upTo.where("inputs", "like", SAVES_HOLDINGS).select("seq").orderBy("seq", "desc").limit(1),
    );
    if (saved) return saved.seq;
    // Either it is of version 1, or its save is gone, and a reading from the start will show that.
    return (await this.read(upTo.select("seq").limit(1))).length > 0 ? 1 : seq;
  }
}
