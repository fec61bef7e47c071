import { refuse } from "../model/host-error";
import type { Connection, DialectName } from "./driver";

/** An open transaction, for tables of your own in the host's database. The host commits it or rolls it back. */
export interface Transaction {
  readonly dialect: DialectName;
  /** Runs one statement and gives its rows. Parameters are `$1`, `$2` and so on, in both databases. */
  query<Row = Record<string, unknown>>(sql: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

/** Lends a transaction for as long as `work` runs. Its connection then goes on to other players' calls. */
export async function lending<Value>(
  connection: Connection,
  dialect: DialectName,
  work: (transaction: Transaction) => Value | Promise<Value>,
): Promise<Value> {
  let isLent = true;
  try {
    return await work({
      dialect,
      query: async (sql, parameters = []) =>
        isLent ? connection.query(sql, parameters) : refuse("closed", "", "This transaction has ended."),
    });
  } finally {
    isLent = false;
  }
}
