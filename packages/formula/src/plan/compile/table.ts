/**
 * Most formulas in a plan read a few small counts, so they have few results. A table keeps each result once it has been
 * worked out, in a run of slots; NaN is one that is not known yet.
 */
export interface Table {
  readonly start: number;
  readonly end: number;
  /** The slots of up to three counts, and how far apart the values of each lie in the table: 0 where there is none. */
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly stepA: number;
  readonly stepB: number;
  readonly stepC: number;
}

const MOST_RESULTS = 128;

/** Lays out a table from `start`, unless it would be large. `most` gives the highest value of the count in a slot. */
export function layOutTable(
  start: number,
  slots: readonly number[],
  most: (slot: number) => number,
): Table | undefined {
  let size = 1;
  const steps = slots.map((slot) => {
    const step = size;
    size *= most(slot) + 1;
    return step;
  });
  if (slots.length > 3 || size > MOST_RESULTS) return undefined;
  const [a = 0, b = 0, c = 0] = slots;
  const [stepA = 0, stepB = 0, stepC = 0] = steps;
  return { start, end: start + size, a, b, c, stepA, stepB, stepC };
}

/** The slot of the result for the counts in `values`, which must be whole and within their ranges. */
export function cellOf({ start, a, b, c, stepA, stepB, stepC }: Table, values: Float64Array): number {
  return start + ((values[a] ?? 0) | 0) * stepA + ((values[b] ?? 0) | 0) * stepB + ((values[c] ?? 0) | 0) * stepC;
}
