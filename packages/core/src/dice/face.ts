/** One face of a dice set. */
export interface DiceFace {
  readonly key: string;
  readonly numberValue: number | null;
}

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

/** A key that is a whole number is its own value. */
export function numberOfKey(key: string): number | null {
  return /^-?\d+$/.test(key) && Number.isSafeInteger(Number(key)) ? Number(key) + 0 : null;
}
