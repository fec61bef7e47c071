import { firstDifference } from "@dice/formula/runtime";

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
}

/** The first place at which JSON is not what it should be, in words; undefined if there is none. */
export function differenceOf(found: unknown, due: unknown, path: string): string | undefined {
  const difference = firstDifference(due, found);
  if (!difference) return undefined;
  const { path: within, actual, expected } = difference;
  const place = path && /^[^[]/.test(within) ? `${path}.${within}` : path + within;
  return `${place} is ${shown(actual)}, and should be ${shown(expected)}`;
}
