import type { EntryKind } from "../model/moves";

// Each id, key and segment is stored as `storedId` writes it, and each structure as JSON text.

export interface MetaRow {
  readonly id: 1;
  readonly version: number;
  /** The seal of the last publication. */
  readonly published: string;
}

export interface ConfigRow {
  readonly config_hash: string;
  /** What is played. */
  readonly built: string;
  /** What was hashed; null if only a built game was published. */
  readonly source: string | null;
  readonly seal: string;
}

export interface PublicationRow {
  readonly id: number;
  readonly game_id: string;
  readonly config_hash: string;
  readonly at: number;
  readonly from_ms: number | null;
  readonly until_ms: number | null;
  readonly segment: string | null;
  readonly details: string;
  readonly seal: string;
}

export type PlayerRow = {
  readonly player_id: string;
  /** Of their last entry, as is the seal. */
  readonly seq: number;
  readonly balances: string;
  readonly seal: string;
};

export type StateRow = {
  readonly player_id: string;
  readonly game_id: string;
  readonly progress: string;
};

export type EntryRow = {
  readonly player_id: string;
  /** From 1, with no gaps, for each player. */
  readonly seq: number;
  /** Null for what the host did by itself. */
  readonly key: string | null;
  readonly kind: EntryKind;
  readonly at: number;
  readonly game_id: string | null;
  readonly publication_id: number | null;
  readonly move: string;
  readonly changes: string;
  readonly answer: string;
  /** The player's progress in the game before it. */
  readonly progress: string | null;
  /** All else that it takes to play it again. */
  readonly inputs: string;
  readonly seal: string;
};

export interface Tables {
  readonly dice_meta: MetaRow;
  readonly dice_configs: ConfigRow;
  readonly dice_publications: PublicationRow;
  readonly dice_players: PlayerRow;
  readonly dice_states: StateRow;
  readonly dice_entries: EntryRow;
}
