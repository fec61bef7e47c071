import type { PlayOptions } from "@dice/analysis";
import type { LocatedProblem } from "@dice/files/document";

/** The sheet that a config's `luckyCandidates` names, as the server read it. */
export interface SheetSnapshot {
  /** Its path, as the config has it. */
  readonly written: string;
  /** The config's `sheetEncoding`, if it has one. */
  readonly encoding?: unknown;
  readonly candidates: unknown;
  /** The place of each row and cell, by its path below `luckyCandidates`, such as `[0].weight`. */
  readonly places: Readonly<Record<string, string>>;
  /** Why it could not be read. */
  readonly problems: readonly LocatedProblem[];
}

/** The game's files as they are on disk: all that the server tells the page. */
export interface Snapshot {
  readonly name: string;
  /** The last text that could be read. */
  readonly text: string;
  /** Why the file cannot be read now. */
  readonly unreadable: string | null;
  readonly sheet: SheetSnapshot | null;
  readonly hasExtensions: boolean;
  /** What the page's controls start at. */
  readonly conditions: PlayOptions;
}
