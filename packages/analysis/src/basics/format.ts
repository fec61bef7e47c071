import { grouped } from "@dice/formula/host";

/** A number with about this many significant digits, its thousands marked, and never an exponent unless it is tiny. */
export function formatNumber(value: number, digits: number = 4): string {
  if (value !== 0 && Math.abs(value) < 1e-9) return value.toExponential(2);
  const decimals = value === 0 ? 0 : Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(value))));
  return grouped(value, decimals);
}

/** `2.78%`. A small chance keeps three digits, so it never shows as 0%; nor does a near certainty show as 100%. */
export function formatPercent(share: number): string {
  const percent = 100 * share;
  if (percent === 0 || Math.abs(1 - share) < 1e-12) return `${Math.round(percent)}%`;
  if (Math.abs(percent) < 1) return `${formatNumber(percent, 3)}%`;
  let decimals = 2;
  while (Number(percent.toFixed(decimals)) === 100) decimals++;
  return `${percent.toFixed(decimals)}%`;
}

/** How often a failure comes, as the start of a sentence. One that only early rolls meet has a long-run chance of 0. */
export function failureShare(probability: number): string {
  return probability > 0 ? `${formatPercent(probability)} of rolls fail` : "A player's early rolls can fail";
}

/** Names in a sentence: at most three, and a count of the rest. */
export function listOf(names: readonly string[]): string {
  const shown = names.slice(0, 3).map((name) => JSON.stringify(name));
  return names.length > 3 ? `${shown.join(", ")} and ${names.length - 3} more` : shown.join(", ");
}
