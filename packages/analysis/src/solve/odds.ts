import type { Game } from "@dice/core/runtime";
import { AnalysisError } from "../basics/analysis-error";
import { eventNamesOf, eventsNamed } from "../graph/events";
import { Examples } from "../graph/example";
import { failureKey } from "../graph/footprints";
import { WholeWalk } from "../graph/walk";
import { countCombinations } from "../pools/combinations";
import type { Odds } from "./figures";
import type { Crowd } from "./flow";
import { aimOf, type PlayOptions, playNameOf } from "./play";
import { type Played, playedOf } from "./played";
import { type RoundFigures, roundFigures } from "./round-figures";
import { bestStakesOf } from "./stakes";
import { openingsIn, type Stretch } from "./stretch";
import { openingsOf, Waits } from "./waits";

export interface OddsOptions extends PlayOptions {
  /** A rule, result, mode or choice to give the `wait` for. Where two share a name, a prefix such as `rule:` picks one. */
  readonly wait?: string;
  /** Gives the odds of a new player's first round in place of the long-run ones. */
  readonly firstRoll?: boolean;
  /** Gives the odds per round over this stretch of a new player's rounds, in place of the long-run ones. */
  readonly stretch?: Stretch;
  /** False leaves `rtpBestStakes` null, which for a game with state saves most of the time. */
  readonly bestStakes?: boolean;
}

function errorsOf({ explorer, graph }: Played, chances: RoundFigures["failures"]): Odds["errors"] {
  const examples = new Examples(explorer, new WholeWalk(explorer.game, explorer.trial));
  const { trial } = explorer;
  return Array.from(graph.failures, ([key, { failure, node }]) => {
    const failing = examples.find(node, () => trial.failure !== undefined && failureKey(trial.failure) === key);
    return { ...failure, probability: 0, ...chances.get(key), example: examples.of(node, failing) };
  });
}

function combinationsOf({ explorer }: Played): number {
  explorer.enter(0);
  const pool = explorer.throwHere(0)?.pool;
  return pool ? countCombinations(pool) : 1;
}

function stakesOf(played: Played, options: OddsOptions): Pick<Odds, "rtpBestStakes" | "notes"> {
  try {
    return { rtpBestStakes: bestStakesOf(played, options), notes: [] };
  } catch (error) {
    if (!(error instanceof AnalysisError)) throw error;
    return { rtpBestStakes: null, notes: [`The return with the best stakes is not known. ${error.reason}`] };
  }
}

/** `exactOdds`, for a game that has been explored. `start` is where its rounds begin, if that is known. */
export function oddsFrom(played: Played, options: OddsOptions, start?: Crowd<number>): Odds {
  const { wait, firstRoll, stretch, bestStakes = !firstRoll && !stretch } = options;
  const openings = openingsOf(played);
  const { failures, ...figures } = roundFigures(
    played,
    start ?? (firstRoll ? [[0, 1]] : openingsIn(played, openings, stretch)),
  );
  return {
    play: playNameOf(options),
    maximize: aimOf(played.explorer.game, options),
    ...figures,
    ...(bestStakes && figures.rtp ? stakesOf(played, options) : { rtpBestStakes: null, notes: [] }),
    errors: errorsOf(played, failures),
    combinations: combinationsOf(played),
    states: openings.length,
    positions: played.graph.size,
    ...(wait !== undefined && { wait: new Waits(played).wait([wait]) }),
  };
}

/**
 * A game's exact odds per round, from playing every way in which a step can go; for a game with state, in the long run.
 * Throws an `AnalysisError` if the job is too large or has no answer, and a `RollError` for a bad request.
 */
export function exactOdds(game: Game, options: OddsOptions = {}): Odds {
  const { wait, firstRoll } = options;
  if (wait !== undefined) eventsNamed(eventNamesOf(game), wait);
  return oddsFrom(playedOf(game, options, { isOneRound: firstRoll && wait === undefined }), options);
}
