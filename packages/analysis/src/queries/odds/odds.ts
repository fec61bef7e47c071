import { AnalysisError, ifItFits } from "../../basics/analysis-error";
import type { InducedChain } from "../../mdp/induced-chain";
import { aimOf, type PlayOptions, playNameOf } from "../../mdp/play";
import { bestStakesOf } from "../../mdp/stakes";
import { ExhaustiveEnumerator } from "../../model/enumerator";
import { Examples } from "../../model/example";
import { failureKey } from "../../model/labels";
import { countCombinations } from "../../pools/combinations";
import type { Odds } from "./figures";
import { newPlayersOf } from "./new-players";
import { type RoundFigures, roundFigures } from "./round-figures";
import type { Distribution } from "./round-flow";
import { seatOddsFrom } from "./seat-odds";
import { openingsIn, type Stretch } from "./stretch";
import { openingsOf, Waits } from "./waits";

export interface OddsOptions extends PlayOptions {
  /** A rule, result, mode or choice to give the `wait` for. Where two share a name, a prefix such as `rule:` picks one. */
  readonly wait?: string;
  /** Gives the odds of a new player's first round in place of the long-run ones. */
  readonly firstRoll?: boolean;
  /** Gives the odds per round over this stretch of a new player's rounds, in place of the long-run ones. */
  readonly stretch?: Stretch;
  /** False leaves `rtpBestStakes` null and `newPlayers` out, which for a game with state saves most of the time. */
  readonly bestStakes?: boolean;
  /** False leaves a `distribution` empty where a round can pay its resource more than once, since that is slow to list. */
  readonly distributions?: boolean;
}

function errorsOf({ explorer, graph }: InducedChain, chances: RoundFigures["failures"]): Odds["errors"] {
  const examples = new Examples(explorer, new ExhaustiveEnumerator(explorer.game, explorer.machine));
  const { machine } = explorer;
  return Array.from(graph.failures, ([key, { failure, node }]) => {
    const failing = examples.find(node, () => machine.failure !== undefined && failureKey(machine.failure) === key);
    return { ...failure, probability: 0, ...chances.get(key), example: examples.of(node, failing) };
  });
}

function combinationsOf({ explorer }: InducedChain): number {
  explorer.enter(0);
  const pool = explorer.throwHere(0)?.pool;
  return pool ? countCombinations(pool) : 1;
}

function bestStakesOrNote(induced: InducedChain, options: OddsOptions): Pick<Odds, "rtpBestStakes" | "notes"> {
  try {
    return { rtpBestStakes: bestStakesOf(induced, options), notes: [] };
  } catch (error) {
    if (!(error instanceof AnalysisError)) throw error;
    return { rtpBestStakes: null, notes: [`The return with the best stakes is not known. ${error.reason}`] };
  }
}

/** `exactOdds`, for a game that has been explored. `start` is where its rounds begin, if that is known. */
export function oddsFrom(induced: InducedChain, options: OddsOptions, start?: Distribution<number>): Odds {
  const { wait, firstRoll, stretch, bestStakes = !firstRoll && !stretch } = options;
  const { standsFor = 1 } = induced;
  const openings = openingsOf(induced);
  const { failures, ...figures } = roundFigures(
    induced,
    start ?? (firstRoll ? [[0, 1]] : openingsIn(induced, openings, stretch)),
    options.distributions,
  );
  const newPlayers = bestStakes && !firstRoll && !stretch ? ifItFits(() => newPlayersOf(induced)) : null;
  return {
    method: "exact",
    play: playNameOf(options),
    maximize: aimOf(induced.explorer.game, options),
    ...(induced.explorer.game.program.winner && { seats: seatOddsFrom(induced, options) }),
    ...figures,
    ...(bestStakes && figures.rtp ? bestStakesOrNote(induced, options) : { rtpBestStakes: null, notes: [] }),
    ...(newPlayers && { newPlayers }),
    errors: errorsOf(induced, failures),
    combinations: combinationsOf(induced),
    states: openings.length * standsFor,
    positions: induced.graph.size * standsFor,
    ...(wait !== undefined && { wait: new Waits(induced).wait([wait]) }),
  };
}
