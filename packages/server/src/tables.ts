import type { Host } from "@dice/host";

// The host's `erase` deletes a player's rows from the tables that have a `player_id`. No other may name a player.
const TABLES = [
  // A null secret is an account that the `authenticate` hook vouches for.
  "dice_serve_accounts (playerid integer primary key, player_id text not null unique, nickname text not null, secret text)",
  // One row: the first `playerid` whose request keys hold it, and the last that was given. None is given twice.
  "dice_serve_numbering (id integer primary key, first_in_keys integer not null, last_given integer not null)",
  // Digests of the tokens that guests' devices keep in place of a password.
  "dice_serve_remembered (digest text primary key, player_id text not null, issued_at bigint not null)",
  "dice_serve_games (game_id text primary key, config_hash text not null)",
  "dice_serve_spots (player_id text not null, game_id text not null, spots text not null, primary key (player_id, game_id))",
  // The rooms of a game with seats, so that they outlast a restart.
  "dice_serve_tables (table_id text primary key, game_id text not null, saved text not null)",
];

/** Makes the server's own tables, beside the host's. None of them holds money. */
export function createTables(host: Host): Promise<void> {
  return host.transaction(async ({ query }) => {
    for (const table of TABLES) await query(`create table if not exists ${table}`);
    await query("create index if not exists dice_serve_remembered_age on dice_serve_remembered (issued_at)");
    await query(`insert into dice_serve_numbering
      select 1, coalesce(max(playerid), 0) + 1, coalesce(max(playerid), 0) from dice_serve_accounts where true
      on conflict do nothing`);
  }, "serve:tables");
}
