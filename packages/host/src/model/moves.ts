import type { Answer as Choice, Game, GameState, RollRequest } from "@dice/core/runtime";
import type { Amounts } from "./answers";

// The ledger stores these as JSON, so a change to one needs a migration.

/**
 * What a caller asks of a game. The host itself makes two: a `lapse` ends a round with no choice that can be paid for,
 * and a `retire` replaces seeds that an operator has retired.
 */
export type GameMove =
  | { readonly kind: "roll"; readonly request: RollRequest; readonly segment?: string; readonly times?: number }
  | { readonly kind: "choose"; readonly choice: Choice; readonly after?: string }
  | { readonly kind: "complete"; readonly payout?: Amounts }
  | { readonly kind: "end" | "lapse" | "commit" | "retire" }
  | { readonly kind: "import"; readonly state: GameState; readonly segment?: string }
  | { readonly kind: "rotate"; readonly clientSeed: string };

/** What a caller asks of a match. A bot's `choice` is absent until it has been made. */
export type MatchMove =
  | { readonly kind: "start"; readonly gameId: string; readonly request: RollRequest; readonly segment?: string }
  | { readonly kind: "move" | "auto"; readonly after: number; readonly choice?: Choice }
  | { readonly kind: "cancel" };

/**
 * The entries that a match gives a player: as it begins; for their own move, or a bot's for them; for what another's move
 * brought them, or for the end; and as it is cancelled.
 */
export const MATCH_ENTRY_KINDS = ["join", "move", "result", "refund"] as const;

export type MatchEntryKind = (typeof MATCH_ENTRY_KINDS)[number];

/** What one turn of a match charged and paid one player. */
export interface MatchPayment {
  readonly kind: MatchEntryKind;
  readonly matchId: string;
  readonly turn: number;
  readonly charged?: Amounts;
  readonly rewards?: Amounts;
}

/** A move that touches a player's wallet, and not their progress in any game. */
export type WalletMove =
  | MatchPayment
  | { readonly kind: "credit"; readonly amounts: Amounts; readonly reason?: string; readonly allowDebt?: boolean }
  | { readonly kind: "deliver" };

export type Move = GameMove | WalletMove;

export function isMatchPayment(move: { readonly kind: string }): move is MatchPayment {
  return MATCH_ENTRY_KINDS.some((kind) => kind === move.kind);
}

export function isWalletMove(move: { readonly kind: string }): move is WalletMove {
  return move.kind === "credit" || move.kind === "deliver" || isMatchPayment(move);
}

/**
 * The version of the ledger that new entries are written at. An entry is played again by the rules of its own. At
 * version 1, a draw that the wallet would not take was void, and only an event kept a counter past its bounds.
 */
export const ENTRY_VERSION = 2;

export type EntryKind = Move["kind"];

export interface Seeds {
  readonly serverSeed: string;
  readonly nextServerSeed: string;
  readonly clientSeed: string;
  readonly count: number;
}

/** Where one player stands in one game. It is secret. */
export interface Progress {
  /** Under the stored names. Null until the first round. */
  readonly state: GameState | null;
  /** The publication under which the last round began. */
  readonly publication: number | null;
  readonly seeds?: Seeds;
  /** The times of the last few calls that failed after a draw, oldest first, and the publication that they failed under. */
  readonly voided?: { readonly publication: number; readonly times: readonly number[] };
}

/** How many calls that fail after a draw the host voids for one player in a day, or in one match, before it draws no more. */
export const MOST_VOIDED = 3;

export const NEW_PLAYER: Progress = { state: null, publication: null };

/** Where a match stands. It is secret. */
export interface MatchProgress {
  /** Null before it begins, and once it is over. */
  readonly state: GameState | null;
  /** By seat: what it has paid, less what it has been paid. */
  readonly paidIn: readonly Amounts[];
  /** How many of its turns have failed after a draw. */
  readonly voided?: number | undefined;
}

/** Whether a round waits or a mode is pending. */
export function isOpen({ state }: Progress): boolean {
  return Boolean(state?.round || state?.pendingMode);
}

/**
 * The name under which players' states keep each lasting counter, and each set's stock or album, by its name in one
 * config. A rename keeps the stored name, so no state is ever rewritten, and configs from before it still find theirs.
 */
export interface StoredNames {
  readonly counters: Readonly<Record<string, string>>;
  readonly sets: Readonly<Record<string, string>>;
}

/** What play needs to know of a publication. */
export interface Terms {
  readonly publicationId: number;
  readonly configHash: string;
  readonly fair: boolean;
  /** Players only pass through it: it is no base. */
  readonly isEvent: boolean;
  /** The counters and dice sets whose progress it may cut. */
  readonly drops: readonly string[];
  readonly names: StoredNames;
}

/** A publication with its config compiled. */
export interface Playable {
  readonly terms: Terms;
  readonly game: Game;
}
