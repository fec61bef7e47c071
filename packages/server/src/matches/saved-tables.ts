import type { Setup } from "../lucky-dice/setup";
import { type AccountRow, rowsByNumber } from "../platform/account-rows";

/** Someone with a wallet in a match. A bot has its number in place of a name. */
export interface Contestant {
  readonly playerId: string;
  readonly name: string | number;
  /** Of their account. A bot has none. */
  readonly playerid?: number | undefined;
}

/** All tables share the bots' wallets. */
export const botOf = (number: number): Contestant => ({ playerId: `serve:bot:${number}`, name: number });

export interface SavedMatch {
  readonly matchId: string;
  /** From seat 1 on. */
  readonly contestants: readonly Contestant[];
}

/** What a table has decided. The match itself, and all its money, is the host's. */
export interface Arrangement {
  readonly bots: number;
  readonly multiplier: number | null;
  /** How many matches it has begun. */
  readonly played: number;
  /** Saved before the host is asked to start it, so the host may never have heard of it. */
  readonly match: SavedMatch | null;
}

/** A room and its table, with each of its people as a `Person`. */
export interface SavedTable<Person = AccountRow> extends Arrangement {
  readonly tableId: string;
  readonly roomcode: string;
  readonly roomtype: unknown;
  /** The owner first. */
  readonly places: readonly { readonly seat: number; readonly account: Person }[];
}

type Numbered = { readonly playerid: number };

/** People are stored only by their accounts' numbers, so that nothing here names one who has been erased. */
interface StoredTable extends Omit<SavedTable<Numbered>, "match"> {
  readonly match: { readonly matchId: string; readonly seats: readonly (Numbered | { readonly bot: number })[] } | null;
}

/** The text that `saveTable` takes. */
export function tableText({ places, match, ...table }: SavedTable<Numbered>): string {
  const stored: StoredTable = {
    ...table,
    places: places.map(({ seat, account: { playerid } }) => ({ seat, account: { playerid } })),
    match: match && {
      matchId: match.matchId,
      seats: match.contestants.map(({ playerid, name }) => (playerid ? { playerid } : { bot: Number(name) })),
    },
  };
  return JSON.stringify(stored);
}

export async function saveTable({ host, gameId }: Setup, tableId: string, text: string): Promise<void> {
  const sql = "insert into dice_serve_tables values ($1, $2, $3) on conflict (table_id) do update set saved = $3";
  await host.transaction(({ query }) => query(sql, [tableId, gameId, text]));
}

export async function forgetTable({ host }: Setup, tableId: string): Promise<void> {
  await host.transaction(({ query }) => query("delete from dice_serve_tables where table_id = $1", [tableId]));
}

/** Someone who has been erased loses their place in the room, and their seat in its match has no name. */
async function withPeople({ host }: Setup, { places, match, ...table }: StoredTable): Promise<SavedTable> {
  const people = [...places.map(({ account }) => account), ...(match?.seats ?? [])];
  const rows = await rowsByNumber(
    host,
    people.flatMap((person) => ("playerid" in person ? person.playerid : [])),
  );
  function contestantOf({ playerid }: Numbered): Contestant {
    const { player_id = "", nickname = "?" } = rows.get(playerid) ?? {};
    return { playerid, playerId: player_id, name: nickname };
  }
  return {
    ...table,
    places: places.flatMap(({ seat, account: { playerid } }) => {
      const account = rows.get(playerid);
      return account ? { seat, account } : [];
    }),
    match: match && {
      matchId: match.matchId,
      contestants: match.seats.map((seat) => ("bot" in seat ? botOf(seat.bot) : contestantOf(seat))),
    },
  };
}

export async function savedTables(setup: Setup): Promise<SavedTable[]> {
  const sql = "select saved from dice_serve_tables where game_id = $1";
  const rows = await setup.host.transaction(({ query }) => query<{ saved: string }>(sql, [setup.gameId]));
  const tables: SavedTable[] = [];
  for (const { saved } of rows) tables.push(await withPeople(setup, JSON.parse(saved)));
  return tables;
}
