import { showCount, tooLarge } from "../analysis-error";
import type { Chain, Coordinates } from "./chain";
import { type Flows, flowsOf } from "./flows";
import { correctionsOf, type Solver } from "./lumping";
import { normalise } from "./rates";

/** Flows followed, over all sweeps and corrections. */
const MAX_WORK = 2e9;

/** Keeping a little of the old value stops a periodic chain from swinging for ever. */
const DAMPING = 0.1;

/** The relative error that may be left in any share. */
const TOLERANCE = 1e-11;

/** A change this small is rounding. */
const NOISE = 1e-13;

/** Shares below this take no part in the test. */
const NEGLIGIBLE = 1e-100;

/** Sweeps between tests. */
const WINDOW = 8;

/** Settled shares are shaken by up to this much, and must then come back to within `AGREEMENT`. */
const SHAKE = 1e-3;
const AGREEMENT = 1e-9;

function sweep({ starts, sources, rates, outflows }: Flows, shares: Float64Array): void {
  for (let state = 0, flow = 0; state < shares.length; state++) {
    let inflow = 0;
    for (const end = starts[state + 1] ?? 0; flow < end; flow++)
      inflow += (shares[sources[flow] ?? 0] ?? 0) * (rates[flow] ?? 0);
    shares[state] = DAMPING * (shares[state] ?? 0) + ((1 - DAMPING) * inflow) / (outflows[state] ?? 1);
  }
  normalise(shares);
}

function distance(before: Float64Array, shares: Float64Array): number {
  return shares.reduce(
    (most, share, state) => (share < NEGLIGIBLE ? most : Math.max(most, Math.abs(1 - (before[state] ?? 0) / share))),
    0,
  );
}

/** The stationary shares by Gauss–Seidel sweeps, corrected along each coordinate. Refuses if they do not settle. */
export function iterate(chain: Chain, coordinates: Coordinates, solve: Solver): Float64Array {
  const flows = flowsOf(chain);
  const corrections = correctionsOf(flows, coordinates, solve);
  let work = 0;

  function refuse(): never {
    const size = `the long run of ${showCount(chain.length)} tangled states takes over ${showCount(MAX_WORK)} steps to settle`;
    tooLarge(size, MAX_WORK);
  }

  function settle(shares: Float64Array): Float64Array {
    for (let lastChange = Number.NaN; work < MAX_WORK; ) {
      const before = shares.slice();
      for (const correct of corrections) work += correct(shares);
      for (let count = 0; count < WINDOW; count++) sweep(flows, shares);
      work += WINDOW * flows.sources.length;
      const change = distance(before, shares);
      // Changes that shrink by `rate` each time have change / (1 − rate) left to go.
      const rate = change / lastChange;
      if (change < NOISE || (rate < 1 && change / (1 - rate) < TOLERANCE)) return shares;
      lastChange = change;
    }
    refuse();
  }

  // Parts that trade too slowly for a sweep to show it look settled at any split, but do not come back from a shake.
  const shares = settle(new Float64Array(chain.length).fill(1 / chain.length));
  const again = settle(shares.map((share, state) => share * (1 + SHAKE * Math.sin(state * state))));
  return distance(again, shares) < AGREEMENT ? shares : refuse();
}
