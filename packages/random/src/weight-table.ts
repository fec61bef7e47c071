import { MAX_BOUND } from "./max-bound";

/** Whole-number weights. Entry `i` owns the draws from `ends[i - 1]` up to, but not including, `ends[i]`. */
export interface WeightTable {
  readonly weights: readonly number[];
  readonly ends: readonly number[];
  readonly total: number;
  /** Every weight is 1, so a draw is its own index. */
  readonly even: boolean;
}

/** A weight that cannot be used. `index` is its place in the list. */
export class WeightError extends Error {
  override readonly name = "WeightError";
  constructor(
    readonly index: number,
    message: string,
  ) {
    super(message);
  }
}

const WEIGHT_UNITS = 1e6;
const CHANCE_UNITS = 1e15;

/** At or below this, a weight is the rounding noise of a formula that means 0. */
const NOISE = 1e-12;

/** The smallest power of ten, from `scale` on, by which `units / unitsInOne` becomes whole. */
function wholeScale(units: number, unitsInOne: number, scale: number): number {
  let found = scale;
  while (!Number.isInteger(units / (unitsInOne / found))) found *= 10;
  return found;
}

function tableOf(weights: readonly number[]): WeightTable {
  let total = 0;
  const ends = weights.map((weight, index) => {
    if (weight > MAX_BOUND - total) throw new WeightError(index, "The weights, made whole, add up to more than 2^53.");
    total += weight;
    return total;
  });
  return { weights, ends, total, even: weights.every((weight) => weight === 1) };
}

function millionthsPastWhole(weight: number): number {
  return Math.round((weight - Math.floor(weight)) * WEIGHT_UNITS);
}

/**
 * Rounds weights to six decimals and scales them by the smallest power of ten that makes them all whole.
 * A weight of 0 or less owns no draws. One that would round to 0 without being noise is a `WeightError`.
 */
export function weightTable(weights: readonly number[]): WeightTable {
  let scale = 1;
  weights.forEach((weight, index) => {
    if (!Number.isFinite(weight)) throw new WeightError(index, `A weight must be a finite number, not ${weight}.`);
    if (weight <= NOISE) return;
    const millionths = millionthsPastWhole(weight);
    if (weight < 1 && millionths === 0) {
      throw new WeightError(index, `The weight ${weight} would round to 0 at six decimals. Scale all the weights up.`);
    }
    scale = wholeScale(millionths, WEIGHT_UNITS, scale);
  });
  return tableOf(
    weights.map((weight) =>
      weight <= NOISE ? 0 : Math.floor(weight) * scale + millionthsPastWhole(weight) / (WEIGHT_UNITS / scale),
    ),
  );
}

/** A chance from 0 to 1, kept to 15 decimals, as two entries: success, then failure. */
export function chanceTable(chance: number): WeightTable {
  const units = Math.round(chance * CHANCE_UNITS) + 0;
  if (!(units >= 0 && units <= CHANCE_UNITS)) throw new WeightError(0, `A chance must be from 0 to 1, not ${chance}.`);
  const scale = wholeScale(units, CHANCE_UNITS, 1);
  const hits = units / (CHANCE_UNITS / scale);
  return tableOf([hits, scale - hits]);
}
