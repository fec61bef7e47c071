import { type Choice, offersOf } from "@dice/core/engine";
import type { Game } from "@dice/core/runtime";
import { exactOrElse, type Refusal } from "../../basics/analysis-error";
import { isSolved, type Play, playsOf } from "../../mdp/play";
import { stepsWithBots } from "../../sample/bots/bot-player";
import type { Simulation } from "../../sample/estimates";
import type { SimulateOptions } from "../../sample/job";
import { usualPlayOf } from "../../sample/seat-players";
import { simulate } from "../../sample/simulate";
import type { Means, Odds } from "../odds/figures";
import type { OddsOptions } from "../odds/odds";
import { faceMeansOf } from "./face-means";
import { Study } from "./study";

/** How some figures were found. */
export type Method =
  | { readonly kind: "exact" | "long-run"; readonly combinations: number; readonly states: number }
  | {
      readonly kind: "simulated";
      readonly rolls: number;
      readonly seed: string;
      readonly because: Refusal["code"] | "asked";
    };

/** How a game that has no exact odds is simulated. */
export interface Sampling {
  /** The rounds to play. Default: `usual`, or fewer if rounds are long. */
  readonly rolls?: number;
  /** Default: 1,000,000. */
  readonly usual?: number;
  /** Simulates without trying for exact odds. */
  readonly isEstimate?: boolean;
  /** Solves best play by backward induction where it can, which may take a while, in place of playing at random. */
  readonly prefersBest?: boolean;
  /** Default: `"report"`, so that one config always gives the same figures. */
  readonly seed?: string;
}

/** Exact figures, with the study that can tell more; or simulated ones, with the refusal that made them so. */
export type OddsOrEstimate =
  | { readonly figures: Odds; readonly study: Study; readonly method: Method; readonly refusal?: undefined }
  | {
      readonly figures: Simulation;
      readonly study: undefined;
      readonly method: Method;
      readonly refusal?: Refusal;
      /** The exact mean that a round pays of each resource, where only its distribution is too large. */
      readonly means?: Means;
    };

export const USUAL_ROLLS = 1_000_000;

/** Rounds are long past this many steps. Their length is taken from the first few. */
const USUAL_STEPS = 4;
const FIRST_FEW = 100;

/** And so are throws of more dice than these. */
const USUAL_DICE = 10;

/** Best play that had to be solved by backward induction works each choice out again, which takes about this many times as long. */
const BEST_PLAY_COST = 4;

/** A match's step is slower the more moves its choices offer. These suit the examples. */
const MATCH_STEPS = 10;
const MOVES_OF_A_SELECTION = 16;

/** Bots may try out this many steps for each short round, and play at least this many rounds in all. */
const BOT_STEPS = 3;
const FEWEST_OF_BOTS = 50;

/** About the most moves that one phase offers. */
export function breadthOf({ program }: Game): number {
  const movesOf = (choice: Choice): number =>
    offersOf(choice).length * (choice.config.select ? MOVES_OF_A_SELECTION : 1);
  return Math.max(
    1,
    ...program.phases.map(({ choices = [] }) => choices.reduce((sum, choice) => sum + movesOf(choice), 0)),
  );
}

/** How many rounds take about as long as `usual` short ones do. Long rounds and slow players make them fewer. */
export function usualRollsOf(game: Game, options: Omit<SimulateOptions, "rolls">, usual: number = USUAL_ROLLS): number {
  const { hasChoices, winner } = game.program;
  const plays = playsOf(game, { ...options, play: options.play ?? usualPlayOf(game, options) });
  const rounded = (rolls: number): number => Number(rolls.toPrecision(1));
  const byDice = Math.min(1, USUAL_DICE / game.program.firstSet.dice.length);
  if (hasChoices && plays.includes("bot"))
    return Math.max(FEWEST_OF_BOTS, rounded(usual * byDice * Math.min(1, BOT_STEPS / stepsWithBots(game, options))));
  const pilot = { ...options, wait: undefined, shard: undefined, rolls: FIRST_FEW };
  const steps = hasChoices || winner ? simulate(game, pilot).steps.mean : 1;
  const share = winner
    ? Math.min(1, MATCH_STEPS / Math.sqrt(breadthOf(game)) / steps)
    : Math.min(1, USUAL_STEPS / steps) ** 2 / (hasChoices && plays.some(isSolved) ? BEST_PLAY_COST : 1);
  return Math.max(FIRST_FEW, rounded(usual * byDice * share));
}

/** Who plays an estimate unless it is told. Best play may be what could not be solved. */
function unaskedPlayOf({ program }: Game, { prefersBest }: Sampling, refusal: Refusal | undefined): Play {
  if (!program.hasChoices || (prefersBest && refusal?.remedy === "mean")) return "best";
  return program.winner && refusal ? "bot" : "random";
}

/**
 * Simulated figures in place of exact ones. Unless a play is asked for, it is random; or bots', in a match that was refused;
 * or with `prefersBest`, best where the refusal says that that can be had.
 */
export function estimateOdds(
  game: Game,
  options: OddsOptions,
  sampling: Sampling,
  refusal?: Refusal,
): OddsOrEstimate & { readonly figures: Simulation; readonly study: undefined } {
  const { seed = "report", usual } = sampling;
  const { stretch, play = unaskedPlayOf(game, sampling, refusal) } = options;
  if (game.program.hasChoices && [play].flat().some(isSolved) && refusal?.remedy === "other-play") throw refusal;
  const rollsPerPlayer = typeof stretch === "object" ? stretch.last : undefined;
  const job = { ...options, play, seed, rollsPerPlayer };
  const rolls = sampling.rolls ?? usualRollsOf(game, job, usual);
  const method: Method = { kind: "simulated", rolls, seed, because: refusal?.code ?? "asked" };
  return { figures: simulate(game, { ...job, rolls }), study: undefined, method, refusal };
}

function exactMeans(game: Game, options: OddsOptions): { means?: Means } {
  const means = faceMeansOf(game, options);
  return means ? { means } : {};
}

/** A game's exact figures or, if they are refused, simulated ones. `method` says which. Throws as `simulate` does. */
export function oddsOrEstimate(game: Game, options: OddsOptions = {}, sampling: Sampling = {}): OddsOrEstimate {
  if (sampling.isEstimate) return estimateOdds(game, options, sampling);
  return exactOrElse(
    (): OddsOrEstimate => {
      const study = new Study(game, options);
      const figures = study.odds(options);
      const { combinations, states } = figures;
      return { figures, study, method: { kind: states > 1 ? "long-run" : "exact", combinations, states } };
    },
    (refusal) => ({ ...estimateOdds(game, options, sampling, refusal), ...exactMeans(game, options) }),
  );
}
