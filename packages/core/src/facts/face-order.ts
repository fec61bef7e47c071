import type { DiceFace } from "../model/facts";

function compareCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** The order of faces in a combo's key: numbers first, by value; then the rest, by code point. */
export function compareFaces(a: DiceFace, b: DiceFace): number {
  if (a.numberValue === b.numberValue) return compareCodePoints(a.key, b.key);
  return (a.numberValue ?? Number.POSITIVE_INFINITY) - (b.numberValue ?? Number.POSITIVE_INFINITY);
}

/** Entries in `compareFaces` order, put into the order in which folds take them. */
export function inFoldOrder<Entry>(sorted: readonly Entry[], faceOf: (entry: Entry) => DiceFace): readonly Entry[] {
  const others = sorted.findIndex((entry) => faceOf(entry).numberValue === null);
  return others <= 0 ? sorted : sorted.slice(others).concat(sorted.slice(0, others));
}
