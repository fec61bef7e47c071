import { exactOdds, type Odds, type PlayOptions, type ResourceOdds } from "@dice/analysis";
import type { Game } from "@dice/core";
import { luckyChance } from "../figures/lucky-chance";

const EVENTS = ["outcome", "rule", "result", "mode"] as const;
const OF_RESOURCES = ["mean", "hitRate", "stdDev", "max"] as const satisfies (keyof ResourceOdds)[];

/** `"lucky"` is the chance of any Lucky result. */
export type Figure = "rtp" | "cost" | "lucky" | (typeof OF_RESOURCES)[number] | (typeof EVENTS)[number];

/** One figure that is not what it was. */
export interface Change {
  readonly figure: Figure;
  /** The resource, outcome, rule, result or mode; empty for `"rtp"` and `"lucky"`. */
  readonly key: string;
  /** Null in a game that does not have it. */
  readonly before: number | null;
  readonly after: number | null;
  /** What both games have `"died"` if its chance fell to 0, and `"woke"` if it rose from 0. */
  readonly status: "changed" | "added" | "removed" | "died" | "woke";
}

/** Long-run odds are sums of doubles, so two ways of writing one game may differ by this share of a figure. */
export const NOISE = 1e-10;

/** Whether the figure is the chance that something happens in a roll. */
export function isChance(figure: Figure): boolean {
  return figure === "lucky" || figure === "hitRate" || EVENTS.some((event) => event === figure);
}

function statusOf(figure: Figure, before: number | null, after: number | null): Change["status"] {
  if (before === null) return "added";
  if (after === null) return "removed";
  if (!isChance(figure) || figure === "outcome" || figure === "hitRate") return "changed";
  return before === 0 ? "woke" : after === 0 ? "died" : "changed";
}

type Values = readonly (readonly [key: string, value: number])[];

/** Every figure that differs between two games' odds: the return first, then what is paid, then the chances. */
export function changesBetween(before: Odds, after: Odds): Change[] {
  function compare(figure: Figure, valuesOf: (odds: Odds) => Values): Change[] {
    const [was, is] = [new Map(valuesOf(before)), new Map(valuesOf(after))];
    return Array.from(new Set([...was.keys(), ...is.keys()])).flatMap((key) => {
      const [from, to] = [was.get(key) ?? null, is.get(key) ?? null];
      if (from === to || (from !== null && to !== null && Math.abs(to - from) <= NOISE * Math.min(from, to))) return [];
      return [{ figure, key, before: from, after: to, status: statusOf(figure, from, to) }];
    });
  }
  return [
    ...compare("rtp", ({ rtp }) => (rtp ? [["", rtp.value]] : [])),
    ...compare("cost", ({ cost }) => (cost ? [[cost.resource, cost.mean]] : [])),
    ...OF_RESOURCES.flatMap((figure) =>
      compare(figure, ({ rewards }) =>
        Object.entries(rewards).map(([key, paid]) => [key, paid[figure] ?? Number.POSITIVE_INFINITY]),
      ),
    ),
    ...compare("lucky", (odds) => (Object.keys(odds.results).length > 0 ? [["", luckyChance(odds)]] : [])),
    ...EVENTS.flatMap((figure) =>
      compare(figure, (odds) => Object.entries(odds[`${figure}s`]).map(([key, { probability }]) => [key, probability])),
    ),
  ];
}

/** A game's odds for a comparison with another, whose own inputs are left out of the request. */
export function oddsBeside(game: Game, other: Game, options: PlayOptions): Odds {
  const declares = ({ config }: Game, name: string): boolean => Object.hasOwn(config.inputs, name);
  const given = Object.entries(options.request?.inputs ?? {});
  const inputs = Object.fromEntries(given.filter(([name]) => declares(game, name) || !declares(other, name)));
  return exactOdds(game, {
    secondsPerRoll: options.secondsPerRoll,
    request: { ...options.request, inputs },
    bestStakes: false,
  });
}
