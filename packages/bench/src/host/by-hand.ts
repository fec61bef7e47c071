import { initialState, publicView, roll } from "@dice/core";
import { secureRandom } from "@dice/random";
import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { banner, FUNDS } from "./players";

// The usual transaction for each roll: lock, look up the key, update, insert, commit. Its statements are prepared, as the
// host's are. It keeps no trace and no config.

/** An answer as JSON. */
interface Stored {
  readonly answer: string;
}

export interface ByHand {
  roll(playerId: string, key: string): Promise<Stored>;
  close(): unknown;
}

interface PlayerRow {
  readonly state: string;
  readonly balances: string;
}

const TABLES = `create table players (id text primary key, state text, balances text);
  create table rolls (player text, key text, answer text, primary key (player, key))`;

const NEW_PLAYER = [JSON.stringify(initialState(banner.game)), JSON.stringify({ gems: FUNDS })];
const random = secureRandom();

function play(row: PlayerRow): PlayerRow & Stored {
  const balances: Record<string, number> = JSON.parse(row.balances);
  const result = roll(banner.game, JSON.parse(row.state), { now: Date.now() }, random);
  if (!result.cost || result.cost.amount > (balances.gems ?? 0)) throw new Error("The roll was refused.");
  balances.gems = (balances.gems ?? 0) - result.cost.amount;
  for (const [resource, amount] of Object.entries(result.rewards))
    balances[resource] = (balances[resource] ?? 0) + amount;
  const answer = JSON.stringify({ view: publicView(result), balances });
  return { state: JSON.stringify(result.state), balances: JSON.stringify(balances), answer };
}

export function sqliteByHand(file: string, players: readonly string[]): ByHand {
  const database = new DatabaseSync(file);
  database.exec(`pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on; ${TABLES}`);
  for (const id of players) database.prepare("insert into players values (?, ?, ?)").run(id, ...NEW_PLAYER);
  const read = database.prepare("select state, balances from players where id = ?");
  const lookUp = database.prepare("select answer from rolls where player = ? and key = ?");
  const update = database.prepare("update players set state = ?, balances = ? where id = ?");
  const insert = database.prepare("insert into rolls values (?, ?, ?)");
  function once(id: string, key: string): Stored {
    const row: PlayerRow = read.get(id);
    const earlier = lookUp.get(id, key);
    if (earlier) return earlier;
    const { state, balances, answer } = play(row);
    update.run(state, balances, id);
    insert.run(id, key, answer);
    return { answer };
  }
  return {
    async roll(id, key) {
      database.exec("begin immediate");
      const answer = once(id, key);
      database.exec("commit");
      return answer;
    },
    close: () => database.close(),
  };
}

export async function postgresByHand(url: string, players: readonly string[]): Promise<ByHand> {
  const pool = new pg.Pool({ connectionString: url, max: 32 });
  pool.on("error", () => {});
  await pool.query(TABLES);
  for (const id of players) await pool.query("insert into players values ($1, $2, $3)", [id, ...NEW_PLAYER]);
  async function once(client: pg.PoolClient, id: string, key: string): Promise<Stored> {
    const prepared = (name: string, text: string, ...values: string[]) => client.query({ name, text, values });
    const locked = await prepared("lock", "select state, balances from players where id = $1 for update", id);
    const earlier = await prepared("look up", "select answer from rolls where player = $1 and key = $2", id, key);
    if (earlier.rows[0]) return earlier.rows[0];
    const { state, balances, answer } = play(locked.rows[0]);
    await prepared("update", "update players set state = $1, balances = $2 where id = $3", state, balances, id);
    await prepared("insert", "insert into rolls values ($1, $2, $3)", id, key, answer);
    return { answer };
  }
  return {
    async roll(id, key) {
      const client = await pool.connect();
      await client.query("begin");
      const answer = await once(client, id, key);
      await client.query("commit");
      client.release();
      return answer;
    },
    close: () => pool.end(),
  };
}
