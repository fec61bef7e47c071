import type { RollTest, Site } from "../extensions/definitions";
import type { ComboFacts } from "../facts/facts";

/** Whether a fact is within inclusive bounds, either of which may be absent. */
export function rangeTest(
  fact: (facts: ComboFacts) => number,
  min: number | undefined,
  max: number | undefined,
  site: Site,
): RollTest {
  const [low, high] = [min ?? Number.NEGATIVE_INFINITY, max ?? Number.POSITIVE_INFINITY];
  if (low > high) site.problem("bad-bounds", `The lower bound ${low} is above the upper bound ${high}.`);
  return (roll) => {
    const value = fact(roll.facts());
    return value >= low && value <= high;
  };
}

export function describeRange(min: number | undefined, max: number | undefined): string {
  if (min === undefined) return max === undefined ? "any number" : `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}
