import type { Reading } from "../extensions/definitions";
import type { Variable } from "./variables";

/** What one part of a config reads: through its context, and through formulas. */
export interface Usage {
  readonly readings: Set<Reading>;
  /** Each variable, with the path of a formula that reads it. */
  readonly variables: Map<Variable, string>;
  /** One of its own formulas computes something, and so might fail. */
  mayFail: boolean;
}

export const EVERYTHING: readonly Reading[] = ["counts", "order", "request", "state", "random"];

export function emptyUsage(): Usage {
  return { readings: new Set(), variables: new Map(), mayFail: false };
}

export function addUsage(to: Usage, from: Usage): void {
  for (const reading of from.readings) to.readings.add(reading);
  for (const [variable, path] of from.variables) if (!to.variables.has(variable)) to.variables.set(variable, path);
}

export function variablesFrom(usage: Usage, source: Variable["source"]): Variable[] {
  return Array.from(usage.variables.keys()).filter((variable) => variable.source === source);
}

export function readsOnlyCounts(usage: Usage): boolean {
  const others = usage.readings.size - (usage.readings.has("counts") ? 1 : 0);
  return others === 0 && variablesFrom(usage, "dice").length === usage.variables.size;
}
