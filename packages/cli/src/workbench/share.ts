import { InvalidArgumentError } from "commander";
import { decimalNumber } from "../frame";

/** An option's parser for a number that may be written as a percentage: `0.95` or `95%`. */
export function share(text: string): number {
  const digits = text.replace(/%\s*$/, "");
  const value = decimalNumber(0)(digits);
  return digits === text ? value : Number((value / 100).toPrecision(15));
}

/** A share that limits a change. A bare `5` could mean 5% or 500%, and the second would let everything pass. */
export function limitShare(text: string): number {
  const value = share(text);
  if (value < 1 || text.includes("%")) return value;
  throw new InvalidArgumentError(`Write it as a percentage: ${value}% or ${100 * value}%.`);
}
