import { MAX_BOUND } from "./max-bound";
import type { RandomSource } from "./source";
import type { WeightTable } from "./weight-table";

/** The index of the entry that owns this draw. */
export function entryAt({ ends, even }: WeightTable, draw: number): number {
  if (even) return draw;
  let low = 0;
  let high = ends.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (draw < (ends[middle] ?? 0)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Picks an index with one `int(total)`, even from a table of one entry. */
export function weightedChoice(table: WeightTable, random: RandomSource): number {
  return random.choose ? random.choose(table) : entryAt(table, random.int(table.total));
}

/** How many of `trials` draws on a `chanceTable` succeed. */
export function countSuccesses(trials: number, chance: WeightTable, random: RandomSource): number {
  if (random.successes) return random.successes(trials, chance);
  let successes = 0;
  for (let trial = 0; trial < trials; trial++) if (weightedChoice(chance, random) === 0) successes++;
  return successes;
}

/** A continuous draw in `[0, 1)`: one `int(2^53)`. */
export function unitDraw(random: RandomSource): number {
  return random.int(MAX_BOUND) / MAX_BOUND;
}
