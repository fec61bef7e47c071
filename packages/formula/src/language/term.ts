import type { RandomSource } from "@dice/random";
import { FormulaError } from "../problems/formula-error";

/** What a compiled formula reads as it runs. The host owns it, and fills `values` by the slots that its scope gave out. */
export interface Env {
  readonly values: Float64Array;
  random: RandomSource;
  /** The host's stored value of a resource, for `saturn:resource_compare`. */
  stored: ((resource: string) => number | undefined) | undefined;
  /** Hears of each failure that `onFormulaError: "zero"` replaced with 0. */
  onWarning: ((error: FormulaError) => void) | undefined;
}

/** The source of a host that gave none. */
export const noRandom: RandomSource = {
  int(): number {
    throw new FormulaError("missing-random", "This needs a random source, and none was given.");
  },
};

export function createEnv(slots: number): Env {
  return { values: new Float64Array(slots), random: noRandom, stored: undefined, onWarning: undefined };
}

/** A compiled number. Constants and variables are data and not closures, so that reading one costs no call. */
export interface Term {
  readonly run: ((env: Env) => number) | undefined;
  readonly slot: number;
  readonly value: number;
}

/** A compiled condition. */
export type Test = (env: Env) => boolean;

export function constantTerm(value: number): Term {
  return { run: undefined, slot: -1, value };
}

export function slotTerm(slot: number): Term {
  return { run: undefined, slot, value: 0 };
}

export function computedTerm(run: (env: Env) => number): Term {
  return { run, slot: -1, value: 0 };
}

/** The term's value if it is the same whatever the variables and draws are. */
export function constantOf(term: Term): number | undefined {
  return term.run === undefined && term.slot < 0 ? term.value : undefined;
}

export function readTerm(term: Term, env: Env): number {
  if (term.run !== undefined) return term.run(env);
  return term.slot < 0 ? term.value : (env.values[term.slot] ?? 0);
}

/** Stores each step's value in its slot, in order, and then reads `result`. */
export function withSteps(steps: readonly { slot: number; term: Term }[], result: Term): Term {
  if (steps.length === 0) return result;
  return computedTerm((env) => {
    for (const { slot, term } of steps) env.values[slot] = readTerm(term, env);
    return readTerm(result, env);
  });
}
