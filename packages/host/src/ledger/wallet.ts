import { isRecord, messageOf, showValue } from "@dice/formula/runtime";
import type { Connection, DialectName } from "../database/driver";
import { lending, type Transaction } from "../database/transaction";
import type { Amounts } from "../model/answers";
import { HostError, isUnavailable } from "../model/host-error";
import type { EntryKind } from "../model/moves";
import { WALLET_REFUSED } from "../play/rounds";

export interface WalletChange {
  readonly playerId: string;
  readonly entryId: string;
  readonly key: string | null;
  readonly kind: EntryKind;
  readonly gameId: string | null;
  /** Net, by resource; never empty. */
  readonly changes: Amounts;
}

/** A studio's own balances. Either method may throw, which undoes what it wrote and fails that call alone. */
export interface Wallet {
  /** Reads the balances, and locks them against your other writers until the transaction ends. */
  balances(transaction: Transaction, playerId: string): Amounts | Promise<Amounts>;
  apply(transaction: Transaction, change: WalletChange): unknown;
}

/** A studio's wallet within one transaction. Unless the database is unavailable, it throws only `wallet-refused`. */
export class OpenWallet {
  constructor(
    private readonly wallet: Wallet,
    private readonly connection: Connection,
    private readonly dialect: DialectName,
  ) {}

  balances(playerId: string): Promise<Amounts> {
    return this.apart(async (transaction) => {
      const balances: unknown = await this.wallet.balances(transaction, playerId);
      if (!isRecord(balances)) throw new Error(`Balances map resources to numbers; this is ${showValue(balances)}.`);
      const checked = Object.entries(balances).map(([resource, amount]) => {
        if (typeof amount === "number" && Number.isSafeInteger(amount)) return [resource, amount] as const;
        throw new Error(`The balance of ${showValue(resource)} must be a whole number, not ${showValue(amount)}.`);
      });
      return Object.fromEntries(checked);
    });
  }

  async apply(change: WalletChange): Promise<void> {
    if (Object.keys(change.changes).length === 0) return;
    await this.apart((transaction) => this.wallet.apply(transaction, { ...change, changes: { ...change.changes } }));
  }

  private async apart<Value>(work: (transaction: Transaction) => Value | Promise<Value>): Promise<Value> {
    const { connection } = this;
    await connection.exec("savepoint wallet");
    try {
      const value = await lending(connection, this.dialect, work);
      await connection.exec("release savepoint wallet");
      return value;
    } catch (cause) {
      if (isUnavailable(cause)) throw cause;
      await connection.exec("rollback to savepoint wallet; release savepoint wallet");
      throw new HostError({ ...WALLET_REFUSED, message: `The wallet refused: ${messageOf(cause)}` }, { cause });
    }
  }
}
