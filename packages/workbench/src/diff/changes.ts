import type { Odds } from "@dice/analysis";
import { EVENTS, FIGURES, type Figure, isChance, isReturn, type Values } from "./figures";

/** One figure that is not what it was, in one case. */
export interface Change {
  readonly figure: Figure;
  /** The resource, outcome, rule, result, mode or choice, or what is guaranteed; empty for `"rtp"`, `"steps"` and `"lucky"`. */
  readonly key: string;
  /** Null in a game that does not have it. What has no end, or no guarantee, is infinite. */
  readonly before: number | null;
  readonly after: number | null;
  /**
   * `"died"`: both games have it, but in the new one this request never gives it, however and whenever it is played.
   * `"woke"`: it never came in the old game, and does in the new.
   */
  readonly status: "changed" | "added" | "removed" | "died" | "woke";
  /** The label of its case. */
  readonly case: string;
  /** Present if both values are from simulations. */
  readonly isEstimate?: true;
}

/** Long-run odds are sums of doubles, so two ways of writing one game may differ by this share of a figure. */
export const NOISE = 1e-10;

/** A standard deviation is the root of a difference, so rounding shows in it as up to this share of the mean. */
const NOISE_OF_SPREAD = 1e-7;

/** A distribution with no end is cut where about this much is left. */
const NOISE_OF_AMOUNTS = 1e-11;

function differ(a: number, b: number, floor: number = 0): boolean {
  return a !== b && !(Math.abs(a - b) <= Math.max(floor, NOISE * Math.min(a, b)));
}

/** How much a change matters beside others of its figure: in points for a share, and otherwise as a share of what it was. */
export function sizeOf({ figure, before, after }: Change): number {
  const size = Math.abs((after ?? 0) - (before ?? 0));
  if (isReturn(figure)) return before === null || after === null ? Number.POSITIVE_INFINITY : size;
  if (isChance(figure) || figure === "amount" || size === 0) return size;
  return Number.isFinite(size) ? size / (before ?? 0) : size;
}

/** Every figure that differs between two games in one case. */
export function changesBetween(before: Values, after: Values, label: string): Change[] {
  return FIGURES.flatMap((figure) => {
    const [was, is] = [before[figure], after[figure]];
    if (!was || !is || (figure === "rtpBound" && before.rtp && after.rtp)) return [];
    return Array.from(new Set([...was.keys(), ...is.keys()])).flatMap((key): Change[] => {
      const [from, to] = [was.get(key) ?? null, is.get(key) ?? null];
      const floor = figure === "stdDev" ? NOISE_OF_SPREAD * (before.mean?.get(key) ?? 0) : 0;
      if (from !== null && to !== null && !differ(from, to, floor)) return [];
      // To name a resource and never pay it is no change.
      if (!(from || to) && !EVENTS.some((event) => event === figure) && !isReturn(figure)) return [];
      const status = from === null ? "added" : to === null ? "removed" : "changed";
      return [{ figure, key, before: from, after: to, status, case: label }];
    });
  });
}

/** For each resource none of whose other figures changed, the amount whose chance moved most, if any did. */
export function amountChanges(
  oldOdds: () => Odds,
  newOdds: () => Odds,
  resources: Iterable<string>,
  others: readonly Change[],
  label: string,
): Change[] {
  const moved = new Set(
    others.flatMap(({ figure, key }) => (["mean", "stdDev", "hitRate", "max"].includes(figure) ? key : [])),
  );
  const unmoved = Array.from(resources).filter((resource) => !moved.has(resource));
  if (unmoved.length === 0) return [];
  const [before, after] = [oldOdds(), newOdds()];
  return unmoved.flatMap((resource) => {
    const [was, is] = [before, after].map(
      ({ rewards }) => new Map(rewards[resource]?.distribution.map(({ amount, probability }) => [amount, probability])),
    );
    const floor =
      NOISE_OF_AMOUNTS + (before.rewards[resource]?.unlisted ?? 0) + (after.rewards[resource]?.unlisted ?? 0);
    const changes = Array.from(new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])).flatMap((amount): Change[] => {
      const [from = 0, to = 0] = [was?.get(amount), is?.get(amount)];
      const key = `${amount} ${resource}`;
      return differ(from, to, floor)
        ? [{ figure: "amount", key, before: from, after: to, status: "changed", case: label }]
        : [];
    });
    return worstOf(changes) ?? [];
  });
}

/** The largest; and of those that are as large, the first. */
export function worstOf(changes: readonly Change[]): Change | undefined {
  const [first] = changes;
  return (
    first && changes.reduce((worst, change) => (sizeOf(change) > sizeOf(worst) * (1 + 1e-6) ? change : worst), first)
  );
}

export function idOf({ figure, key }: Pick<Change, "figure" | "key">): string {
  return `${figure} ${key}`;
}

/** Changes by their figures, in the order in which those are told. */
export function byFigure(changes: readonly Change[]): Change[][] {
  const groups = new Map<string, Change[]>();
  for (const change of changes) groups.get(idOf(change))?.push(change) ?? groups.set(idOf(change), [change]);
  const placeOf = ([change]: readonly Change[]): number => FIGURES.indexOf(change?.figure ?? "rtp");
  return Array.from(groups.values()).sort((a, b) => placeOf(a) - placeOf(b));
}

/** The ids of the rules, results, modes and choices that come in any of these cases, and of Lucky Dice. */
export function aliveIn(cases: readonly Values[]): Set<string> {
  const alive = new Set<string>();
  for (const figure of ["lucky", ...EVENTS] as const)
    for (const values of cases)
      for (const [key, chance] of values[figure] ?? []) if (chance > 0) alive.add(idOf({ figure, key }));
  return alive;
}

/** Marks a change as `"died"` or `"woke"`, given the ids of what comes in any case of its request in each game. */
export function withFate(change: Change, before: ReadonlySet<string>, after: ReadonlySet<string>): Change {
  if (change.status !== "changed" || change.figure === "outcome") return change;
  const [was, is] = [before.has(idOf(change)), after.has(idOf(change))];
  return was === is ? change : { ...change, status: was ? "died" : "woke" };
}
