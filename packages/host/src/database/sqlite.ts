import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import Libsql from "libsql";
import { refuse, unavailable } from "../model/host-error";
import type { Connection, Driver, DriverOptions, ForRows } from "./driver";
import { patiently } from "./patiently";

const IN_MEMORY = ":memory:";
const MOST_PREPARED = 200;

class NumberedCompiler extends SqliteQueryCompiler {
  protected override getCurrentParameterPlaceholder(): string {
    return `$${this.numParameters}`;
  }
}

function hasCode(error: unknown, pattern: RegExp): boolean {
  return error instanceof Error && "code" in error && pattern.test(String(error.code));
}

const isBusy = (error: unknown): boolean => hasCode(error, /^SQLITE_BUSY/);

async function attempt<Value>(work: () => Value): Promise<Value> {
  try {
    return work();
  } catch (error) {
    throw hasCode(error, /^SQLITE_(BUSY|LOCKED|IOERR|FULL|NOMEM|PROTOCOL)/) ? unavailable(error) : error;
  }
}

/** Runs SQL unless another connection is in its way. */
function execIfFree(database: Libsql.Database, sql: string): true | undefined {
  try {
    database.exec(sql);
    return true;
  } catch (error) {
    if (isBusy(error)) return undefined;
    throw error;
  }
}

/** libsql ends the process on a value that it cannot bind. */
function bindable(value: unknown, place: number): unknown {
  if (value === undefined || value === null) return null;
  if (typeof value === "boolean") return BigInt(value);
  if (typeof value === "number") return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value === "string" || typeof value === "bigint" || Buffer.isBuffer(value)) return value;
  throw new TypeError(`$${place + 1} must be text, a number, a boolean, a Buffer or null.`);
}

function connectionTo(database: Libsql.Database, done: () => void): Connection {
  const prepared = new Map<string, Libsql.Statement<unknown[]>>();
  function prepare(sql: string): Libsql.Statement<unknown[]> {
    if (prepared.size > MOST_PREPARED) prepared.clear();
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  }
  function eachRow({ query, columns, rows }: ForRows<unknown>, method: "get" | "run"): unknown[] {
    const statement = prepare(query.sql);
    return rows.map((row) => statement[method](columns.map((column) => row[column] ?? null)));
  }
  const exec = (sql: string): Promise<void> => attempt(() => void database.exec(sql));
  return {
    exec,
    query: <Row>(sql: string, parameters: readonly unknown[]) =>
      attempt(() => {
        const named = Object.fromEntries(parameters.map((value, place) => [place + 1, bindable(value, place)]));
        return prepare(sql).all(named) as Row[];
      }),
    beginRead: () => exec("begin"),
    beginWrite: <Row>(locks: readonly string[], lookUp?: ForRows<Row>) =>
      attempt(() => {
        if (!execIfFree(database, "begin immediate")) return undefined;
        const found = lookUp ? eachRow(lookUp, "get").filter((row) => row !== undefined) : [];
        return { held: new Set(locks), found: found as Row[] };
      }),
    commit: (writes = []) =>
      attempt(() => {
        for (const write of writes) eachRow(write, "run");
        database.exec("commit");
      }),
    async release() {
      try {
        if (database.inTransaction) database.exec("rollback");
      } finally {
        done();
      }
    },
  };
}

/** The file holds players' seeds, so only its owner may read it. SQLite gives its journal the same mode. */
function fileAt(path: string, create: boolean): string {
  if (existsSync(path)) return resolve(path);
  if (!create) refuse("no-database", "database", `There is no database at ${path}.`);
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (!hasCode(error, /^EEXIST$/)) throw error;
  }
  return resolve(path);
}

/** One connection, which callers take in turns. It never waits for another process inside SQLite, which would block this one. */
export async function openSqlite(path: string, { timeoutMs, create }: DriverOptions): Promise<Driver> {
  const database = new Libsql(path === IN_MEMORY ? path : fileAt(path, create), { timeout: 0 });
  try {
    const settings = "pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on";
    await patiently(timeoutMs, async () =>
      execIfFree(database, `${settings}; pragma cache_size = -32768; pragma wal_autocheckpoint = 4000`),
    );
  } catch (error) {
    database.close();
    throw error;
  }
  const waiting = new Set<() => void>();
  let isTaken = false;
  const connection = connectionTo(database, () => {
    const [next] = waiting;
    isTaken = next !== undefined;
    next?.();
  });
  function connect(): Promise<Connection> {
    if (!isTaken) {
      isTaken = true;
      return Promise.resolve(connection);
    }
    return new Promise((take, giveUp) => {
      const timer = setTimeout(() => {
        waiting.delete(turn);
        giveUp(unavailable(`its connection was in use for ${timeoutMs} ms`));
      }, timeoutMs);
      function turn(): void {
        waiting.delete(turn);
        clearTimeout(timer);
        take(connection);
      }
      waiting.add(turn);
    });
  }
  return {
    name: "sqlite",
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new NumberedCompiler(),
      createIntrospector: (builder) => new SqliteIntrospector(builder),
    },
    writers: 1,
    idType: "text",
    findTable: "select 1 from sqlite_master where name = $1",
    rowSource: (columns) => `(select ${Object.keys(columns).map((column) => `? as "${column}"`)})`,
    connect,
    async close() {
      // libsql keeps the file open until its statements are collected, so the journal is folded into it here.
      execIfFree(database, "pragma wal_checkpoint(truncate)");
      database.close();
    },
  };
}
