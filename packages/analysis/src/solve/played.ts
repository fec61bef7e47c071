import type { Game } from "@dice/core/runtime";
import { AnalysisError, USE_SIMULATE } from "../basics/analysis-error";
import { type ExploreOptions, explore } from "../graph/explore";
import type { Explorer } from "../graph/explorer";
import { type Graph, KINDS, rowsUnder } from "../graph/graph";
import type { Rows } from "../math/chain";
import { findComponents, isClosed, nodesOf } from "../math/components";
import { BestPlay, refuseEndless, rewardsOf } from "./best-play";
import { explorerFor, gainFor, type PlayOptions, playNameOf } from "./play";
import { policyPlayer, randomPlayer } from "./players";
import type { Solution } from "./solution";

/** A game's graph, with one option taken at each position. */
export interface Played {
  readonly explorer: Explorer;
  readonly graph: Graph;
  readonly rows: Rows;
  /** Present for best and worst play, where there is a choice to make. */
  readonly solution: Solution | undefined;
}

/** Refuses play that can stay in one round for ever. */
export function requireEnding({ explorer, graph, rows }: Played): void {
  const components = findComponents(rows, [0]);
  for (let component = 0; component < components.starts.length - 1; component++) {
    const nodes = isClosed(rows, components, component) ? nodesOf(components, component) : undefined;
    if (nodes?.every((node) => !graph.openings[node]))
      refuseEndless(explorer, nodes[0] ?? 0, "This play does not end every round");
  }
}

/** Says, of a refusal, that it is the solving of best or worst play that is too large, and what can be done instead. */
function asBestPlay(error: unknown, name: string): unknown {
  if (!(error instanceof AnalysisError) || !error.advice.startsWith(USE_SIMULATE)) return error;
  const instead = `So ${name} play cannot be solved. Simulate with --play random, or with --play and a module of your own.`;
  return new AnalysisError(error.code, error.reason, error.path, instead);
}

/** Explores from the trial's position, and decides every choice as the options say. */
export function playFrom(explorer: Explorer, options: PlayOptions, limits: ExploreOptions = {}): Played {
  const { game } = explorer;
  const { play, onProgress } = options;
  const name = playNameOf(options);
  const gainOf = gainFor(game, options);
  const player = typeof play === "function" ? policyPlayer(play) : play === "random" ? randomPlayer : undefined;
  if (player || !game.program.hasChoices) {
    const graph = explore(explorer, { ...limits, player, onProgress });
    const played = { explorer, graph, rows: rowsUnder(graph), solution: undefined };
    if (graph.kinds.includes(KINDS.choice)) requireEnding(played);
    return played;
  }
  try {
    // A choice may change later rounds, if anything can.
    const graph = explore(explorer, { ...limits, isOneRound: limits.isOneRound && !explorer.hasState, onProgress });
    const solution = new BestPlay(explorer, graph, onProgress).solve(rewardsOf(graph, gainOf));
    return { explorer, graph, rows: rowsUnder(graph, solution.policy), solution };
  } catch (error) {
    throw asBestPlay(error, name);
  }
}

/** The same, from a new player's position. */
export function playedOf(game: Game, options: PlayOptions, limits?: ExploreOptions): Played {
  return playFrom(explorerFor(game, options, { splitsPay: true }), options, limits);
}
