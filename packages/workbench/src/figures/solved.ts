import { AnalysisError, type Odds, type OddsOptions, type Simulation, Study, simulate } from "@dice/analysis";
import type { Game } from "@dice/core";

type Refusal = "too-large" | "continuous";

/** How the figures were found. */
export type Method =
  | { readonly kind: "exact" | "long-run"; readonly combinations: number; readonly states: number }
  | { readonly kind: "simulated"; readonly rolls: number; readonly seed: string; readonly because: Refusal | "asked" };

export interface Sampling {
  /** Rounds to simulate if the game has no exact odds. Default: 1,000,000; fewer are played if rounds are long. */
  readonly rolls?: number;
  /** In place of that default. */
  readonly usual?: number;
  /** Simulates without trying for exact odds. */
  readonly isEstimate?: boolean;
  /** Their seed. Default: `"report"`, so that one config always gives one sheet. */
  readonly seed?: string;
}

export type Solved =
  | { readonly figures: Odds; readonly study: Study; readonly method: Method }
  | { readonly figures: Simulation; readonly study: undefined; readonly method: Method };

export const ROLLS = 1_000_000;

/** Rounds are long past this many steps. Their length is taken from the first few. */
const USUAL_STEPS = 4;
const FIRST_FEW = 100;

/** Why a job has no exact answer. Any other error is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof AnalysisError && (error.code === "too-large" || error.code === "continuous")) return error.code;
  throw error;
}

/** Best play cannot be simulated where it cannot be solved, so unless a play is asked for, it is random. */
export function estimated(game: Game, options: OddsOptions, sampling: Sampling, because: Refusal | "asked"): Solved {
  const { seed = "report" } = sampling;
  const { request, secondsPerRoll, maximize, stretch, play = game.program.hasChoices ? "random" : undefined } = options;
  const rollsPerPlayer = typeof stretch === "object" ? stretch.last : undefined;
  const job = { request, secondsPerRoll, maximize, play, seed, rollsPerPlayer };
  const lengthOf = (): number => (play === "random" ? simulate(game, { ...job, rolls: FIRST_FEW }).steps.mean : 1);
  const rolls =
    sampling.rolls ?? Number(((sampling.usual ?? ROLLS) * Math.min(1, USUAL_STEPS / lengthOf()) ** 2).toPrecision(1));
  const figures = simulate(game, { ...job, rolls });
  return { figures, study: undefined, method: { kind: "simulated", rolls, seed, because } };
}

/** A game's exact figures or, if it has none, simulated ones. */
export function solved(game: Game, options: OddsOptions, sampling: Sampling): Solved {
  if (sampling.isEstimate) return estimated(game, options, sampling, "asked");
  try {
    const study = new Study(game, options);
    const figures = study.odds({ bestStakes: false });
    const { combinations, states } = figures;
    return { figures, study, method: { kind: states > 1 ? "long-run" : "exact", combinations, states } };
  } catch (error) {
    return estimated(game, options, sampling, refusalOf(error));
  }
}
