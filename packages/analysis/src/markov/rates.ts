/** A state's flows to and from the other states. Staying put never changes the stationary shares, and is left out. */
export interface Node {
  readonly state: number;
  readonly out: Map<Node, number>;
  readonly from: Set<Node>;
}

/** What fixes one state's share, given its sources': what flows in must flow out. */
export interface Balance {
  readonly state: number;
  readonly sources: readonly number[];
  /** Each source's flow into it, divided by all that flows out of it. */
  readonly gains: readonly number[];
}

/** Flows that underflow to 0 would make a connected chain look split, so none counts as less than this. */
export const LEAST_FLOW = 1e-150;

export function addFlow(from: Node, to: Node, flow: number): void {
  if (from === to) return;
  const before = from.out.get(to);
  from.out.set(to, (before ?? 0) + flow);
  if (before === undefined) to.from.add(from);
}

export function outflowOf({ out }: Node): number {
  let total = 0;
  for (const flow of out.values()) total += flow;
  return Math.max(total, LEAST_FLOW);
}

export function balanceOf(node: Node): Balance {
  const outflow = outflowOf(node);
  const sources = Array.from(node.from);
  return {
    state: node.state,
    sources: sources.map(({ state }) => state),
    gains: sources.map(({ out }) => (out.get(node) ?? 0) / outflow),
  };
}

export function balancedShare({ sources, gains }: Balance, shares: Float64Array): number {
  let share = 0;
  for (let index = 0; index < sources.length; index++)
    share += (shares[sources[index] ?? 0] ?? 0) * (gains[index] ?? 0);
  return share;
}

export function sumOf(shares: Float64Array): number {
  let sum = 0;
  for (let state = 0; state < shares.length; state++) sum += shares[state] ?? 0;
  return sum;
}

export function normalise(shares: Float64Array): Float64Array {
  const total = sumOf(shares);
  for (let state = 0; state < shares.length; state++) shares[state] = (shares[state] ?? 0) / total;
  return shares;
}
