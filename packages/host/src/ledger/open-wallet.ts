import { isRecord, messageOf, showValue } from "@dice/formula/runtime";
import type { Database } from "../database/database";
import { DatabaseError, hasTrouble } from "../database/database-error";
import type { Connection } from "../database/driver";
import { lending, type Transaction } from "../database/transaction";
import { added } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { HostError } from "../model/host-error";
import type { Attempts } from "./call";
import type { BatchWallet, Wallet, WalletChange } from "./wallet";

/** A studio's wallet within one transaction. */
export interface OpenWallet {
  /** Throws the wallet's refusal, if it refuses. With `mayWait`, a locked row throws `LockedOut` instead. */
  balances(attempts: Attempts, playerId: string, mayWait: boolean): Promise<Amounts>;
  /** Gives the wallet's refusal, if it refuses. `mayWait` is as above. */
  apply(attempts: Attempts, change: WalletChange, mayWait: boolean): Promise<HostError | undefined>;
  /** If `work` throws, undoes all that it had the wallet apply. */
  allOrNone(work: () => Promise<void>): Promise<void>;
  /** The last thing before the commit. */
  finish(): Promise<void>;
  /** Hears that the commit of a single call was refused. Gives whether that is worth playing the call again. */
  blame(error: DatabaseError): boolean;
}

/** The wallet found a row locked, and has been undone. Its call is to be tried again later. */
export class LockedOut extends Error {}

/** The wallet has cost the transaction. Nothing of it has been answered, and its calls are to be played again. */
export class PlayAgain extends Error {}

/** A call waits for a locked row for this share of `timeoutMs` at a time, since the others of its commit wait with it. */
const LOCK_WAIT_SHARE = 1 / 20;

function checkedBalances(balances: unknown): Amounts {
  if (!isRecord(balances)) throw new Error(`Balances map resources to numbers; this is ${showValue(balances)}.`);
  const checked = Object.entries(balances).map(([resource, amount]) => {
    if (typeof amount === "number" && Number.isSafeInteger(amount)) return [resource, amount] as const;
    throw new Error(`The balance of ${showValue(resource)} must be a whole number, not ${showValue(amount)}.`);
  });
  return Object.fromEntries(checked);
}

function refusalFor(cause: unknown): HostError {
  return new HostError(
    { code: "wallet-refused", path: "wallet", message: `The wallet refused: ${messageOf(cause)}` },
    { cause },
  );
}

const copyOf = (change: WalletChange): WalletChange => ({ ...change, changes: { ...change.changes } });

/** The transaction of a batch, as it is lent to a wallet again and again. */
class WalletTransaction {
  /** Why the last statement to fail in the wallet's last call did. */
  failure: DatabaseError | undefined;

  constructor(
    private readonly database: Database,
    readonly connection: Connection,
  ) {
    connection.setUpForStudioSql(Math.ceil(database.timeoutMs * LOCK_WAIT_SHARE));
  }

  lend<Value>(work: (transaction: Transaction) => Value | Promise<Value>): Promise<Value> {
    // Longer than a statement may take, and shorter than the server lets a transaction idle.
    const limitMs = Math.ceil(1.5 * this.database.timeoutMs);
    const inTime = (transaction: Transaction): Promise<Value> =>
      new Promise((resolve, reject) => {
        const giveUp = (): void => {
          this.failure = new DatabaseError("slow", `the wallet took over ${limitMs} ms`);
          reject(this.failure);
        };
        const timer = setTimeout(giveUp, limitMs);
        (async () => work(transaction))()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      });
    this.failure = undefined;
    return lending(this.connection, this.database.driver.name, inTime, {
      isRepeated: true,
      onFailure: (error) => {
        this.failure = error;
      },
    });
  }

  end(): void {
    this.connection.setUpForStudioSql(0);
  }
}

/** Asks a wallet for one call at a time, each under a savepoint. */
export class SavepointWallet implements OpenWallet {
  private readonly lent: WalletTransaction;
  private hasSavepoint = false;
  private lastApplied: { readonly attempts: Attempts; readonly question: string } | undefined;

  constructor(
    private readonly wallet: Wallet,
    database: Database,
    connection: Connection,
  ) {
    this.lent = new WalletTransaction(database, connection);
  }

  async balances(attempts: Attempts, playerId: string, mayWait: boolean): Promise<Amounts> {
    const read = async (transaction: Transaction) => checkedBalances(await this.wallet.balances(transaction, playerId));
    const outcome = await this.underSavepoint(attempts, JSON.stringify([playerId]), mayWait, read);
    if (outcome instanceof HostError) throw outcome;
    return outcome;
  }

  async apply(attempts: Attempts, change: WalletChange, mayWait: boolean): Promise<HostError | undefined> {
    const question = JSON.stringify([change.playerId, change.kind, change.changes]);
    const refusal = await this.underSavepoint(attempts, question, mayWait, async (transaction) => {
      await this.wallet.apply(transaction, copyOf(change));
      return undefined;
    });
    if (!refusal) this.lastApplied = { attempts, question };
    return refusal;
  }

  async allOrNone(work: () => Promise<void>): Promise<void> {
    const { connection } = this.lent;
    this.beginSavepoint("seats");
    this.hasSavepoint = false;
    try {
      await work();
    } catch (error) {
      if (error instanceof DatabaseError || error instanceof PlayAgain) throw error;
      await connection.exec("rollback to savepoint seats; release savepoint seats");
      throw error;
    } finally {
      this.hasSavepoint = false;
    }
    connection.post("release savepoint seats");
  }

  async finish(): Promise<void> {
    this.lent.end();
  }

  /** A deferred constraint refuses only at the commit. */
  blame(error: DatabaseError): boolean {
    if (this.lastApplied) remember(this.lastApplied.attempts, this.lastApplied.question, refusalFor(error.cause));
    return this.lastApplied !== undefined;
  }

  private beginSavepoint(name: string): void {
    this.lent.connection.post(`${this.hasSavepoint ? "release savepoint wallet; " : ""}savepoint ${name}`);
  }

  private async underSavepoint<Value>(
    attempts: Attempts,
    question: string,
    mayWait: boolean,
    work: (transaction: Transaction) => Promise<Value>,
  ): Promise<Value | HostError> {
    const known = attempts.refusals?.get(question);
    if (known) return known;
    const { lent } = this;
    this.beginSavepoint("wallet");
    this.hasSavepoint = true;
    try {
      return await lent.lend(work);
    } catch (cause) {
      const { failure } = lent;
      if (failure?.trouble === "lost") throw failure;
      const isPassing = failure?.code === "unavailable";
      const refusal = isPassing ? new HostError(failure, { cause: failure.cause }) : refusalFor(cause);
      try {
        await lent.connection.exec("rollback to savepoint wallet");
      } catch (error) {
        if (!hasTrouble(error, "refused")) throw error;
        remember(attempts, question, refusal);
        throw new PlayAgain();
      }
      if (mayWait && hasTrouble(failure, "locked")) throw new LockedOut();
      return remember(attempts, question, refusal);
    }
  }
}

function remember(attempts: Attempts, question: string, refusal: HostError): HostError {
  attempts.refusals ??= new Map();
  attempts.refusals.set(question, refusal);
  return refusal;
}

/** Asks a wallet for all of a batch's calls at once, in the hope that it refuses none. */
export class OptimisticWallet implements OpenWallet {
  private readonly lent: WalletTransaction;
  private reading: Promise<Map<string, Amounts>> | undefined;
  /** Each list has one change at most of each player's. */
  private readonly turns: Map<string, WalletChange>[] = [];

  constructor(
    private readonly wallet: BatchWallet,
    database: Database,
    connection: Connection,
    private readonly playerIds: readonly string[],
  ) {
    this.lent = new WalletTransaction(database, connection);
  }

  async balances(_: Attempts, playerId: string): Promise<Amounts> {
    return (await this.read()).get(playerId) ?? {};
  }

  async apply(attempts: Attempts, change: WalletChange): Promise<undefined> {
    const { playerId } = change;
    (await this.read()).set(playerId, added(await this.balances(attempts, playerId), change.changes));
    const turn = this.turns.find((changes) => !changes.has(playerId));
    if (turn) turn.set(playerId, copyOf(change));
    else this.turns.push(new Map([[playerId, copyOf(change)]]));
  }

  /** Nothing is refused until `finish`, and then the whole transaction is undone. */
  allOrNone(work: () => Promise<void>): Promise<void> {
    return work();
  }

  async finish(): Promise<void> {
    for (const turn of this.turns)
      await this.lend((transaction) => this.wallet.applyAll(transaction, [...turn.values()]));
    this.lent.end();
  }

  blame(): boolean {
    return true;
  }

  private read(): Promise<Map<string, Amounts>> {
    this.reading ??= this.lend(async (transaction) => {
      const all = await this.wallet.balancesOfAll(transaction, [...this.playerIds]);
      if (all.length !== this.playerIds.length) throw new Error("balancesOfAll must give one for each player.");
      return new Map(this.playerIds.map((playerId, place) => [playerId, checkedBalances(all[place])]));
    });
    return this.reading;
  }

  private lend<Value>(work: (transaction: Transaction) => Value | Promise<Value>): Promise<Value> {
    return this.lent.lend(work).catch(() => {
      throw hasTrouble(this.lent.failure, "lost") ? this.lent.failure : new PlayAgain();
    });
  }
}
