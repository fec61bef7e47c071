import type { Face, Fold } from "@dice/core/engine";
import { commonDivisor } from "../math/fraction";
import { kindsOf, type Pool, totalWeight, type Visit } from "./pool";

/** Bits in the number that holds all the weights, and steps to find one throw for each sum. */
const MAX_BITS = 2 ** 26;
const MAX_STEPS = 6e7;

/** By rank, one number whose sum over the dice tells every one of these sums: each has a digit of it. */
function packedValues(pool: Pool, faces: readonly Face[], sums: readonly NonNullable<Fold["each"]>[]): number[] {
  const packed = faces.map(() => 0);
  let stride = 1;
  for (const each of sums) {
    const values = faces.map(each);
    const least = values.reduce((low, value) => Math.min(low, value));
    const unit = values.reduce((common, value) => commonDivisor(value - least, common), 0) || 1;
    let most = 0;
    values.forEach((value, rank) => {
      most = Math.max(most, (value - least) / unit);
      packed[rank] = (packed[rank] ?? 0) + (stride * (value - least)) / unit;
    });
    stride *= pool.length * most + 1;
    if (stride > MAX_STEPS) return [];
  }
  return packed;
}

/**
 * Visits each value that these folds can have together, if each is a sum over the dice and they span little; else false.
 * A die is a polynomial with a term for each face, and a pool is their product. With the coefficients written as the
 * digits of one large whole number (Kronecker's substitution), that is a single multiplication.
 */
export function eachSum(pool: Pool, faces: readonly Face[], folds: readonly Fold[], visit: Visit): boolean {
  const sums = folds.flatMap(({ each }) => each ?? []);
  const values = sums.length === folds.length ? packedValues(pool, faces, sums) : [];
  if (values.length === 0) return false;
  const kinds = kindsOf(pool).map(({ sides, places }) => {
    const terms = new Map<number, { rank: number; weight: bigint }>();
    for (const { rank, weight } of sides) {
      const same = terms.get(values[rank] ?? 0);
      if (same) same.weight += weight;
      else terms.set(values[rank] ?? 0, { rank, weight });
    }
    return { places, terms: Array.from(terms, ([value, term]) => ({ value, ...term })) };
  });
  const highest = (terms: readonly { value: number }[]): number =>
    terms.reduce((top, { value }) => Math.max(top, value), 0);
  const span = kinds.reduce((sum, { places, terms }) => sum + places.length * highest(terms), 1);
  const digits = totalWeight(pool).toString(16).length;
  const steps = kinds.reduce((sum, { places, terms }) => sum + places.length * terms.length * span, 0);
  if (4 * digits * span > MAX_BITS || steps > MAX_STEPS) return false;

  let product = 1n;
  for (const { places, terms } of kinds) {
    const die = terms.reduce((sum, { value, weight }) => sum + (weight << BigInt(4 * digits * value)), 0n);
    product *= die ** BigInt(places.length);
  }
  const written = product.toString(16).padStart(digits * span, "0");

  // For each die and each sum so far, one of its faces that leads there, plus 1.
  const lastRanks = new Int16Array(pool.length * span);
  const order = kinds.flatMap(({ places, terms }) => places.map((place) => ({ place, terms })));
  let reach = 0;
  order.forEach(({ terms }, die) => {
    for (let sum = 0; sum <= reach; sum++) {
      if (die > 0 && lastRanks[(die - 1) * span + sum] === 0) continue;
      for (const { value, rank } of terms) lastRanks[die * span + sum + value] = rank + 1;
    }
    reach += highest(terms);
  });
  const ranks = pool.map(() => 0);
  for (let total = 0; total < span; total++) {
    if (pool.length > 0 && lastRanks[(pool.length - 1) * span + total] === 0) continue;
    for (let die = pool.length - 1, sum = total; die >= 0; die--) {
      const rank = (lastRanks[die * span + sum] ?? 0) - 1;
      ranks[order[die]?.place ?? 0] = rank;
      sum -= values[rank] ?? 0;
    }
    visit(ranks, BigInt(`0x${written.slice((span - total - 1) * digits, (span - total) * digits)}`));
  }
  return true;
}
