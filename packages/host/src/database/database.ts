import { type AliasedRawBuilder, type Compilable, DummyDriver, Kysely, sql } from "kysely";
import { refuse } from "../model/host-error";
import type { Columns, Connection, Driver, ForRows } from "./driver";
import { retryWhileLocked } from "./lock-retry";
import type { Tables } from "./tables";

/** The rows of a `ForRows`, as a table. */
export type Given<Input> = AliasedRawBuilder<Input, "given">;

/** Runs a query that `Database.builder` made. */
export function run<Row>(connection: Connection, query: Compilable<Row>): Promise<Row[]> {
  const compiled = query.compile();
  return connection.query(compiled.sql, compiled.parameters, true);
}

/** Runs a query, in whatever transaction its maker chose. */
export type RunQuery = <Row>(query: Compilable<Row>) => Promise<Row[]>;

export function queriesOn(connection: Connection): RunQuery {
  return (query) => run(connection, query);
}

/** Either database, and its transactions. */
export class Database {
  /** Writes queries, and runs none. */
  readonly builder: Kysely<Tables>;
  private readonly running = new Set<Promise<unknown>>();
  private closing: Promise<void> | undefined;

  constructor(
    readonly driver: Driver,
    readonly timeoutMs: number,
  ) {
    this.builder = new Kysely({ dialect: { ...driver.dialect, createDriver: () => new DummyDriver() } });
  }

  /** Compiles a statement that selects from the rows that it is given. A select gives one row at most for each. */
  forRows<Input extends Readonly<Record<string, unknown>>, Row>(
    columns: Readonly<Record<keyof Input & string, Columns[string]>>,
    build: (given: Given<Input>) => Compilable<Row>,
  ): (rows: readonly Input[]) => ForRows<Row> {
    const query = build(sql.raw<Input>(this.driver.rowSource(columns)).as("given")).compile();
    const names = Object.keys(columns);
    return (rows) => ({ query, columns: names, rows });
  }

  /** Lends a connection. Whatever `work` does not commit is rolled back. */
  async using<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    if (this.closing) refuse("closed", "", "The host has been closed.");
    const working = this.driver.connect().then((connection) => work(connection).finally(() => connection.release()));
    this.running.add(working);
    try {
      return await working;
    } finally {
      this.running.delete(working);
    }
  }

  /** Reads one snapshot. */
  read<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    return this.using(async (connection) => {
      await connection.beginRead();
      return work(connection);
    });
  }

  /** Gives each query a transaction of its own, so that a long reading holds nobody up. */
  readonly readBriefly: RunQuery = (query) => this.using((connection) => run(connection, query));

  /** Writes in one transaction, once it has all the named locks. */
  async write<Value>(
    locks: readonly string[],
    work: (connection: Connection) => Promise<Value>,
    timeoutMs: number = this.timeoutMs,
  ): Promise<Value> {
    const [value] = await retryWhileLocked(timeoutMs, () =>
      this.using(async (connection): Promise<[Value] | undefined> => {
        const begun = await connection.beginWrite(locks);
        if (begun?.held.size !== locks.length) return undefined;
        const result = await work(connection);
        await connection.commit();
        return [result];
      }),
    );
    return value;
  }

  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.running).then(() => this.driver.close());
    return this.closing;
  }
}
