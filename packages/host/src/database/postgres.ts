import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from "kysely";
import pg from "pg";
import { refuse } from "../model/host-error";
import { DatabaseError, hasTrouble } from "./database-error";
import type { Connection, Driver, DriverOptions } from "./driver";
import { BEFORE_NUMBERING, connectionTo, PLANNER_SETTINGS, translated } from "./postgres-connection";
import { StatementNames } from "./statement-names";

/** The SQLSTATE of a database that takes no connections for now. */
const NOT_ACCEPTING = "55000";

/** A URL may list several servers, as in `postgres://user@one:5432,two:5432/games`. Gives a URL for each. */
function urlsIn(address: string): string[] {
  const [, start, servers = "", rest] = /^(\w+:\/\/(?:[^/?#]*@)?)([^/?#]*)(.*)$/s.exec(address) ?? [];
  const urls = servers.split(",").map((server) => `${start}${server}${rest}`);
  if (urls.every((url) => URL.canParse(url.replace("@/", "@host/")))) return urls;
  refuse("bad-database", "database", "The URL is malformed. Percent-encode any /, # or ? in its password.");
}

function poolFor(url: string, { timeoutMs, connections }: DriverOptions): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : text));
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    connectionTimeoutMillis: timeoutMs,
    // The server stops a statement at `timeoutMs`. This is for a server that says nothing at all.
    query_timeout: Math.ceil(1.5 * timeoutMs),
    keepAlive: true,
    pipeline: true,
    fallback_application_name: "dice-host",
    types,
  });
  // The pool drops a connection that fails. Whoever is using one hears of it from their query.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** A pool of connections to the one server in the URL or, of several, to the one that can write. */
export function openPostgres(address: string, options: DriverOptions): Driver {
  const { timeoutMs, connections } = options;
  const pools = urlsIn(address).map((url) => poolFor(url, options));
  // A process that hangs gives up its players' locks, and a commit is durable whatever the server's default.
  const settings = `set idle_in_transaction_session_timeout = ${2 * timeoutMs}; set statement_timeout = ${timeoutMs};
    ${Object.entries(PLANNER_SETTINGS)
      .map(([name, value]) => `set ${name} = ${value};`)
      .join(" ")}
    select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;
  const ready = new WeakSet<pg.PoolClient>();
  const names = new StatementNames();
  let preferred = 0;

  async function setUp(client: pg.PoolClient): Promise<void> {
    await client.query(settings);
    if (pools.length > 1 && (await client.query("show transaction_read_only")).rows[0].transaction_read_only === "on")
      throw new Error("the server is a standby");
    ready.add(client);
  }
  async function connectTo(pool: pg.Pool): Promise<Connection> {
    let client: pg.PoolClient | undefined;
    try {
      client = await pool.connect();
      if (!ready.has(client)) await setUp(client);
      return connectionTo(client, names);
    } catch (error) {
      client?.release(true);
      const isNotAccepting = error instanceof pg.DatabaseError && error.code === NOT_ACCEPTING;
      throw isNotAccepting ? new DatabaseError("lost", error) : translated(error);
    }
  }
  async function connect(): Promise<Connection> {
    let failure: unknown;
    for (const pool of [...pools.slice(preferred), ...pools.slice(0, preferred)]) {
      try {
        const connection = await connectTo(pool);
        preferred = pools.indexOf(pool);
        return connection;
      } catch (error) {
        if (!hasTrouble(error, "lost")) throw error;
        failure ??= error;
      }
    }
    throw failure;
  }
  return {
    name: "postgres",
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (builder) => new PostgresIntrospector(builder),
    },
    // One is left for reading.
    writers: Math.max(1, connections - 1),
    // A savepoint that writes takes a transaction id, and past 64 of those in one transaction every other session's
    // reads slow down. A call takes two, and one more for each further part of a payment that had to be split.
    mostSavepointCalls: 22,
    serialType: "bigint generated always as identity primary key",
    beforeNumbering: BEFORE_NUMBERING,
    idType: 'text collate "C"',
    findTable: "select 1 from pg_tables where tablename = $1 and schemaname = any(current_schemas(false))",
    findLastIdGiven: "select pg_sequence_last_value(pg_get_serial_sequence('dice_ledger', 'id')) as id",
    rowSource: (columns) =>
      `(select * from json_to_recordset($1) as t(${Object.entries(columns).map(([name, type]) => `"${name}" ${type}`)}))`,
    connect,
    close: async () => void (await Promise.all(pools.map((pool) => pool.end()))),
  };
}
