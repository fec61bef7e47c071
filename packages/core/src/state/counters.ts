import type { Bounded, Layout, Trigger } from "../model/position";
import type { Rule } from "../model/rules";

/** A value brought within a counter's bounds: clamped, or with `wrap` taken round. */
export function within({ min, max, wrap }: Bounded, value: number): number {
  if (value >= min && value <= max) return value;
  if (!wrap) return value < min ? min : max;
  const size = max - min + 1;
  return min + ((((value - min) % size) + size) % size);
}

/** Adds to a counter, or sets it. */
export function changeCounter(slots: Float64Array, counter: Bounded, amount: number, isAdded: boolean): void {
  slots[counter.slot] = within(counter, isAdded ? (slots[counter.slot] ?? 0) + amount : amount);
}

function happened({ ruleIds, resultKeys }: Trigger, rules: readonly Rule[], resultKey: string | undefined): boolean {
  if (resultKey !== undefined && resultKeys.has(resultKey)) return true;
  if (ruleIds.size > 0) for (const { match } of rules) if (ruleIds.has(match.ruleId)) return true;
  return false;
}

/** Judges each counter's `resetOn` and `countOn`, after a step that matched these rules and gave this result. */
export function advanceCounters(
  { counters }: Layout,
  slots: Float64Array,
  rules: readonly Rule[],
  resultKey: string | undefined,
  isFirst: boolean,
): void {
  for (const counter of counters) {
    const { slot, countOn, resetOn } = counter;
    if (resetOn !== undefined && happened(resetOn, rules, resultKey)) slots[slot] = counter.start;
    else if (countOn === undefined ? isFirst && counter.countsRounds : happened(countOn, rules, resultKey))
      changeCounter(slots, counter, 1, true);
  }
}

/** The counters' values by name: all of them, or only those that a client may see. */
export function counterValues({ counters }: Layout, slots: Float64Array, onlyPublic: boolean): Record<string, number> {
  const values: Record<string, number> = {};
  for (const { name, slot, isPublic } of counters) if (isPublic || !onlyPublic) values[name] = slots[slot] ?? 0;
  return values;
}
