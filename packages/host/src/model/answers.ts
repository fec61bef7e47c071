import type { Game, GameState, OpenChoice, PublicView } from "@dice/core/runtime";

/** Whole amounts by resource. */
export type Amounts = Readonly<Record<string, number>>;

export interface Credited {
  readonly balances: Amounts;
}

/** What a player needs, with the revealed seed, to work a call's draws out. */
export interface FairReceipt {
  readonly serverSeedHash: string;
  readonly clientSeed: string;
  /** How many calls were played with these seeds before. */
  readonly count: number;
}

/** What every answer about a game has. All of it may go to the client. */
export interface Receipt extends Credited {
  readonly entryId: string;
  readonly configHash: string;
}

/** The answer to `roll` or `choose`. If the call failed after a draw, `view.error` says why. */
export interface Rolled extends Receipt {
  readonly view: PublicView;
  /** Present under a config that was published as `fair`. */
  readonly fair?: FairReceipt;
}

export interface Completed extends Receipt {
  readonly rewards: Amounts;
}

/** The seeds that a player's next call will be played with, and the hash of the server seed after them. */
export interface Commitment extends FairReceipt {
  readonly nextServerSeedHash: string;
}

export interface Rotated extends Receipt, Commitment {
  /** The seeds that have been retired. Their `count` is how many calls they played. */
  readonly revealed: FairReceipt & { readonly serverSeed: string };
}

/** All that a returning client may see. */
export interface Standing extends Credited {
  /** Only the options that the player can pay for. */
  readonly choice: OpenChoice | null;
  readonly mode: PublicView["mode"];
  /** The `public` counters. */
  readonly counters: Amounts;
}

/** A standing, with what the engine needs to price a roll or give a hint. The state is secret. */
export interface Position extends Standing {
  /** The config of the open round, or else the one in force. */
  readonly game: Game;
  readonly state: GameState;
}

/** An answer as the ledger keeps it. */
export type Answer =
  | Credited
  | Commitment
  | Omit<Receipt, "entryId">
  | Omit<Rolled, "entryId">
  | Omit<Completed, "entryId">
  | Omit<Rotated, "entryId">;
