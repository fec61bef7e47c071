import type { PlayOptions } from "@dice/analysis";
import type { Change } from "./changes";
import type { ComparedCase } from "./comparison";
import type { Loss } from "./losses";

/** How far a change may go, up or down, in any case. Sizes are shares: 0.01 is one percentage point, or 1% of a mean. */
export interface DiffLimits {
  readonly maxRtpChange?: number;
  /** For any one chance. What a game does not have has a chance of 0. */
  readonly maxChanceChange?: number;
  /** For any resource's mean, as a share of what it was. */
  readonly maxMeanChange?: number;
  /** No rule, result, mode or choice may die, and no rule be added that never matches. */
  readonly failOnDead?: boolean;
  /** Stored players may lose nothing, and no guarantee may grow longer. */
  readonly failOnLoss?: boolean;
}

/**
 * What went past a limit. Two always hold: that no roll of the new game may fail, and that a limit is not taken to hold
 * in a case that was `"notCompared"`.
 */
export interface Breach {
  readonly limit: keyof DiffLimits | "failingRolls" | "notCompared";
  /** In its worst case. A loss, and a case that was not compared, have none. */
  readonly change?: Change;
  readonly message: string;
}

/** What a change of config means for players, in every case in which either game can be played. */
export interface GameDiff {
  /**
   * `"same"` only if the configs are one, once their defaults are filled in. `"unmeasured"` if they differ, and yet there
   * is nothing in `changes`, `losses` or `requests`: they may still play differently.
   */
  readonly verdict: "same" | "changed" | "unmeasured";
  /** What was given. */
  readonly conditions: Pick<PlayOptions, "request" | "secondsPerRoll">;
  /** All that changed in the plainest case; and then each figure in its worst case, where it moves half as far again. */
  readonly changes: readonly Change[];
  /** Each case that was compared. */
  readonly cases: readonly ComparedCase[];
  readonly losses: readonly Loss[];
  /** In words, the requests that only one of the games takes. */
  readonly requests: readonly string[];
  /** The places at which the configs differ. */
  readonly edits: readonly string[];
  /** In words, what may differ and was not compared. */
  readonly notCompared: readonly string[];
  /** Empty if every limit holds. */
  readonly breaches: readonly Breach[];
}

/** What comparing the figures of two games gives. */
export type Compared = Pick<GameDiff, "cases" | "notCompared" | "breaches">;
