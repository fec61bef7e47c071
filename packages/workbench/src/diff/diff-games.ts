import type { Odds, PlayOptions } from "@dice/analysis";
import type { Game } from "@dice/core";
import { type Change, changesBetween, oddsBeside } from "./changes";
import { type Breach, breachesOf, type DiffLimits } from "./limits";

export interface DiffOptions extends PlayOptions, DiffLimits {}

/** What a change of config means for the players who make one request. */
export interface GameDiff {
  readonly conditions: PlayOptions;
  readonly changes: readonly Change[];
  /** Empty if every limit holds. */
  readonly breaches: readonly Breach[];
}

/** `diffGames` for odds that are at hand. `options` are the ones that they were computed with, and the limits. */
export function diffOdds(before: Odds, after: Odds, options: DiffOptions = {}): GameDiff {
  const changes = changesBetween(before, after);
  return {
    conditions: { request: options.request, secondsPerRoll: options.secondsPerRoll },
    changes,
    breaches: breachesOf(changes, options, [before, after]),
  };
}

/** Compares two games' exact odds. It throws as `exactOdds` does: a simulation's noise would pass for changes. */
export function diffGames(before: Game, after: Game, options: DiffOptions = {}): GameDiff {
  return diffOdds(oddsBeside(before, after, options), oddsBeside(after, before, options), options);
}
