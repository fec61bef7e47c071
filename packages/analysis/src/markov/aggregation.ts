// Iterative aggregation and disaggregation, which helps Gauss–Seidel along.

import { LEAST_FLOW } from "../math/arithmetic";
import { type Coordinates, type Matrix, rowsOf, type Transition } from "./chain";
import type { Flows } from "./inflows";

/** Gives the stationary shares of a smaller chain. */
export type Solver = (chain: Matrix) => Float64Array;

/** Rescales shares in place, and gives the steps that it took. */
export type Correction = (shares: Float64Array) => number;

/** Solving one transition of a lumped chain takes about as long as this many steps of a sweep. */
const STEPS_PER_LINK = 300;

/** Numbers keys in the order in which they come. */
function numberIn(numbers: Map<number, number>, key: number): number {
  const known = numbers.get(key);
  if (known === undefined) numbers.set(key, numbers.size);
  return known ?? numbers.size - 1;
}

function correctionOf({ starts, sources, rates }: Flows, lumpOf: Int32Array, lumps: number, solve: Solver): Correction {
  const links = new Map<number, number>();
  const linkOf = new Int32Array(sources.length);
  lumpOf.forEach((to, state) => {
    for (let flow = starts[state] ?? 0; flow < (starts[state + 1] ?? 0); flow++)
      linkOf[flow] = numberIn(links, (lumpOf[sources[flow] ?? 0] ?? 0) * lumps + to);
  });
  return (shares) => {
    const masses = new Float64Array(lumps);
    lumpOf.forEach((lump, state) => {
      shares[state] = Math.max(shares[state] ?? 0, LEAST_FLOW);
      masses[lump] = (masses[lump] ?? 0) + (shares[state] ?? 0);
    });
    const carried = new Float64Array(links.size);
    for (let flow = 0; flow < sources.length; flow++) {
      const link = linkOf[flow] ?? 0;
      carried[link] = (carried[link] ?? 0) + (shares[sources[flow] ?? 0] ?? 0) * (rates[flow] ?? 0);
    }
    const lumped = Array.from(masses, (): Transition[] => []);
    for (const [key, link] of links) {
      const from = Math.floor(key / lumps);
      lumped[from]?.push({ to: key % lumps, probability: (carried[link] ?? 0) / (masses[from] ?? 1) });
    }
    const due = solve(rowsOf(lumped));
    lumpOf.forEach((lump, state) => {
      shares[state] = ((shares[state] ?? 0) / (masses[lump] ?? 1)) * (due[lump] ?? 0);
    });
    return sources.length + STEPS_PER_LINK * links.size;
  };
}

/**
 * For each coordinate, a correction that lumps the states with one value of it, solves that small chain, and gives each
 * lump its due. A counter that seldom moves is settled in one such step, where sweeps would take as long as it does.
 */
export function correctionsOf(flows: Flows, coordinates: Coordinates, solve: Solver): Correction[] {
  return coordinates.flatMap((axis) => {
    const lumps = new Map<number, number>();
    const lumpOf = new Int32Array(axis.length);
    // A state with no value is a lump by itself, under a key that no whole number is.
    axis.forEach((value, state) => {
      lumpOf[state] = numberIn(lumps, Number.isNaN(value) ? state + 0.5 : value);
    });
    return lumps.size > 1 && 2 * lumps.size <= lumpOf.length ? [correctionOf(flows, lumpOf, lumps.size, solve)] : [];
  });
}
