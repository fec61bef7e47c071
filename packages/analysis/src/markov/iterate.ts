import { showCount, tooLarge } from "../analysis-error";
import { balancedShare, balanceOf, type Node, normalise } from "./rates";

/** Flows followed, over all sweeps. */
const MAX_WORK = 3e9;

/** Keeping a little of the old value stops a periodic chain from swinging for ever. */
const DAMPING = 0.1;

/** The relative error that may be left in any share. */
const TOLERANCE = 1e-11;

/** A change this small is rounding. */
const NOISE = 2e-14;

/** Shares below this take no part in the test. */
const NEGLIGIBLE = 1e-100;

/** Sweeps between tests. */
const WINDOW = 8;

/** Fills in the stationary shares of these states by Gauss–Seidel sweeps, or refuses if they do not settle. */
export function iterate(nodes: readonly Node[], shares: Float64Array): void {
  const balances = nodes.map(balanceOf);
  const flows = balances.reduce((sum, { sources }) => sum + sources.length, 0);
  for (const { state } of balances) shares[state] = 1 / balances.length;
  let lastChange = Number.NaN;
  for (let work = 0; work < MAX_WORK; work += WINDOW * flows) {
    const before = shares.slice();
    for (let sweep = 0; sweep < WINDOW; sweep++) {
      for (const balance of balances) {
        shares[balance.state] = DAMPING * (shares[balance.state] ?? 0) + (1 - DAMPING) * balancedShare(balance, shares);
      }
      normalise(shares);
    }
    const change = shares.reduce(
      (most, share, state) => (share < NEGLIGIBLE ? most : Math.max(most, Math.abs(1 - (before[state] ?? 0) / share))),
      0,
    );
    // Changes that shrink by `rate` each time have change / (1 − rate) left to go.
    const rate = change / lastChange;
    if (change < NOISE || (rate < 1 && change / (1 - rate) < TOLERANCE)) return;
    lastChange = change;
  }
  tooLarge(
    `the long run of ${showCount(nodes.length)} tangled states takes over ${showCount(MAX_WORK)} steps to settle`,
    MAX_WORK,
  );
}
