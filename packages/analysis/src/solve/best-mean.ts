import type { Game } from "@dice/core/runtime";
import { AnalysisError } from "../basics/analysis-error";
import { Layers } from "../graph/layers";
import { BestPlay, rewardsOf } from "./best-play";
import { solveFrom } from "./by-layers";
import { aimOf, explorerFor, gainFor, type PlayOptions, playNameOf } from "./play";
import type { Played } from "./played";

/** What best or worst play makes of a game. */
export interface BestMean {
  readonly play: "best" | "worst";
  readonly maximize: string;
  /** Paid less spent in that resource, per round in the long run. */
  readonly mean: number;
  readonly positions: number;
}

/**
 * The mean of best or worst play, and no other figure. That lets it solve games with far more positions than
 * `exactOdds` can list, such as a whole card of Yahtzee. Throws an `AnalysisError` if the job is still too large.
 */
export function bestMean(game: Game, options: PlayOptions = {}): BestMean {
  const play = playNameOf(options);
  if (play !== "best" && play !== "worst")
    throw new AnalysisError("bad-option", "The mean alone is for best or worst play.");
  const start = explorerFor(game, options);
  const solved = solveFrom(start, options);
  const [gain = 0, positions] =
    solved instanceof Layers
      ? [solved.worthsAt(start)[0], solved.positions]
      : [gainOfListed(solved, options), solved.graph.size];
  return { play, maximize: aimOf(game, options), mean: play === "best" ? gain : 0 - gain, positions };
}

function gainOfListed({ explorer, graph, solution }: Played, options: PlayOptions): number | undefined {
  const { worth } = solution ?? new BestPlay(explorer, graph).solve(rewardsOf(graph, gainFor(explorer.game, options)));
  return worth[0][0];
}
