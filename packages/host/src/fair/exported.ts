import type { GameState } from "@dice/core/runtime";
import type { Amounts, Rotated } from "../model/answers";
import type { GameMove, Terms } from "../model/moves";

export const EXPORT_VERSION = 1;

export interface ExportedCall {
  readonly entryId: string;
  readonly at: number;
  readonly publicationId: number;
  readonly move: GameMove;
  /** The state before it, given where it does not follow from the call before. Null for a new player. */
  readonly state?: GameState | null;
  readonly changes: Amounts;
  readonly answer: { readonly balances?: Amounts };
  readonly walletRefused?: boolean;
}

/** A revealed seed, and the calls that were made while it was in use. */
export type ExportedSeed = Rotated["revealed"] & {
  /** The hash of the server seed that took its place. */
  readonly nextServerSeedHash: string;
  readonly calls: readonly ExportedCall[];
};

/** All that a player needs to check their fair rolls, as plain JSON. It holds the configs, and no seed that is in use. */
export interface ExportedRolls {
  readonly formatVersion: number;
  readonly gameId: string;
  readonly playerId: string;
  /** As written, by hash. */
  readonly configs: Readonly<Record<string, unknown>>;
  readonly publications: readonly Terms[];
  /** Oldest first. */
  readonly seeds: readonly ExportedSeed[];
}
