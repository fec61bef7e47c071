import type { Host, Transaction } from "@dice/host";
import { refuse } from "./refusal";

/** An account as it is stored. */
export interface AccountRow {
  readonly playerid: number;
  readonly player_id: string;
  readonly nickname: string;
  readonly secret: string | null;
  readonly first_in_keys: number;
}

const MAX_GUESTS = 100_000;
const ROWS = "select account.*, first_in_keys from dice_serve_accounts as account, dice_serve_numbering";

async function rowIn({ query }: Transaction, playerId: string): Promise<AccountRow | undefined> {
  return (await query<AccountRow>(`${ROWS} where player_id = $1`, [playerId]))[0];
}

export function findRow(host: Host, playerId: string): Promise<AccountRow | undefined> {
  return host.transaction((transaction) => rowIn(transaction, playerId));
}

/** The rows of those of these accounts that have not been erased, by `playerid`. */
export async function rowsByNumber(host: Host, playerids: readonly number[]): Promise<Map<number, AccountRow>> {
  if (playerids.length === 0) return new Map();
  const sql = `${ROWS} where playerid in (${playerids.map(Number).join()})`;
  const rows = await host.transaction(({ query }) => query<AccountRow>(sql));
  return new Map(rows.map((row) => [row.playerid, row]));
}

/** A player's row, which is made if there is none. */
export function enrol(host: Host, playerId: string, nickname: string, secret: string | null): Promise<AccountRow> {
  return host.transaction(async (transaction) => {
    const { query } = transaction;
    const known = await rowIn(transaction, playerId);
    if (known) return known;
    const [numbering] = await query<{ first_in_keys: number; last_given: number }>(
      "update dice_serve_numbering set last_given = last_given + 1 returning *",
    );
    if (!numbering) throw new Error("The database is damaged: dice_serve_numbering has lost its row.");
    const { first_in_keys, last_given: playerid } = numbering;
    if (secret !== null && playerid > MAX_GUESTS)
      refuse("server_full", `The server holds ${MAX_GUESTS} accounts at most.`);
    await query("insert into dice_serve_accounts values ($1, $2, $3, $4)", [playerid, playerId, nickname, secret]);
    return { playerid, player_id: playerId, nickname, secret, first_in_keys };
  }, "serve:accounts");
}

export async function saveNickname(host: Host, playerid: number, nickname: string): Promise<void> {
  const sql = "update dice_serve_accounts set nickname = $2 where playerid = $1";
  await host.transaction(({ query }) => query(sql, [playerid, nickname]));
}
