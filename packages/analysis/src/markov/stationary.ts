import type { Chain } from "./chain";
import { eliminateDense, eliminateSparse } from "./eliminate";
import { iterate } from "./iterate";
import { addFlow, balancedShare, type Node, normalise } from "./rates";

/** Up to this many states are eliminated as a full matrix. */
const MAX_DENSE = 1200;

/** Shares are found relative to one state, which may be vanishingly rare; past this they are scaled back. */
const LARGEST_SHARE = 1e100;

/**
 * The stationary distribution of a chain in which every state reaches every other.
 * States are eliminated without subtracting (Grassmann, Taksar and Heyman), which stays accurate however rare a move is.
 * Counters make long thin chains that vanish this way; only a large tangled rest is left to iteration.
 */
export function stationary(chain: Chain): Float64Array {
  const nodes = chain.map((_, state): Node => ({ state, out: new Map(), from: new Set() }));
  for (const node of nodes) {
    for (const { to, probability } of chain[node.state] ?? []) addFlow(node, nodes[to] ?? node, probability);
  }
  const { eliminated, rest } = eliminateSparse(nodes);
  const shares = new Float64Array(chain.length);
  if (rest.length > MAX_DENSE) iterate(rest, shares);
  else {
    eliminated.push(...eliminateDense(rest));
    shares[0] = 1;
  }
  for (const balance of eliminated.reverse()) {
    shares[balance.state] = balancedShare(balance, shares);
    if ((shares[balance.state] ?? 0) > LARGEST_SHARE) normalise(shares);
  }
  return normalise(shares);
}
