import type { Extensions, Game, GameState, RollRequest, RollTrace } from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import type { Audit, AuditOptions } from "../audit/audit";
import type { Publication } from "../configs/publication";
import type { PublishCall, Published } from "../configs/publish";
import type { PublicationStatus } from "../configs/schedule";
import type { Transaction } from "../database/transaction";
import type { ExportCall } from "../fair/export-rolls";
import type { ExportedRolls } from "../fair/exported";
import type { Entry, HistoryCall, Replayed } from "../ledger/history";
import type { Wallet } from "../ledger/wallet";
import type {
  Amounts,
  Commitment,
  Completed,
  Credited,
  Position,
  Receipt,
  Rolled,
  Rotated,
  Standing,
} from "../model/answers";

export interface HostOptions {
  /** A SQLite file's path, `":memory:"`, or a `postgres://` URL. */
  readonly database: string;
  readonly extensions?: Extensions;
  /** Replaces the built-in balances. */
  readonly wallet?: Wallet;
  /** The size of the PostgreSQL pool. Default: 4. */
  readonly connections?: number;
  /** How long the database may take over a connection, a lock or a statement. Default: 3,000. */
  readonly timeoutMs?: number;
  /** With false, a database that has no tables of the host's is refused. Default: true. */
  readonly create?: boolean;
  /** For tests. Default: `secureRandom()`. */
  readonly random?: RandomSource;
  /** For tests: the clock, in milliseconds. */
  readonly now?: () => number;
}

export interface PlayerCall {
  readonly gameId: string;
  readonly playerId: string;
}

export interface KeyedCall extends PlayerCall {
  /** Any text that this player has not used for another call. */
  readonly key: string;
}

/** A publication, and whether players meet it. */
export interface Listed extends Omit<Publication, "names" | "isEvent"> {
  readonly status: PublicationStatus;
}

/** Games in production. Every call is durable before it answers, and rejects with a `HostError` if it is refused. */
export interface Host {
  /** Checks a config and stores it. Every process follows it from its next call. */
  publish(call: PublishCall): Promise<Published>;
  /** Adds amounts or, where they are negative, takes them. */
  credit(call: { playerId: string; key: string; amounts: Amounts }): Promise<Credited>;
  /** Charges, plays and pays. The request's `now` is always the host's. */
  roll(call: KeyedCall & { request?: RollRequest; segment?: string }): Promise<Rolled>;
  /** Goes on with the round that is waiting. */
  choose(call: KeyedCall & { choiceId: string; dice?: readonly number[] }): Promise<Rolled>;
  /** Ends the pending mode. A `payout` needs the mode to have a `maxPayout`. */
  complete(call: KeyedCall & { payout?: Amounts }): Promise<Completed>;
  /** What a returning client may see. `multiplier` picks the values of `perStake` counters. */
  standing(call: PlayerCall & { segment?: string; multiplier?: number }): Promise<Standing>;
  /** For your server only: the standing with its config and state, for `costOf`, `selectionsOf` or `bestChoice`. */
  position(call: PlayerCall & { segment?: string }): Promise<Position>;
  /** For operators only: gives up the round that is waiting, which pays nothing more. */
  endRound(call: KeyedCall): Promise<Completed>;
  /** Takes over a state that was stored elsewhere, for a player who has none in this game. */
  importState(call: KeyedCall & { state: GameState; segment?: string }): Promise<Receipt>;

  /** The hashes of a player's server seed and of the next one. */
  commitment(call: PlayerCall): Promise<Commitment>;
  /** Reveals the server seed, and goes on with the next one and the player's own. */
  rotateSeed(call: KeyedCall & { clientSeed: string }): Promise<Rotated>;
  /** What `verifyRolls` takes: the calls that were played with seeds since revealed. */
  exportRolls(call: ExportCall): Promise<ExportedRolls>;

  /** A player's entries, newest first. */
  history(call: HistoryCall): Promise<Entry[]>;
  /** An entry's trace, under the config that played it; null unless it is a roll or a choice. It holds secrets. */
  explain(entryId: string): Promise<RollTrace | null>;
  /** An entry with its answer, its config and the engine's result. */
  replay(entryId: string): Promise<Replayed>;
  /** Plays every entry again, and checks every state and balance. */
  audit(options?: AuditOptions): Promise<Audit>;

  /** Every publication, newest first. */
  configs(call?: { gameId?: string }): Promise<Listed[]>;
  /** The config that a roll would meet, now or `at` another time; null if there is none. */
  inForce(call: { gameId: string; segment?: string; at?: number }): Promise<Game | null>;
  /** The config that has this hash. */
  game(configHash: string): Promise<Game>;
  /** The same as it was given to `publish`, which takes it again for a rollback. */
  config(configHash: string): Promise<unknown>;

  /** Runs `work` in a transaction, for tables of your own. Transactions that name the same `lock` take turns. */
  transaction<Value>(work: (transaction: Transaction) => Promise<Value>, lock?: string): Promise<Value>;
  /** Answers the calls that have been made, and closes the database. */
  close(): Promise<void>;
}
