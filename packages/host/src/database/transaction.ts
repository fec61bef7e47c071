import { refuse } from "../model/host-error";
import { DatabaseError, hasTrouble } from "./database-error";
import type { Connection, DialectName } from "./driver";

/** An open transaction, for tables of your own in the host's database. The host commits it or rolls it back. */
export interface Transaction {
  readonly dialect: DialectName;
  /** Runs one statement and gives its rows. Parameters are `$1`, `$2` and so on, in both databases. */
  query<Row = Record<string, unknown>>(sql: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

interface LendingOptions {
  /** Its statements are worth preparing. One may then fail once after its table is altered, so the caller must try again. */
  readonly isRepeated?: boolean;
  /** Hears why a statement failed, whatever the borrower makes of that. */
  readonly onFailure?: (error: DatabaseError) => void;
}

const ENDS_TRANSACTION = /^\s*(commit|end|abort|rollback(?!\s+(\w+\s+)?to\b))\b/i;

/**
 * Lends a transaction for as long as `work` runs. Its connection then goes on to other players' calls. It rejects if
 * `work` has left the transaction unusable, even by an error that it caught or never waited for.
 */
export async function lending<Value>(
  connection: Connection,
  dialect: DialectName,
  work: (transaction: Transaction) => Value | Promise<Value>,
  { isRepeated, onFailure }: LendingOptions = {},
): Promise<Value> {
  let isLent = true;
  /** The statements that have not been seen to succeed. */
  let inDoubt = 0;
  async function query<Row>(sql: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    if (!isLent) refuse("closed", "", "This transaction has ended.");
    if (typeof sql !== "string" || !Array.isArray(parameters)) throw new TypeError("query takes SQL and a list.");
    if (ENDS_TRANSACTION.test(sql)) throw new Error("The host ends the transaction. Throw to undo your statements.");
    inDoubt++;
    try {
      const rows = await connection.query<Row>(sql, parameters, isRepeated);
      inDoubt--;
      return rows;
    } catch (error) {
      if (error instanceof DatabaseError) onFailure?.(error);
      // Whoever wrote the SQL wants the driver's own error, with its code and constraint.
      throw hasTrouble(error, "refused") ? error.cause : error;
    }
  }
  let value: Value;
  try {
    value = await work({ dialect, query });
  } finally {
    isLent = false;
  }
  if (inDoubt > 0) await connection.exec("select 1");
  return value;
}
