import {
  type Case,
  estimateOdds,
  formatNumber,
  type Interval,
  type PlayOptions,
  type Refusal,
  type Simulation,
  USUAL_ROLLS,
} from "@dice/analysis";
import type { Game } from "@dice/core";
import { changesBetween } from "./changes";
import { failingsOf } from "./comparison";
import { EVENTS, type Figure, type Values } from "./figures";
import type { Compared, DiffLimits } from "./game-diff";
import { failingRolls, hasLimits } from "./limits";

/** Each config is simulated for this share of the usual length. */
const SAMPLE_SHARE = 0.2;

type Estimates = [figure: Figure, byKey: Map<string, { readonly value: number; readonly ci95: Interval | null }>][];

/** The figures of a simulation that have intervals. */
function estimatesOf(simulation: Simulation): Estimates {
  const { rtp, rewards, seats = [] } = simulation;
  return [
    ["rtp", new Map(rtp ? [["", rtp]] : [])],
    ["wins", new Map(seats.map(({ seat, wins, ci95 }) => [String(seat), { value: wins, ci95: ci95.wins }]))],
    [
      "seatRtp",
      new Map(
        seats.flatMap(({ seat, rtp, ci95 }) => (rtp === null ? [] : [[String(seat), { value: rtp, ci95: ci95.rtp }]])),
      ),
    ],
    ["mean", new Map(Object.entries(rewards).map(([resource, { mean, ci95 }]) => [resource, { value: mean, ci95 }]))],
    ...EVENTS.map((figure): Estimates[number] => [
      figure,
      new Map(
        Object.entries(simulation[`${figure}s`]).map(([key, { probability, ci95 }]) => [
          key,
          { value: probability, ci95 },
        ]),
      ),
    ]),
  ];
}

/** One game's figures, without those whose interval meets the other game's, since chance could explain that difference. */
function beyondNoise(own: Estimates, other: Estimates): Values {
  const others = new Map(other);
  return Object.fromEntries(
    own.map(([figure, byKey]) => {
      const clear = Array.from(byKey).flatMap(([key, { value, ci95 }]): [string, number][] => {
        const theirs = others.get(figure)?.get(key);
        const isApart = !theirs || (ci95 && theirs.ci95 && (ci95[0] > theirs.ci95[1] || ci95[1] < theirs.ci95[0]));
        return isApart ? [[key, value]] : [];
      });
      return [figure, new Map(clear)];
    }),
  );
}

/**
 * Compares two matches that are too large to solve by simulating their plainest request, with random play unless another
 * was asked for. Throws the `refusal` of their odds if that play would have to be solved.
 */
export function compareEstimates(
  games: readonly [Game, Game],
  cases: readonly Case[],
  options: DiffLimits & Pick<PlayOptions, "play" | "onProgress">,
  refusal: Refusal,
): Compared {
  const { play = "random", onProgress } = options;
  const one = cases.find((each) => (each.options.play ?? play) === play);
  if (!one) throw refusal;
  const simulated = (game: Game): Simulation =>
    estimateOdds(game, { ...one.options, onProgress }, { usual: USUAL_ROLLS * SAMPLE_SHARE }, refusal).figures;
  const [before, after] = [simulated(games[0]), simulated(games[1])];
  const [was, is] = [estimatesOf(before), estimatesOf(after)];
  const changes = changesBetween(beyondNoise(was, is), beyondNoise(is, was), one.label);
  const counts = Array.from(new Set([before.rolls, after.rolls]), (rolls) => formatNumber(rolls)).join(" and ");
  const message = "No limit is known to hold, since the match is too large for exact odds.";
  return {
    cases: [{ ...one, changes: changes.map((change) => ({ ...change, isEstimate: true })) }],
    notCompared: [
      `Exact figures, and every other case. ${refusal.reason} So ${counts} matches of each config were simulated, and a figure is shown only if its two 95% intervals do not meet.`,
    ],
    breaches: [
      ...failingRolls(games[1], failingsOf(one, before, after), () => ""),
      ...(hasLimits(options) ? [{ limit: "notCompared" as const, message }] : []),
    ],
  };
}
