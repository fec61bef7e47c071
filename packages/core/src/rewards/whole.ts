import { fail } from "../roll-error";

/** Rounds down, but takes a value that misses a whole number only by floating-point error as that number: 100 × 1.15 is 115. */
export function roundDown(value: number): number {
  const below = Math.floor(value);
  if (below === value) return value + 0;
  const tolerance = Math.min(Math.max(Math.abs(value) * 1e-13, 1e-9), 1e-3);
  return below + 1 - value <= tolerance ? below + 1 : below;
}

/** What is paid or charged for an exact amount. Fails, naming `path`, unless it is from 0 to 2^53 − 1. */
export function payable(amount: number, resource: string, path: string): number {
  const whole = roundDown(amount);
  if (whole >= 0 && whole <= Number.MAX_SAFE_INTEGER) return whole;
  return fail("bad-amount", path, `The amount of ${resource} comes to ${amount}; it must be from 0 to 2^53 − 1.`);
}
