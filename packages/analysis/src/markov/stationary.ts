import type { Chain, Coordinates } from "./chain";
import { eliminateDense, eliminateSparse } from "./eliminate";
import { iterate } from "./iterate";
import { addFlow, balancedShare, type Node, normalise } from "./rates";

/** Up to this many states are eliminated as a full matrix. */
const MAX_DENSE = 1200;

/** Eliminating takes a map entry for each move, so a chain with more is left to iteration whole. */
const MAX_SPARSE_MOVES = 1_000_000;

/** Shares are found relative to one state, which may be vanishingly rare; past this they are scaled back. */
const LARGEST_SHARE = 1e100;

function chainOf(nodes: readonly Node[]): Chain {
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  return nodes.map(({ out }) => Array.from(out, ([to, probability]) => ({ to: numbers.get(to) ?? 0, probability })));
}

/**
 * The stationary distribution of a chain in which every state reaches every other.
 * States are eliminated without subtracting (Grassmann, Taksar and Heyman), which stays accurate however rare a move is.
 * Counters make long thin chains that vanish this way; only a large tangled rest is left to iteration.
 */
export function stationary(chain: Chain, coordinates: Coordinates = []): Float64Array {
  if (chain.reduce((count, moves) => count + moves.length, 0) > MAX_SPARSE_MOVES)
    return iterate(chain, coordinates, stationary);
  const nodes = chain.map((_, state): Node => ({ state, out: new Map(), from: new Set() }));
  for (const node of nodes) {
    for (const { to, probability } of chain[node.state] ?? []) addFlow(node, nodes[to] ?? node, probability);
  }
  const { eliminated, rest } = eliminateSparse(nodes);
  const shares = new Float64Array(chain.length);
  if (rest.length > MAX_DENSE) {
    const ownCoordinates = rest.map(({ state }) => coordinates[state]);
    iterate(chainOf(rest), ownCoordinates, stationary).forEach((share, place) => {
      shares[rest[place]?.state ?? 0] = share;
    });
  } else {
    eliminated.push(...eliminateDense(rest));
    shares[0] = 1;
  }
  for (const balance of eliminated.reverse()) {
    shares[balance.state] = balancedShare(balance, shares);
    if ((shares[balance.state] ?? 0) > LARGEST_SHARE) normalise(shares);
  }
  return normalise(shares);
}
