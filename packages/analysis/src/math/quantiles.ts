/** A share that misses a percentile by no more than rounding has reached it. */
const TIE = 1e-12;

/** For each level, the first of these rising values by which that share of the `total` weight is reached; null if none. */
export function percentilesIn(
  weighted: readonly (readonly [value: number, weight: number])[],
  total: number,
  levels: readonly number[],
): (number | null)[] {
  return levels.map((level) => {
    let reached = 0;
    for (const [value, weight] of weighted) {
      reached += weight;
      if (reached >= (level - TIE) * total) return value;
    }
    return null;
  });
}
