import type { Answer as Choice, Game, GameState, RollRequest } from "@dice/core/runtime";
import type { Amounts } from "./answers";

// The ledger stores these as JSON, so a change to one needs a migration.

/** What a caller asks of a game. The host itself makes a `lapse`: the end of a round with no choice that can be paid for. */
export type GameMove =
  | { readonly kind: "roll"; readonly request: RollRequest; readonly segment?: string }
  | { readonly kind: "choose"; readonly choice: Choice }
  | { readonly kind: "complete"; readonly payout?: Amounts }
  | { readonly kind: "end" | "lapse" | "commit" }
  | { readonly kind: "import"; readonly state: GameState; readonly segment?: string }
  | { readonly kind: "rotate"; readonly clientSeed: string };

export type Move = GameMove | { readonly kind: "credit"; readonly amounts: Amounts };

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
}

export const NEW_PLAYER: Progress = { state: null, publication: null };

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
  /** It has a window or a segment. */
  readonly isEvent: boolean;
  readonly names: StoredNames;
}

/** A publication with its config compiled. */
export interface Playable {
  readonly terms: Terms;
  readonly game: Game;
}
