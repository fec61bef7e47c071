import type { Issue, PlayOptions } from "@dice/analysis";
import type { ParSheet } from "../../figures/par-sheet";

/** What the page asks of its worker. */
export interface Job {
  readonly id: number;
  readonly config: unknown;
  readonly hasExtensions: boolean;
  readonly conditions: PlayOptions;
}

/** What the worker has found so far. */
export interface Findings {
  readonly sheet?: ParSheet;
  /** Why there are no odds. */
  readonly failure?: string;
  /** What `dice check` finds. They come last. */
  readonly issues?: readonly Issue[];
}

export interface Answer extends Findings {
  readonly id: number;
}
