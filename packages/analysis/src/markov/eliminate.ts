import { addFlow, type Balance, balanceOf, LEAST_FLOW, type Node, outflowOf } from "./rates";

/** Below this many states, a full matrix is quicker than maps. */
const FEW = 300;

/** The most flows that removing one state may make. */
const MAX_FILL = 1024;

/** Flows made in all, for each flow that there was; past it, the chain is filling in faster than it shrinks. */
const WORK_PER_FLOW = 12;

/** Sends what flowed into a state straight on to where it went next. */
function bypass(node: Node): void {
  const outflow = outflowOf(node);
  for (const to of node.out.keys()) to.from.delete(node);
  for (const from of node.from) {
    const gain = (from.out.get(node) ?? 0) / outflow;
    from.out.delete(node);
    for (const [to, flow] of node.out) addFlow(from, to, gain * flow);
  }
}

/** Removes the states that are cheap to remove, cheapest first. State 0 stays. */
export function eliminateSparse(nodes: readonly Node[]): { eliminated: Balance[]; rest: Node[] } {
  const eliminated: Balance[] = [];
  let rest = nodes.slice();
  let budget = 2_000_000 + WORK_PER_FLOW * nodes.reduce((flows, { out }) => flows + out.size, 0);
  for (let limit = 4; limit <= MAX_FILL && rest.length > FEW && budget > 0; limit *= 2) {
    rest = rest.filter((node) => {
      const fill = node.from.size * node.out.size;
      if (node.state === 0 || fill > limit || budget <= 0) return true;
      budget -= fill;
      eliminated.push(balanceOf(node));
      bypass(node);
      return false;
    });
  }
  return { eliminated, rest };
}

/** Removes every state but the first. */
export function eliminateDense(nodes: readonly Node[]): Balance[] {
  const states = nodes.map(({ state }) => state);
  const rows = nodes.map(({ out }) => Float64Array.from(nodes, (to) => out.get(to) ?? 0));
  const eliminated: Balance[] = [];
  for (let last = rows.pop(); last && rows.length > 0; last = rows.pop()) {
    const size = rows.length;
    const outflow = Math.max(
      last.subarray(0, size).reduce((sum, flow) => sum + flow, 0),
      LEAST_FLOW,
    );
    const gains = rows.map((row) => (row[size] ?? 0) / outflow);
    eliminated.push({ state: states[size] ?? 0, sources: states.slice(0, size), gains });
    for (const [from, row] of rows.entries()) {
      const gain = gains[from] ?? 0;
      if (gain > 0) for (let to = 0; to < size; to++) row[to] = (row[to] ?? 0) + gain * (last[to] ?? 0);
    }
  }
  return eliminated;
}
