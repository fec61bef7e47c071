/** Throws unless an option is a whole number within these bounds. */
export function checkWhole(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

/** The most milliseconds that `setTimeout` takes. */
export const LONGEST_TIMER = 2 ** 31 - 1;
