import type { PlayOptions } from "@dice/analysis";
import type { LocatedProblem, NamedSheet } from "@dice/files/document";

/** The other files that a config reads, as the server read them. */
export interface SavedFiles {
  /** The config's `sheetEncoding` and `extends`, if it has them. */
  readonly encoding?: unknown;
  readonly base?: unknown;
  readonly sheets: readonly SheetSnapshot[];
  /** The configs that it extends, nearest first. */
  readonly bases?: readonly BaseSnapshot[];
  /** Why they could not be read. */
  readonly problems: readonly LocatedProblem[];
}

export interface BaseSnapshot {
  /** Its path from the config's folder. */
  readonly name: string;
  readonly text: string;
  readonly sheets: readonly SheetSnapshot[];
}

export interface SheetSnapshot extends NamedSheet {
  readonly entries: unknown;
  /** The place of each row and cell, by its path below the list's, such as `[0].weight`. */
  readonly places: Readonly<Record<string, string>>;
}

/** The game's files as they are on disk: all that the server tells the page. */
export interface Snapshot {
  /** The same whenever this file is served, and for no other. */
  readonly gameId: string;
  /** It changes with what a page takes only once: the game, the scripts and the starting conditions. */
  readonly setup: string;
  readonly name: string;
  /** The last text that could be read. */
  readonly text: string;
  /** Why the file cannot be read now. */
  readonly unreadable: string | null;
  readonly saved: SavedFiles;
  readonly hasExtensions: boolean;
  /** What the page's controls start at. */
  readonly conditions: PlayOptions;
}
