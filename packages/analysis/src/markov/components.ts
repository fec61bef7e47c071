import type { Chain } from "./chain";

/**
 * The strongly connected components that state 0 reaches, each sorted, and each listed before any that leads to it.
 * Tarjan's algorithm, with a stack of its own: a pity counter makes paths far longer than the call stack.
 */
export function componentsOf(chain: Chain): number[][] {
  const DONE = chain.length + 1;
  const low = new Int32Array(chain.length);
  const components: number[][] = [];
  const open: number[] = [];
  const calls: { state: number; order: number; next: number }[] = [];
  let visited = 0;

  function enter(state: number): void {
    low[state] = ++visited;
    open.push(state);
    calls.push({ state, order: visited, next: 0 });
  }

  enter(0);
  for (let call = calls[0]; call; call = calls[calls.length - 1]) {
    const to = chain[call.state]?.[call.next]?.to;
    if (to === undefined) {
      calls.pop();
      if (low[call.state] !== call.order) continue;
      const component = open.splice(open.lastIndexOf(call.state)).sort((a, b) => a - b);
      for (const state of component) low[state] = DONE;
      components.push(component);
    } else if (low[to] === 0) enter(to);
    else {
      low[call.state] = Math.min(low[call.state] ?? 0, low[to] ?? 0);
      call.next++;
    }
  }
  return components;
}
