import type { Term } from "@dice/formula/host";
import type { RollTest } from "../../model/context";
import type { Site } from "../../model/extensions";

/** Whether a fact is within inclusive bounds, either of which may be absent. */
export function rangeTest(fact: Term, min: number | undefined, max: number | undefined): RollTest {
  const [low, high] = [min ?? Number.NEGATIVE_INFINITY, max ?? Number.POSITIVE_INFINITY];
  return (roll) => {
    const value = roll.read(fact);
    return value >= low && value <= high;
  };
}

/** Whether each fact has its value. */
export function exactTest(wanted: readonly (readonly [fact: Term, value: number])[]): RollTest {
  return (roll) => wanted.every(([fact, value]) => roll.read(fact) === value);
}

/** Each different item, with how often it stands in the list. */
export function countsOf<Item>(items: readonly Item[]): [Item, number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Array.from(counts);
}

export function checkRange(min: number | undefined, max: number | undefined, site: Site): void {
  if (min !== undefined && max !== undefined && min > max)
    site.problem("bad-bounds", `The lower bound ${min} is above the upper bound ${max}.`);
}

export function describeRange(min: number | undefined, max: number | undefined): string {
  if (min === undefined) return max === undefined ? "any number" : `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}
