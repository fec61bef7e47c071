import { AnalysisError, bestMean, type Case, type PlayOptions } from "@dice/analysis";
import type { Game } from "@dice/core";
import { changesBetween } from "./changes";
import type { Compared, DiffLimits } from "./game-diff";
import { hasLimits, sizeBreach } from "./limits";

/** Best play's mean is what is paid less what is spent, so it is the mean that is paid only where nothing costs. */
function isFree({ program }: Game): boolean {
  return !program.cost && program.phases.every(({ choices = [] }) => choices.every(({ cost }) => !cost));
}

/**
 * Compares two games that are too large to list, such as two cards of Yahtzee, by the exact mean of best play in their
 * plainest case. Throws the `refusal` of their odds if that cannot be had either.
 */
export function compareBestMeans(
  games: readonly [Game, Game],
  cases: readonly Case[],
  options: DiffLimits & Pick<PlayOptions, "solutions" | "onProgress">,
  refusal: unknown,
): Compared {
  const [plainest] = cases;
  const { play = "best", request } = plainest?.options ?? {};
  const isSolvable = refusal instanceof AnalysisError && refusal.remedy === "mean" && games.every(isFree);
  if (!plainest || !isSolvable || (play !== "best" && play !== "worst")) throw refusal;
  const { solutions, onProgress, maxMeanChange } = options;
  const [before, after] = games.map((game) => {
    const { maximize, mean } = bestMean(game, { ...plainest.options, solutions, onProgress });
    return new Map([[maximize, mean]]);
  });
  const changes = changesBetween({ mean: before }, { mean: after }, plainest.label);
  const hasOtherMeans =
    games.some(({ program }) => program.resources.size > 1) ||
    cases.some((one) => one.options.request !== request && !one.guessed && !one.isFiller);
  const isUnjudged = hasLimits({ ...options, maxMeanChange: hasOtherMeans ? maxMeanChange : undefined });
  const gap = `Every figure but the mean of ${play} play, since there are too many positions to list.`;
  return {
    cases: [{ ...plainest, changes }],
    notCompared: [gap],
    breaches: [
      ...changes.flatMap((change) => sizeBreach(change, options, () => "")),
      ...(isUnjudged ? [{ limit: "notCompared" as const, message: `No limit is known to hold for this: ${gap}` }] : []),
    ],
  };
}
