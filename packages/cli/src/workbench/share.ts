import { InvalidArgumentError } from "commander";
import { decimalNumber } from "../frame";

/** A number that may be written as a percentage: `0.95` or `95%`. */
export interface Share {
  readonly value: number;
  readonly isPercentage: boolean;
}

/** From here up, a limit with no `%` is more likely a percentage than a share: nobody allows ten points by `0.1`. */
export const LEAST_DOUBTFUL_LIMIT = 0.1;

const tidy = (value: number): number => Number(value.toPrecision(15));

/** An option's parser. */
export function share(text: string): Share {
  const digits = text.replace(/[%％]\s*$/, "");
  const value = decimalNumber(0)(digits);
  return digits === text ? { value, isPercentage: false } : { value: tidy(value / 100), isPercentage: true };
}

/** What to ask about a number that may lack its `%`. */
export function doubtAbout(value: number): string {
  return `Did you mean ${value}%? Write it as a percentage: ${value}% or ${tidy(100 * value)}%.`;
}

/** An option's parser for a share that limits a change. `0.5` could mean 0.5% or 50%, and the second lets all pass. */
export function limitShare(text: string): number {
  const { value, isPercentage } = share(text);
  if (isPercentage || value < LEAST_DOUBTFUL_LIMIT) return value;
  throw new InvalidArgumentError(doubtAbout(value));
}
