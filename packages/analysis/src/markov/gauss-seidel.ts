// Gauss–Seidel sweeps for a stationary distribution, until their error is proven small.

import { showCount, tooLarge } from "../basics/analysis-error";
import { type Correction, correctionsOf, type Solver } from "./aggregation";
import type { Coordinates, Matrix } from "./chain";
import { errorBound } from "./error-bound";
import { type Flows, flowsOf } from "./inflows";
import { renumbered, sweepOrder } from "./sweep-order";

/** Flows followed, over all sweeps and corrections. */
const MAX_WORK = 2e9;

/** Keeping a little of the old value stops a periodic chain from swinging for ever. */
const DAMPING = 0.1;

/** The relative error that may be left in any share. */
const TOLERANCE = 1e-9;

/** The proof adds up a rounding for each state, so with very many it stops improving short of that, at up to this for each. */
const ROUNDING_PER_STATE = 1e-12;

/** Until sweeps change the shares by less than this, a proof is not worth trying. */
const NEAR = 1e-13;

/** But rounding can keep the change above that for ever. So a proof is also tried when it stops falling, below this. */
const STALLED = 1e-10;

/** Shares below this take no part in those tests. */
const NEGLIGIBLE = 1e-100;

/** Sweeps between corrections. */
const WINDOW = 8;

/** Trying a proof takes about as long as this many sweeps. */
const SWEEPS_PER_PROOF = 30;

/** Aggregation takes long to set up, so it joins in only after this many sweeps have not been enough. */
const SWEEPS_ALONE = 48;

/** Sweeps once, and gives the most by which a share changed, relatively. */
function sweep({ starts, sources, rates, outflows }: Flows, shares: Float64Array, before: Float64Array): number {
  before.set(shares);
  let total = 0;
  for (let state = 0, flow = 0; state < shares.length; state++) {
    let inflow = 0;
    for (const end = starts[state + 1] ?? 0; flow < end; flow++)
      inflow += (shares[sources[flow] ?? 0] ?? 0) * (rates[flow] ?? 0);
    shares[state] = inflow / (outflows[state] ?? 1);
    total += shares[state] ?? 0;
  }
  let change = 0;
  for (let state = 0; state < shares.length; state++) {
    const old = before[state] ?? 0;
    const share = DAMPING * old + ((1 - DAMPING) * (shares[state] ?? 0)) / total;
    shares[state] = share;
    if (share >= NEGLIGIBLE && Math.abs(share - old) > change * share) change = Math.abs(share - old) / share;
  }
  return change;
}

/** The stationary shares of a chain in which every state reaches every other. `solve` is for smaller, aggregated chains. */
export function gaussSeidel(matrix: Matrix, coordinates: Coordinates, solve: Solver): Float64Array {
  const order = sweepOrder(matrix, coordinates);
  const size = order.length;
  const flows = flowsOf(renumbered(matrix, order));
  const [shares, spare] = [new Float64Array(size).fill(1 / size), new Float64Array(size)];

  let corrections: Correction[] = [];
  let lastChange = Number.POSITIVE_INFINITY;
  for (let sweeps = 0, work = 0, nextProof = 0, lastBound = Number.POSITIVE_INFINITY; work < MAX_WORK; sweeps++) {
    if (sweeps === SWEEPS_ALONE)
      corrections = correctionsOf(
        flows,
        coordinates.map((axis) => axis.map((_, state) => axis[order[state] ?? 0] ?? 0)),
        solve,
      );
    if (sweeps % WINDOW === 0) for (const correct of corrections) work += correct(shares);
    const change = sweep(flows, shares, spare);
    work += flows.sources.length;
    const isSettled = change <= NEAR || (change < STALLED && change >= lastChange && sweeps % WINDOW > 0);
    lastChange = change;
    if (work < nextProof || !isSettled) continue;
    const bound = errorBound(flows, shares);
    const isRounding = bound > lastBound / 2 && bound < size * ROUNDING_PER_STATE;
    lastBound = bound;
    if (bound < TOLERANCE || isRounding) {
      order.forEach((state, number) => {
        spare[state] = shares[number] ?? 0;
      });
      return spare;
    }
    work += SWEEPS_PER_PROOF * flows.sources.length;
    nextProof = 1.1 * work;
  }
  const cause = `the long run of ${showCount(size)} tangled states takes over ${showCount(MAX_WORK)} steps to settle`;
  tooLarge(cause, MAX_WORK);
}
