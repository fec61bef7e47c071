import { formatNumber } from "@dice/analysis";

/** The chance that a roll pays from `from` to `to`, both included. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly probability: number;
}

export function bandName({ from, to }: Band): string {
  return from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`;
}

interface Entry {
  readonly amount: number;
  readonly upTo?: number;
  readonly probability: number;
}

/** Where bands start within each power of ten, from the finest choice to the coarsest. */
const STARTS = [[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1]] as const;

function gather(distribution: readonly Entry[], startOf: (amount: number) => number): Band[] {
  const bands = new Map<number, Band>();
  for (const { amount, upTo = amount, probability } of distribution) {
    const start = amount === 0 ? -1 : startOf(amount);
    const band = bands.get(start);
    bands.set(start, { from: band?.from ?? amount, to: upTo, probability: (band?.probability ?? 0) + probability });
  }
  return Array.from(bands.values());
}

function roundStart(amount: number, starts: readonly number[]): number {
  const power = 10 ** (String(amount).length - 1);
  return power * (starts.findLast((start) => start * power <= amount) ?? 1);
}

/** A sorted distribution in at most `most` bands (17 or more), split at round numbers. Paying nothing stands alone. */
export function bandsOf(distribution: readonly Entry[], most: number): Band[] {
  if (distribution.length <= most) return gather(distribution, (amount) => amount);
  const least = distribution.find(({ amount }) => amount > 0)?.amount ?? 1;
  const span = (distribution.at(-1)?.amount ?? 0) - least;
  // Amounts that are close together would all share one band of a scale that grows by factors.
  if (span < 4 * least) {
    const width = Math.ceil((span + 1) / (most - 1));
    return gather(distribution, (amount) => Math.floor((amount - least) / width));
  }
  let bands: Band[] = [];
  for (const starts of STARTS) {
    bands = gather(distribution, (amount) => roundStart(amount, starts));
    if (bands.length <= most) break;
  }
  return bands;
}
