import type { OddsCase } from "./suite";

/** What a figure measures, which says what values it can take. */
export type Unit = "chance" | "return" | "amount" | "rolls";

/** A return above this, written with no `%`, is far more likely a percentage. */
const MOST_BARE_RETURN = 5;

export function numberOf(written: number | string): number {
  if (typeof written === "number") return written;
  const [top = 0, bottom = 1] = written.replace("%", "/100").split("/").map(Number);
  return top / bottom;
}

export function boundText({ min, max, equals }: OddsCase): string {
  const range =
    min !== undefined && max !== undefined
      ? `between ${min} and ${max}`
      : min !== undefined
        ? `at least ${min}`
        : max !== undefined
          ? `at most ${max}`
          : "";
  return [equals === undefined ? "" : `exactly ${equals}`, range].filter(Boolean).join(" and ");
}

const isBare = (written: number | string): boolean => !/[%/]/.test(String(written));

function misreading(bound: OddsCase, field: "min" | "max" | "equals", unit: Unit): string[] {
  const written = bound[field];
  if (written === undefined) return [];
  const value = numberOf(written);
  const hint = isBare(written) ? ` Did you mean ${value}%?` : "";
  if (unit === "chance" && value > 1) return [`${field} is ${written}, and a chance is at most 1.${hint}`];
  // "From 50% to certain" has its 1 beside a share. Beside a percentage, or as the only limit, it is a slip.
  const isLoneOne = field === "max" && value === 1 && !(bound.min && isBare(bound.min));
  if (unit === "chance" && hint && isLoneOne) return [`max is 1, which every chance is within.${hint}`];
  if (unit !== "return" || !hint || value <= MOST_BARE_RETURN) return [];
  const percent = `${Number((100 * value).toPrecision(15))}%`;
  return [`${field} is ${written}, a return of ${percent}.${hint} If not, write ${percent}.`];
}

/** Why a bound is no test of a figure: it lacks a `%`, cannot fail or cannot pass. */
export function faultsOf(bound: OddsCase, unit: Unit): string[] {
  const misread = (["min", "max", "equals"] as const).flatMap((field) => misreading(bound, field, unit));
  if (misread.length > 0) return misread;
  const [least, most] = [unit === "rolls" ? 1 : 0, unit === "chance" ? 1 : Number.POSITIVE_INFINITY];
  const [min, max] = [numberOf(bound.min ?? least), numberOf(bound.max ?? most)];
  if (bound.min !== undefined && min > max)
    return [`min (${bound.min}) is above ${bound.max ?? most}, so this cannot pass.`];
  const isOpen = bound.equals === undefined && min <= least && max >= most;
  return isOpen ? [`This cannot fail: ${bound.figure} is always ${boundText(bound)}.`] : [];
}
