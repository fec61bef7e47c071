import { hash } from "node:crypto";
import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from "kysely";
import pg from "pg";
import { unavailable } from "../model/host-error";
import type { Connection, Driver, DriverOptions, ForRows } from "./driver";

/** SQLSTATEs that a retry may cure: the connection, a deadlock, resources, a shutdown, a standby, a lock. */
const PASSING = /^(08|40|53|57|58|25P03|25006|55P03)/;

/** A statement is planned once, perhaps while its tables are empty, and must still use their keys when they are not. */
const BY_KEY = "set local enable_seqscan = off; set local enable_hashjoin = off; set local enable_mergejoin = off;";

function translated(error: unknown): unknown {
  return error instanceof pg.DatabaseError && !PASSING.test(error.code ?? "") ? error : unavailable(error);
}

/** An advisory lock's number. Two names that share one only wait for each other. */
function lockNumber(name: string): number {
  return Number.parseInt(hash("sha256", name).slice(0, 13), 16);
}

function connectionTo(client: pg.PoolClient, names: Map<string, string>): Connection {
  let isOpen = false;
  let isBroken = false;
  async function send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    try {
      if (isBroken) throw new Error("the connection was lost");
      // Several statements give a list of results.
      const results = [await client.query(query)].flat();
      return results.reduce((_, last) => last);
    } catch (error) {
      const thrown = translated(error);
      isBroken ||= thrown !== error;
      throw thrown;
    }
  }
  /** Statements as one, with all but the last in a `with`. */
  function sendAsOne(statements: readonly ForRows<unknown>[]): Promise<pg.QueryResult> {
    const parts = statements.map(({ query }, place) => query.sql.replace("$1", () => `$${place + 1}`));
    const last = parts.pop();
    const text = `${parts.length > 0 ? "with" : ""} ${parts.map((part, place) => `part${place} as (${part})`)} ${last}`;
    const name = names.get(text) ?? `dice_${names.size}`;
    names.set(text, name);
    return send({ name, text, values: statements.map(({ rows }) => JSON.stringify(rows)) });
  }
  /** Queries in one packet. The server runs them in order, and after one has failed a commit only rolls back. */
  function together<const Sent extends readonly unknown[]>(sendAll: () => Sent) {
    const { stream } = client.connection;
    stream.cork();
    try {
      return Promise.all(sendAll());
    } finally {
      stream.uncork();
    }
  }
  return {
    exec: async (text) => void (await send({ text })),
    query: async (text, parameters) => (await send({ text, values: [...parameters] })).rows,
    async beginRead() {
      isOpen = true;
      await send({ text: "begin isolation level repeatable read, read only" });
    },
    async beginWrite(locks, lookUp) {
      isOpen = true;
      const taking = `select pg_try_advisory_xact_lock(n) as taken from unnest('{${locks.map(lockNumber)}}'::bigint[]) n`;
      const text = `begin isolation level read committed; ${lookUp ? BY_KEY : ""} ${taking}`;
      const [{ rows }, found] = await together(() => [send({ text }), lookUp && sendAsOne([lookUp])]);
      return { held: new Set(locks.filter((_, place) => rows[place].taken)), found: found?.rows ?? [] };
    },
    async commit(writes = []) {
      const [, { command }] = await together(() => [writes.length > 0 && sendAsOne(writes), send({ text: "commit" })]);
      isOpen = false;
      if (command !== "COMMIT") throw new Error("A statement of the transaction had failed, so it was rolled back.");
    },
    async release() {
      if (isOpen && !isBroken) await send({ text: "rollback" }).catch(() => {});
      client.release(isBroken);
    },
  };
}

/** A pool of connections. */
export function openPostgres(url: string, { timeoutMs, connections }: DriverOptions): Driver {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : text));
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
    keepAlive: true,
    pipeline: true,
    fallback_application_name: "dice-host",
    types,
  });
  // The pool drops a connection that fails. Whoever is using one hears of it from their query.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  // A process that hangs gives up its players' locks, and a commit is durable whatever the server's default.
  const settings = `set idle_in_transaction_session_timeout = ${2 * timeoutMs}; set lock_timeout = ${timeoutMs}; set jit = off;
    select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;
  const ready = new WeakSet<pg.PoolClient>();
  const names = new Map<string, string>();
  return {
    name: "postgres",
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (builder) => new PostgresIntrospector(builder),
    },
    // One is left for reading.
    writers: Math.max(1, connections - 1),
    idType: 'text collate "C"',
    findTable: "select 1 from pg_tables where tablename = $1 and schemaname = any(current_schemas(false))",
    rowSource: (columns) =>
      `(select * from json_to_recordset($1) as t(${Object.entries(columns).map(([name, type]) => `"${name}" ${type}`)}))`,
    async connect() {
      let client: pg.PoolClient | undefined;
      try {
        client = await pool.connect();
        if (!ready.has(client)) await client.query(settings);
        ready.add(client);
        return connectionTo(client, names);
      } catch (error) {
        client?.release(true);
        throw translated(error);
      }
    },
    close: () => pool.end(),
  };
}
