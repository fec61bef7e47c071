import { AnalysisError, failureShare, formatNumber, type Odds } from "@dice/analysis";
import { type Change, isChance, NOISE } from "./changes";
import { describeChange, formatPoints } from "./wording";

/** How far a change may go, up or down. Sizes are shares: 0.01 is one percentage point, or 1% of a mean. */
export interface DiffLimits {
  readonly maxRtpChange?: number;
  /** For any one chance. What a game does not have has a chance of 0. */
  readonly maxChanceChange?: number;
  /** For any resource's mean, as a share of what it was. */
  readonly maxMeanChange?: number;
  /** No rule, result or mode may die, and no rule be added that never matches. */
  readonly failOnDead?: boolean;
}

/** A change that went past a limit. That no roll of the new game may fail is a limit that always holds. */
export interface Breach {
  readonly limit: keyof DiffLimits | "failingRolls";
  readonly change: Change;
  readonly message: string;
}

function breachesOfChange(change: Change, limits: DiffLimits): Breach[] {
  const { figure, before, after, status } = change;
  const [name, was, is] = describeChange(change);
  const size = Math.abs((after ?? 0) - (before ?? 0));
  function past(limit: Exclude<keyof DiffLimits, "failOnDead">, of: number, show: (most: number) => string): Breach[] {
    const most = limits[limit];
    if (most === undefined || size <= most * of * (1 + NOISE)) return [];
    return [{ limit, change, message: `${name} went from ${was} to ${is}; the limit is ${show(most)}.` }];
  }
  // A return that only one game has cannot be within any limit.
  if (figure === "rtp") return past("maxRtpChange", status === "changed" ? 1 : 0, formatPoints);
  if (figure === "mean") return past("maxMeanChange", before ?? 0, (most) => `${formatNumber(100 * most)}%`);
  if (!isChance(figure)) return [];
  const isDead = status === "died" || (status === "added" && after === 0 && figure === "rule");
  const dead: Breach[] =
    limits.failOnDead && isDead ? [{ limit: "failOnDead", change, message: `${name} never comes.` }] : [];
  return [...past("maxChanceChange", 1, formatPoints), ...dead];
}

function failingRolls(before: Odds, after: Odds): Breach[] {
  const [was = 0, is = 0] = [before, after].map(({ outcomes }) => outcomes.error?.probability);
  return after.errors.map((failure) => ({
    limit: "failingRolls",
    change: { figure: "outcome", key: "error", before: was, after: is, status: "changed" },
    message: `${failureShare(failure.probability)} in the new game, at ${failure.path}: ${failure.message}`,
  }));
}

/** Throws an `AnalysisError` for a limit that could never fail. */
export function breachesOf(changes: readonly Change[], limits: DiffLimits, odds: readonly [Odds, Odds]): Breach[] {
  for (const size of [limits.maxRtpChange, limits.maxChanceChange, limits.maxMeanChange]) {
    if (size !== undefined && !(size >= 0)) throw new AnalysisError("bad-option", `A limit is 0 or more, not ${size}.`);
  }
  if ((limits.maxChanceChange ?? 0) >= 1)
    throw new AnalysisError("bad-option", "No chance can move by more than 100 points, so that limit cannot fail.");
  if (limits.maxRtpChange !== undefined && odds.every(({ rtp }) => rtp === null)) {
    throw new AnalysisError(
      "bad-option",
      "Neither game has a cost, so there is no RTP to limit. Limit the means instead.",
    );
  }
  return [...failingRolls(...odds), ...changes.flatMap((change) => breachesOfChange(change, limits))];
}
