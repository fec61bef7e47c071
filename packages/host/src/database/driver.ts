import type { CompiledQuery, Dialect } from "kysely";

export type DialectName = "sqlite" | "postgres";

export type Columns = Readonly<Record<string, "text" | "bigint">>;

/** One open connection. It throws only a `DatabaseError`. Once its transaction has been lost, it runs nothing more. */
export interface Connection {
  /** Runs SQL that has no parameters, and gives nothing. */
  exec(sql: string): Promise<void>;
  /** The same with no wait for the server. If it fails, so does whatever comes next in the transaction. */
  post(sql: string): void;
  /** Gives the transaction the server's usual planner. A statement then waits so long for a locked row; 0 is no limit. */
  setUpForStudioSql(lockWaitMs: number): void;
  /** Runs SQL whose parameters are written `$1`, `$2` and so on. With `isRepeated`, a server plans it only once. */
  query<Row>(sql: string, parameters: readonly unknown[], isRepeated?: boolean): Promise<Row[]>;
  /** Begins a transaction that reads one snapshot. */
  beginRead(): Promise<void>;
  /**
   * Begins a transaction that writes, takes those of the named locks that are free, with no waiting, and then looks
   * rows up by their keys. Gives undefined, and begins nothing, where the whole database is locked.
   */
  beginWrite<Row>(locks: readonly string[], lookUp?: ForRows<Row>): Promise<Begun<Row> | undefined>;
  /** Makes these last writes, which may not read each other's rows, and commits. */
  commit(writes?: readonly ForRows<unknown>[]): Promise<void>;
  /** Outside a transaction: an id of the ledger's, up to which every entry that will ever be committed has been. */
  lastSettledId(): Promise<number>;
  /** Gives the connection back, having rolled back whatever is open. */
  release(): Promise<void>;
}

/** A statement that selects from `rowSource(columns)`, and the rows to run it on. It is prepared once. */
export interface ForRows<Row> {
  readonly query: CompiledQuery<Row>;
  readonly columns: readonly string[];
  readonly rows: readonly Readonly<Record<string, unknown>>[];
}

interface Begun<Row> {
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
  /** The most calls that one transaction should give savepoints of their own. */
  readonly mostSavepointCalls: number;
  /** The column type of a primary key that counts up, and never gives a number twice. */
  readonly serialType: string;
  /** A condition that always holds, and that each insert into the ledger must have for `lastSettledId` to be true. */
  readonly beforeNumbering: string;
  /** The column type of text that sorts by its bytes. */
  readonly idType: string;
  /** SQL that gives a row if the table `$1` exists. */
  readonly findTable: string;
  /** SQL that gives the highest `id` that an entry has ever had, erased or not. */
  readonly findLastIdGiven: string;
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
