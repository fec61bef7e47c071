import {
  AnalysisError,
  type Interval,
  ifItFits,
  type PlayOptions,
  type SessionOptions,
  Study,
  sessionOdds,
  simulate,
  USUAL_ROLLS,
  usualRollsOf,
} from "@dice/analysis";
import type { Failure, Game } from "@dice/core";
import type { Measure } from "./measure";

/** What one game gives for a measure. */
export interface Reading {
  readonly figure: number | undefined;
  /** Each way in which a round can fail. A session does not know their chances. */
  readonly errors: readonly (Failure & { readonly probability?: number })[];
  /** About how much work it was, and the sizes that this grows with. */
  readonly work: number;
  readonly sizes: readonly number[];
  /** Present for a simulated session, and for simulated matches, which are then its `players`. */
  readonly sample?: { readonly players: number; readonly seed: string; readonly ci95: Interval | null };
}

export type Terms = Pick<SessionOptions, "balance" | "rounds" | "until" | "players" | "seed">;

export const hasTerms = ({ balance, rounds, until }: Terms): boolean =>
  [balance, rounds, until].some((term) => term !== undefined);

/** Refuses a session's figure that these terms cannot move, and terms for a figure that ignores them. */
export function requireTerms(measure: Measure, terms: Terms): void {
  const needs =
    measure.scope === "session" &&
    { broke: "balance", balance: "balance", reached: "until", rounds: "" }[measure.interval];
  const isLacking =
    (needs === "balance" && terms.balance === undefined) || (needs === "until" && terms.until === undefined);
  if (isLacking) throw new AnalysisError("bad-option", `${measure.name} needs --${needs} (\`${needs}\`).`);
  if (measure.scope !== "session" && hasTerms(terms)) {
    const message = `${measure.name} is a figure of one round. --balance, --rounds and --until are for broke, reached, rounds and balance.`;
    throw new AnalysisError("bad-option", message);
  }
}

/** A seat's exact figure. If a play was named and has none, or `players` asks for it, that many matches are simulated. */
function seatReading(
  game: Game,
  { seat, part }: Extract<Measure, { scope: "seat" }>,
  options: PlayOptions & Terms,
): Reading {
  const { players, play, seed = "tune" } = options;
  const solve = (): Study => new Study(game, options);
  const isSolved = [play ?? "best"].flat().some((own) => own === "best" || own === "worst");
  const study = players !== undefined ? undefined : isSolved ? solve() : ifItFits(solve);
  if (study) {
    const errors = study.canFail ? study.odds().errors : [];
    const figure = errors.length > 0 ? undefined : (study.seats()[seat - 1]?.[part] ?? undefined);
    return { figure, errors, work: study.size, sizes: [study.size] };
  }
  const job = { ...options, seed };
  const { rolls, seats, errors, steps } = simulate(game, {
    ...job,
    rolls: players ?? usualRollsOf(game, job, USUAL_ROLLS / 4),
  });
  const own = seats?.[seat - 1];
  const sample = { players: rolls, seed: String(seed), ci95: own?.ci95[part] ?? null };
  return { figure: own?.[part] ?? undefined, errors, work: rolls * steps.mean, sizes: [], sample };
}

/** Throws as `exactOdds` and `sessionOdds` do. */
export function readingOf(game: Game, measure: Measure, options: PlayOptions & Terms): Reading {
  if (measure.scope === "seat") return seatReading(game, measure, options);
  if (measure.scope === "session") {
    const session = sessionOdds(game, { ...options, totals: false });
    const { failures, ci95, players = 0, seed = "" } = session;
    return {
      figure: measure.of(session),
      errors: failures,
      work: session.rounds.mean,
      sizes: [Number(ci95 !== undefined), Math.floor(Math.log2(1 + session.rounds.mean))],
      ...(ci95 && { sample: { players, seed, ci95: ci95[measure.interval] } }),
    };
  }
  const study = new Study(game, options);
  const odds = study.odds({ bestStakes: false, distributions: false });
  const { states, positions, combinations, rewards, errors } = odds;
  const amounts = Object.values(rewards).reduce((sum, { distribution }) => sum + distribution.length, combinations);
  return {
    figure: errors.length > 0 ? undefined : (measure.of(odds, study) ?? undefined),
    errors,
    work: Math.max(states * amounts, positions),
    sizes: [states, combinations, positions],
  };
}

/** Whether a simulated figure is so far from the target that more players would hardly bring it to the other side. */
export function isClearOf({ figure, sample }: Reading, { name }: Measure, target: number): boolean {
  const [low, high] = sample?.ci95 ?? [0, Number.POSITIVE_INFINITY];
  // The interval is that of the mean, and a percentile is less sure than that.
  const margin = (high - low) * (/\.p\d+$/.test(name) ? 8 : 1.5);
  return figure !== undefined && Math.abs(figure - target) > margin;
}
