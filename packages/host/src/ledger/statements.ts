import { type InferResult, sql } from "kysely";
import type { Database, Given } from "../database/database";
import type { EntryRow, PlayerRow, StateRow } from "../database/tables";

/** What one call needs read. */
export type Lookup = {
  readonly place: number;
  readonly player_id: string;
  readonly game_id: string | null;
  readonly key: string | null;
};

const ENTRY_COLUMNS = {
  player_id: "text",
  seq: "bigint",
  key: "text",
  kind: "text",
  at: "bigint",
  game_id: "text",
  publication_id: "bigint",
  move: "text",
  changes: "text",
  answer: "text",
  progress: "text",
  inputs: "text",
  seal: "text",
} as const;

/** SQLite cannot tell an upsert's `on` from a join's unless a `where` comes between. */
const ALL = sql<boolean>`true`;

/** The four statements of a batch, however many calls it has. Inserts list their columns in the tables' order. */
export function batchStatements(database: Database) {
  const { builder } = database;
  return {
    lookUp: database.forRows(
      { place: "bigint", player_id: "text", game_id: "text", key: "text" },
      (given: Given<Lookup>) =>
        builder
          .selectFrom(given)
          .innerJoin("dice_meta as meta", (join) => join.on("meta.id", "=", sql.lit(1)))
          .leftJoin("dice_players as player", "player.player_id", "given.player_id")
          .leftJoin("dice_states as state", (join) =>
            join.onRef("state.player_id", "=", "given.player_id").onRef("state.game_id", "=", "given.game_id"),
          )
          .leftJoin("dice_entries as entry", (join) =>
            join.onRef("entry.player_id", "=", "given.player_id").onRef("entry.key", "=", "given.key"),
          )
          .select(["given.place", "meta.version", "meta.published", "state.progress"])
          .select(["player.seq", "player.balances", "player.seal"])
          .select(["entry.seq as entry_seq", "entry.game_id", "entry.move", "entry.answer"]),
    ),
    addEntries: database.forRows(ENTRY_COLUMNS, (given: Given<EntryRow>) =>
      builder.insertInto("dice_entries").expression(builder.selectFrom(given).selectAll()),
    ),
    savePlayers: database.forRows(
      { player_id: "text", seq: "bigint", balances: "text", seal: "text" },
      (given: Given<PlayerRow>) =>
        builder
          .insertInto("dice_players")
          .expression(builder.selectFrom(given).selectAll().where(ALL))
          .onConflict((on) =>
            on.column("player_id").doUpdateSet(({ ref }) => ({
              seq: ref("excluded.seq"),
              balances: ref("excluded.balances"),
              seal: ref("excluded.seal"),
            })),
          ),
    ),
    saveStates: database.forRows({ player_id: "text", game_id: "text", progress: "text" }, (given: Given<StateRow>) =>
      builder
        .insertInto("dice_states")
        .expression(builder.selectFrom(given).selectAll().where(ALL))
        .onConflict((on) =>
          on.columns(["player_id", "game_id"]).doUpdateSet(({ ref }) => ({ progress: ref("excluded.progress") })),
        ),
    ),
  };
}

export type BatchStatements = ReturnType<typeof batchStatements>;

export type Found = InferResult<ReturnType<BatchStatements["lookUp"]>["query"]>[number];
