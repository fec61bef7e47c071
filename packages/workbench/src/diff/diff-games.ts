import {
  AnalysisError,
  type CaseOptions,
  casesOf,
  formatNumber,
  isRefusal,
  listOf,
  type PlayOptions,
} from "@dice/analysis";
import type { Game } from "@dice/core";
import { compareBestMeans } from "./best-means";
import { byFigure, type Change, sizeOf, worstOf } from "./changes";
import { type ComparedCase, Comparison } from "./comparison";
import { editsBetween, unmeasuredEdits } from "./edits";
import { compareEstimates } from "./estimates";
import type { Compared, DiffLimits, GameDiff } from "./game-diff";
import { breachesOf, lossBreaches, requireLimits } from "./limits";
import { lossesBetween } from "./losses";
import { requestChanges } from "./requests";

/** What `request` gives, and a pace or a play, hold in every case. */
export interface DiffOptions extends PlayOptions, DiffLimits, Pick<CaseOptions, "maxLevel"> {
  /** After following about this many moves between positions, it begins no further request. Default: 30,000,000. */
  readonly budget?: number;
}

const BEYOND_FIGURES =
  "Which faces a seed gives, how rounds follow each other beyond their guarantees, players whose level or inputs change, and states that no new player comes to.";

/** A figure's worst case is told beside its plainest only if it moves over this many times as far. */
const MUCH_WORSE = 1.5;

function leadingChanges(cases: readonly ComparedCase[]): Change[] {
  const [plainest] = cases;
  const groups = byFigure(cases.flatMap(({ changes }) => changes));
  const leading = groups.flatMap((changes) => {
    const [plain, worst] = [changes.find((change) => change.case === plainest?.label), worstOf(changes)];
    const isWorse =
      !plain ||
      (plain.status !== "died" && plain.status !== "woke" && worst && sizeOf(worst) > MUCH_WORSE * sizeOf(plain));
    const fated = changes.find(({ status }) => status === "died" || status === "woke");
    return [...new Set([plain, isWorse ? worst : undefined, fated])];
  });
  const places = new Map(cases.map(({ label }, place) => [label, place]));
  return leading
    .filter((change) => change !== undefined)
    .sort((a, b) => (places.get(a.case) ?? 0) - (places.get(b.case) ?? 0));
}

function gapsOf({ refusals, unreached, unsearched, noGuarantees, isBounded }: Comparison): string[] {
  const labels = new Map<string, string[]>();
  for (const { case: one, games, reason } of refusals) {
    const cause = `${games.length > 1 ? "" : `In the ${games[0]} config: `}${reason}`;
    labels.get(cause)?.push(one.label) ?? labels.set(cause, [one.label]);
  }
  const left = unreached.map(({ label }) => label);
  return [
    ...Array.from(labels, ([cause, some]) => `The ${some.length > 1 ? "cases" : "case"} ${listOf(some)}. ${cause}`),
    ...(left.length > 0
      ? [`${formatNumber(left.length)} of the cases, such as ${JSON.stringify(left[0])}, since the budget was spent.`]
      : []),
    ...(unsearched.length > 0
      ? [
          `${formatNumber(unsearched.length)} of the cases play just as before, and were not searched for rolls that fail.`,
        ]
      : []),
    ...(isBounded
      ? [
          "The return with the best stakes is too large to solve, so an upper bound stands in for it, and their means are left out.",
        ]
      : []),
    ...(noGuarantees ? [`Guarantees. ${noGuarantees}`] : []),
  ];
}

/**
 * Compares two games' exact odds, case by case. If they differ and the plainest case has none, it throws as `exactOdds`
 * does, since a simulation's noise would pass for changes. The error's `config` is then `"old"` or `"new"`.
 * Free games that are only too large to list are compared by the mean of best play, and such matches by simulation.
 */
export function diffGames(before: Game, after: Game, options: DiffOptions = {}): GameDiff {
  const { request, secondsPerRoll, play, maximize, maxLevel, budget = 30_000_000, onProgress } = options;
  requireLimits(options, [before, after]);
  if (!(budget >= 1)) throw new AnalysisError("bad-option", `The budget must be 1 move or more, not ${budget}.`);
  const edits = editsBetween(before, after);
  const isSame = edits.length === 0;
  const { cases, leftOut } = casesOf([before, after], {
    request,
    secondsPerRoll,
    play,
    maximize,
    maxLevel,
    detail: "all",
  });
  const [losses, requests] = [lossesBetween(before, after), requestChanges(before, after)];
  function compare(): Compared {
    try {
      const comparison = new Comparison({ old: isSame ? after : before, new: after }, cases, budget, onProgress);
      const breaches = breachesOf(comparison, losses, after, options, isSame);
      return { cases: comparison.compared, notCompared: gapsOf(comparison), breaches };
    } catch (error) {
      const isLargeMatch = after.program.winner && isRefusal(error);
      const rough = isLargeMatch
        ? compareEstimates([before, after], cases, options, error)
        : compareBestMeans([before, after], cases, options, error);
      return { ...rough, breaches: [...rough.breaches, ...lossBreaches(losses, options)] };
    }
  }
  const compared = compare();
  const changes = leadingChanges(compared.cases);
  const verdict = isSame ? "same" : changes.length + losses.length + requests.length > 0 ? "changed" : "unmeasured";
  const notCompared = [
    ...unmeasuredEdits(before, after).map((kind) => `A change to ${kind}, which no figure measures.`),
    ...compared.notCompared,
    ...leftOut,
    ...(changes.length === 0 && compared.cases.length > 0 ? [BEYOND_FIGURES] : []),
  ];
  return {
    verdict,
    conditions: { request, secondsPerRoll },
    changes,
    cases: compared.cases,
    losses,
    requests,
    edits,
    notCompared: isSame ? [] : notCompared,
    breaches: compared.breaches,
  };
}
