import { formatNumber, formatPercent, listOf } from "@dice/analysis";
import type { Change } from "./changes";
import { type Figure, isChance, isReturn } from "./figures";
import type { GameDiff } from "./game-diff";

const NAMES: Readonly<Record<Figure, (key: string) => string>> = {
  rtp: () => "Return to player",
  rtpBound: () => "Upper bound on the return",
  wins: (key) => `Wins of seat ${key}`,
  seatRtp: (key) => `Return of seat ${key}`,
  cost: (key) => `Cost in ${key}`,
  mean: (key) => `Mean ${key} a round`,
  hitRate: (key) => `Hit rate of ${key}`,
  stdDev: (key) => `Standard deviation of ${key}`,
  max: (key) => `Most ${key} in a round`,
  amount: (key) => `Chance of exactly ${key}`,
  guarantee: (key) => `Longest wait for ${key}`,
  firstGuarantee: (key) => `A new player's longest wait for ${key}`,
  steps: () => "Steps in a round",
  choice: (key) => `Choice ${key}`,
  lucky: () => "Lucky Dice",
  outcome: (key) => `Outcome ${key}`,
  rule: (key) => `Rule ${key}`,
  result: (key) => `Result ${key}`,
  mode: (key) => `Mode ${key}`,
};

/** A difference between two shares, in percentage points. */
export function formatPoints(difference: number): string {
  const points = formatNumber(100 * difference, 3);
  return `${points} ${points === "1" ? "point" : "points"}`;
}

function isShare(figure: Figure): boolean {
  return isReturn(figure) || figure === "amount" || isChance(figure);
}

function movement({ figure, before, after, status }: Change): string {
  if (before === null || after === null || status !== "changed") return status;
  const [sign, size] = [after > before ? "+" : "−", Math.abs(after - before)];
  if (!Number.isFinite(size)) return after > before ? "no longer bounded" : "now bounded";
  if (isShare(figure)) return sign + formatPoints(size);
  return sign + (before === 0 ? formatNumber(size) : `${formatNumber((100 * size) / before, 3)}%`);
}

/** A change as the cells of a table: what, before, after, and by how much. */
export function describeChange(change: Change): [name: string, before: string, after: string, movement: string] {
  const { figure, key, before, after, isEstimate } = change;
  const format = isShare(figure) ? formatPercent : formatNumber;
  const show = (value: number | null): string =>
    value === null ? "–" : Number.isFinite(value) ? (isEstimate ? "≈" : "") + format(value) : "no limit";
  return [NAMES[figure](key), show(before), show(after), movement(change)];
}

/** A diff in words, for any medium. */
export interface DiffText {
  /** What the figures are for, such as `per round, in 6 cases`. Empty if the configs are one. */
  readonly scope: string;
  /** Empty if the tables say it. */
  readonly summary: string;
  /** By case. The heading is empty if there is only one. */
  readonly tables: readonly { readonly heading: string; readonly changes: readonly Change[] }[];
  readonly lists: readonly { readonly heading: string; readonly items: readonly string[] }[];
}

const EDITS_SHOWN = 5;

function summaryOf({ verdict, changes, cases, edits }: GameDiff): string {
  if (verdict === "same") return "The configs are the same game. No odds or payouts changed.";
  if (changes.length > 0) return "";
  const more = edits.length > EDITS_SHOWN ? `, and ${edits.length - EDITS_SHOWN} more places` : "";
  const figures = cases.length > 0 ? "but no figure that was compared does" : "and no figure could be compared";
  return `The configs differ, ${figures}. They differ in ${edits.slice(0, EDITS_SHOWN).join(", ")}${more}.`;
}

export function describeDiff(diff: GameDiff): DiffText {
  const { verdict, changes, cases, losses, requests, notCompared } = diff;
  const shown = new Set(changes.map((change) => change.case));
  const tables = Array.from(shown, (label) => ({
    heading: cases.length > 1 ? label : "",
    changes: changes.filter((change) => change.case === label),
  }));
  const lesser = cases.flatMap(({ label, changes }) => (changes.length > 0 && !shown.has(label) ? label : []));
  const others = `${listOf(lesser)}. No figure moves much further in ${lesser.length > 1 ? "those" : "it"} than above.`;
  const lists = [
    { heading: "Also changed", items: lesser.length > 0 ? [others] : [] },
    { heading: "Stored players", items: losses.map(({ message }) => message) },
    { heading: "Requests", items: requests },
    { heading: "Not compared", items: notCompared },
  ];
  const scope = cases.length === 1 ? `for ${cases[0]?.label}` : `in ${formatNumber(cases.length)} cases`;
  return {
    scope: verdict === "same" || cases.length === 0 ? "" : `per round, ${scope}`,
    summary: summaryOf(diff),
    tables,
    lists: lists.filter(({ items }) => items.length > 0),
  };
}
