import type { Game } from "@dice/core/runtime";
import { AnalysisError } from "../basics/analysis-error";
import type { Rows } from "../markov/chain";
import { closedClassesOf } from "../markov/components";
import { type ExploreOptions, explore } from "../model/explore";
import type { Explorer, ExplorerOptions } from "../model/explorer";
import { type Graph, KINDS, rowsUnder } from "../model/graph";
import { blindSolution } from "./blind-solution";
import { refuseByCount } from "./count-positions";
import { requireSolvable, solveMatch } from "./match-play";
import { aimOf, explorerFor, gainFor, type PlayOptions, playsOf } from "./play";
import { bySeat, fixedPlayerOf, randomPlayer } from "./players";
import { bestPolicyOf, factsIn, refuseEndless } from "./policy-iteration";
import { exploreWithTail } from "./reductions/boost-tail";
import type { Solution } from "./solution";

/** The Markov chain that a way to play makes of a game: its graph, with `rows` for the transitions of the options taken. */
export interface InducedChain {
  readonly explorer: Explorer;
  readonly graph: Graph;
  readonly rows: Rows;
  /** Present for best and worst play, where there is a choice to make. */
  readonly solution: Solution | undefined;
  /** Present if it has only the game's long-run figures: how many of the game's positions each of its own stands for. */
  readonly standsFor?: number;
  /** Present if a negligible tail of ever higher boosts was cut off: the resources that it pays, which have no most. */
  readonly endless?: ReadonlySet<string>;
}

export interface ChainLimits extends ExploreOptions {
  /** Best play may read what a player cannot know, which makes its figures a bound. */
  readonly seesHidden?: boolean;
  /** The seats of a match work together, for the most that the table can gain. */
  readonly isCooperative?: boolean;
}

/** Refuses play that can stay in one round for ever. */
export function requireEnding({ explorer, graph, rows }: InducedChain): void {
  const endless = closedClassesOf(rows).find((nodes) => nodes.every((node) => !graph.openings[node]));
  if (endless) refuseEndless(factsIn(explorer), endless[0] ?? 0, "This play does not end every round");
}

/** Says, of a refusal, that it is the solving of best or worst play that is too large, and what can be done instead. */
function asBestPlay(error: unknown, name: string): unknown {
  if (!(error instanceof AnalysisError) || error.remedy !== "simulate") return error;
  return new AnalysisError(error.code, `${error.reason} So ${name} play cannot be solved.`, error.path, "other-play");
}

/** Best or worst play, on a graph that has every option of whoever plays so. */
export function solvedChainOf(
  explorer: Explorer,
  listed: Graph,
  options: PlayOptions,
  limits: ChainLimits = {},
): InducedChain {
  const { game } = explorer;
  const { graph, solution: seeing } =
    game.program.winner && !limits.isCooperative
      ? solveMatch(explorer, listed, options)
      : { graph: listed, solution: bestPolicyOf(explorer, listed, gainFor(game, options), options.onProgress) };
  const solution = limits.seesHidden ? seeing : blindSolution(explorer, graph, seeing);
  return { explorer, graph, rows: rowsUnder(graph, solution.policy), solution };
}

/** Explores from the machine's position, and decides every choice as the options say. */
export function inducedChainFrom(explorer: Explorer, options: PlayOptions, limits: ChainLimits = {}): InducedChain {
  const { game } = explorer;
  const { onProgress } = options;
  const plays = playsOf(game, options);
  aimOf(game, options);

  if (!game.program.hasChoices) {
    const explored = exploreWithTail(explorer, { ...limits, whenLarge: refuseByCount, onProgress });
    return { ...explored, rows: rowsUnder(explored.graph), solution: undefined };
  }
  if (!limits.isCooperative) requireSolvable(plays);
  const fixed = plays.map(fixedPlayerOf);
  const player = bySeat(fixed.map((own) => own ?? randomPlayer));
  if (!fixed.includes(undefined)) {
    const graph = explore(explorer, { ...limits, whenLarge: refuseByCount, player, onProgress });
    const induced = { explorer, graph, rows: rowsUnder(graph), solution: undefined };
    if (graph.kinds.includes(KINDS.choice)) requireEnding(induced);
    return induced;
  }

  try {
    // A choice may change later rounds, if anything can.
    const graph = explore(explorer, {
      ...limits,
      whenLarge: refuseByCount,
      player: fixed.some((own) => own) ? player : undefined,
      solves: (seat) => !fixed[seat - 1],
      isOneRound: limits.isOneRound && !explorer.hasState,
      onProgress,
    });
    return solvedChainOf(explorer, graph, options, limits);
  } catch (error) {
    throw asBestPlay(error, plays.includes("best") ? "best" : "worst");
  }
}

/** An explorer for a game's figures, at a new player's position. */
export function figuresExplorerFor(game: Game, options: PlayOptions, more?: Partial<ExplorerOptions>): Explorer {
  return explorerFor(game, options, { splitsPay: true, mergesAlike: true, ...more });
}

/** `inducedChainFrom`, from a new player's position. */
export function inducedChainOf(game: Game, options: PlayOptions, limits?: ChainLimits): InducedChain {
  return inducedChainFrom(figuresExplorerFor(game, options), options, limits);
}
