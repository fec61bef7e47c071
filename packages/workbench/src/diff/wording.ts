import { formatNumber, formatPercent } from "@dice/analysis";
import { type Change, type Figure, isChance } from "./changes";

const NAMES: Readonly<Record<Figure, (key: string) => string>> = {
  rtp: () => "Return to player",
  cost: (key) => `Cost in ${key}`,
  mean: (key) => `Mean ${key} a roll`,
  hitRate: (key) => `Hit rate of ${key}`,
  stdDev: (key) => `Standard deviation of ${key}`,
  max: (key) => `Most ${key} in a roll`,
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

function movement({ figure, before, after, status }: Change): string {
  if (before === null || after === null || status !== "changed") return status;
  const [sign, size] = [after > before ? "+" : "−", Math.abs(after - before)];
  if (figure === "rtp" || isChance(figure)) return sign + formatPoints(size);
  return sign + (before === 0 ? formatNumber(size) : `${formatNumber((100 * size) / before, 3)}%`);
}

/** A change as the cells of a table: what, before, after, and by how much. */
export function describeChange(change: Change): [name: string, before: string, after: string, movement: string] {
  const { figure, key, before, after } = change;
  const format = figure === "rtp" || isChance(figure) ? formatPercent : formatNumber;
  const show = (value: number | null): string => (value === null ? "–" : format(value));
  return [NAMES[figure](key), show(before), show(after), movement(change)];
}
