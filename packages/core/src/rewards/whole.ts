import { roundDown } from "@dice/formula/host";
import { fail } from "../roll-error";

/** What is paid or charged for an exact amount. Fails, naming `path`, unless it is from 0 to 2^53 − 1. */
export function payable(amount: number, resource: string, path: string): number {
  const whole = roundDown(amount);
  if (whole >= 0 && whole <= Number.MAX_SAFE_INTEGER) return whole;
  return fail("bad-amount", path, `The amount of ${resource} comes to ${amount}; it must be from 0 to 2^53 − 1.`);
}
