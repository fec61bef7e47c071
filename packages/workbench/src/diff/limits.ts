import {
  AnalysisError,
  type Case,
  failureShare,
  formatNumber,
  isSoldOut,
  listOf,
  type PlayOptions,
} from "@dice/analysis";
import type { Game } from "@dice/core";
import { byFigure, type Change, idOf, NOISE, sizeOf, worstOf } from "./changes";
import type { Comparison, Failing } from "./comparison";
import { isChance, isReturn } from "./figures";
import type { Breach, DiffLimits } from "./game-diff";
import type { Loss } from "./losses";
import { describeChange, formatPoints } from "./wording";

type Sized = "maxRtpChange" | "maxChanceChange" | "maxMeanChange";

/** Names a case for a sentence, unless it is the only one. */
type Naming = (label: string) => string;

/** Throws an `AnalysisError` for a limit that could never fail. */
export function requireLimits(limits: DiffLimits, games: readonly Game[]): void {
  for (const size of [limits.maxRtpChange, limits.maxChanceChange, limits.maxMeanChange]) {
    if (size !== undefined && !(size >= 0)) throw new AnalysisError("bad-option", `A limit is 0 or more, not ${size}.`);
  }
  if ((limits.maxChanceChange ?? 0) >= 1)
    throw new AnalysisError("bad-option", "No chance can move by more than 100 points, so that limit cannot fail.");
  if (limits.maxRtpChange !== undefined && games.every(({ config }) => !config.cost))
    throw new AnalysisError(
      "bad-option",
      "Neither game has a cost, so there is no RTP to limit. Limit the means instead.",
    );
}

export function sizeBreach(change: Change, limits: DiffLimits, where: Naming): Breach[] {
  const { figure } = change;
  const limit: Sized | undefined = isReturn(figure)
    ? "maxRtpChange"
    : figure === "mean"
      ? "maxMeanChange"
      : isChance(figure)
        ? "maxChanceChange"
        : undefined;
  const most = limit && limits[limit];
  if (!limit || most === undefined || sizeOf(change) <= most * (1 + NOISE)) return [];
  const [name, was, is] = describeChange(change);
  const shown = figure === "mean" ? `${formatNumber(100 * most)}%` : formatPoints(most);
  return [{ limit, change, message: `${name} went from ${was} to ${is}${where(change.case)}; the limit is ${shown}.` }];
}

/** The breaches of one figure, which changed in these cases. */
function breachesOfFigure(
  changes: readonly Change[],
  limits: DiffLimits,
  alive: ReadonlySet<string>,
  where: Naming,
): Breach[] {
  const worst = worstOf(changes);
  const breaches = worst ? sizeBreach(worst, limits, where) : [];
  const isAddedInVain = (change: Change): boolean =>
    change.figure === "rule" && change.status === "added" && !alive.has(idOf(change));
  const dead = limits.failOnDead && changes.find((change) => change.status === "died" || isAddedInVain(change));
  if (dead) {
    const message = `${describeChange(dead)[0]} never comes${alive.has(idOf(dead)) ? where(dead.case) : ""}.`;
    breaches.push({ limit: "failOnDead", change: dead, message });
  }
  const isLonger = ({ figure, before, after }: Change): boolean =>
    (figure === "guarantee" || figure === "firstGuarantee") &&
    before !== null &&
    (after ?? Number.POSITIVE_INFINITY) > before;
  const longer = limits.failOnLoss && worstOf(changes.filter(isLonger));
  if (longer) {
    const [name, was, is] = describeChange(longer);
    breaches.push({
      limit: "failOnLoss",
      change: longer,
      message: `${name} went from ${was} to ${is}${where(longer.case)}.`,
    });
  }
  return breaches;
}

/** As for `dice check`, a box that sells out is no fault, nor is a request that hosts may never send, unless it divides by zero. */
function isFault(game: Game, { case: { guessed, options }, failure, isNew }: Failing): boolean {
  const { code } = failure;
  if (!isNew && isSoldOut(game, failure)) return false;
  return code === "division-by-zero" || !(guessed || (code === "no-row" && options.request?.playerLevel === 0));
}

/** One for each way to fail, in the case in which it is likeliest. */
export function failingRolls(game: Game, failings: readonly Failing[], where: Naming): Breach[] {
  const worst = new Map<string, Failing>();
  for (const failing of failings.filter((one) => isFault(game, one))) {
    const { code, path, probability } = failing.failure;
    const known = worst.get(`${code} ${path}`);
    if (!known || probability > known.failure.probability * (1 + 1e-6)) worst.set(`${code} ${path}`, failing);
  }
  return Array.from(worst.values(), ({ case: { label }, failure, before, after }) => ({
    limit: "failingRolls",
    change: { figure: "outcome", key: "error", before, after, status: "changed", case: label },
    message: `${failureShare(failure.probability)} in the new game${where(label)}, at ${failure.path}: ${failure.message}`,
  }));
}

export function hasLimits({
  maxRtpChange,
  maxChanceChange,
  maxMeanChange,
  failOnDead,
  failOnLoss,
}: DiffLimits): boolean {
  return Boolean(failOnDead || failOnLoss) || (maxRtpChange ?? maxChanceChange ?? maxMeanChange) !== undefined;
}

/**
 * A limit holds only if every request that the config names was compared, and `failOnLoss` only if the guarantees were.
 * Even with no limit, it is a breach if the old game had a best play and the new one has none.
 */
function uncompared({ refusals, unreached, noGuarantees }: Comparison, limits: DiffLimits & PlayOptions): Breach[] {
  // Three or more seats have no best play, so their other cases are the main ones.
  const isMain = ({ kind, guessed, isFiller, options: { play = "best", request } }: Case): boolean =>
    kind === "long-run" && (play === (limits.play ?? "best") || (request?.seats ?? 0) > 2) && !guessed && !isFiller;
  const { failOnLoss } = limits;
  const isLimited = hasLimits(limits);
  const broken = refusals.filter(
    ({ code, games }) => (code === "unbounded" || code === "endless") && !games.includes("old"),
  );
  const cases = isLimited
    ? [...refusals.map((refusal) => refusal.case), ...unreached]
    : broken.map((refusal) => refusal.case);
  const labels = cases.filter(isMain).map(({ label }) => label);
  const messages = [
    labels.length > 0 &&
      `${isLimited ? "No limit is known to hold" : "The new game has no best play"} for ${listOf(labels)}.`,
    failOnLoss && noGuarantees && "The guarantees could not be compared, so one may have grown longer.",
  ];
  return messages.flatMap((message) => (message ? [{ limit: "notCompared", message }] : []));
}

export function lossBreaches(losses: readonly Loss[], { failOnLoss }: DiffLimits): Breach[] {
  return (failOnLoss ? losses : []).map(({ message }) => ({ limit: "failOnLoss", message }));
}

/** `isSame` if the two are one game, so that only a roll that fails can be a breach. */
export function breachesOf(
  comparison: Comparison,
  losses: readonly Loss[],
  game: Game,
  limits: DiffLimits & PlayOptions,
  isSame: boolean,
): Breach[] {
  const { compared, failings, alive } = comparison;
  const where: Naming = (label) => (compared.length > 1 ? ` (${label})` : "");
  const figures = byFigure(compared.flatMap(({ changes }) => changes));
  return [
    ...failingRolls(game, failings, where),
    ...figures.flatMap((changes) => breachesOfFigure(changes, limits, alive, where)),
    ...lossBreaches(losses, limits),
    ...(isSame ? [] : uncompared(comparison, limits)),
  ];
}
