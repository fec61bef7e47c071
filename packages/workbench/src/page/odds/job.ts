import type { Issue, PlayOptions, Progress } from "@dice/analysis";
import type { Game, GameState, Answer as Move } from "@dice/core";
import type { ParSheet } from "../../figures/par-sheet";

/** What the page asks of its worker. */
export interface Job {
  readonly id: number;
  readonly config: unknown;
  readonly hasExtensions: boolean;
  readonly conditions: PlayOptions;
  /** If present, the job is to find the best move in this state, and no odds. */
  readonly waiting?: GameState;
}

/** What the worker has found so far. */
export interface Findings {
  /** The odds are still being worked out. A `sheet` is then a first estimate. */
  readonly progress?: Progress;
  readonly sheet?: ParSheet;
  readonly best?: Move | null;
  /** Why there are no odds, or no best move. */
  readonly failure?: string;
  /** What `dice check` finds. They come last. */
  readonly issues?: readonly Issue[];
}

export type Hint = Pick<Findings, "best" | "failure">;

export interface Answer extends Findings {
  readonly id: number;
}

/** The same for jobs with the same answer: a comment is no part of a config, and a level that nothing reads changes nothing. */
export function keyOf({ config, conditions, hasExtensions }: Omit<Job, "id">, { program }: Game): string {
  const level = program.rollNeeds.level || hasExtensions ? {} : { playerLevel: undefined };
  return JSON.stringify([config, { ...conditions, request: { ...conditions.request, ...level } }]);
}
