import type { CompiledQuery, Dialect } from "kysely";

export type DialectName = "sqlite" | "postgres";

export type Columns = Readonly<Record<string, "text" | "bigint">>;

/** One open connection. A failure that a retry may cure is thrown as `unavailable`, and any other as it came. */
export interface Connection {
  /** Runs SQL that has no parameters, and gives nothing. */
  exec(sql: string): Promise<void>;
  /** Runs SQL whose parameters are written `$1`, `$2` and so on. */
  query<Row>(sql: string, parameters: readonly unknown[]): Promise<Row[]>;
  /** Begins a transaction that reads one snapshot. */
  beginRead(): Promise<void>;
  /**
   * Begins a transaction that writes, takes those of the named locks that are free, with no waiting, and then looks
   * rows up by their keys. Gives undefined, and begins nothing, where the whole database is locked.
   */
  beginWrite<Row>(locks: readonly string[], lookUp?: ForRows<Row>): Promise<Begun<Row> | undefined>;
  /** Makes these last writes, which may not read each other's rows, and commits. */
  commit(writes?: readonly ForRows<unknown>[]): Promise<void>;
  /** Gives the connection back, having rolled back whatever is open. */
  release(): Promise<void>;
}

/** A statement that selects from `rowSource(columns)`, and the rows to run it on. It is prepared once. */
export interface ForRows<Row> {
  readonly query: CompiledQuery<Row>;
  readonly columns: readonly string[];
  readonly rows: readonly Readonly<Record<string, unknown>>[];
}

export interface Begun<Row> {
  readonly held: ReadonlySet<string>;
  readonly found: Row[];
}

/** All that differs between the two databases. */
export interface Driver {
  readonly name: DialectName;
  /** The parts of a Kysely dialect that write SQL. */
  readonly dialect: Pick<Dialect, "createAdapter" | "createQueryCompiler" | "createIntrospector">;
  /** How many transactions may write at once. */
  readonly writers: number;
  /** The column type of text that sorts by its bytes. */
  readonly idType: string;
  /** SQL that gives a row if the table `$1` exists. */
  readonly findTable: string;
  /** SQL for a table of the rows of a `ForRows`. */
  rowSource(columns: Columns): string;
  connect(): Promise<Connection>;
  close(): Promise<void>;
}

export interface DriverOptions {
  readonly timeoutMs: number;
  readonly connections: number;
  readonly create: boolean;
}
