// Strongly connected components by Tarjan's algorithm, and the closed classes and periods that follow from them.

import { commonDivisor } from "../math/fraction";
import { Integers } from "../math/lists";
import type { Rows } from "./chain";

/** Strongly connected components, each numbered before any that leads to it. */
export interface Components {
  /** The nodes, component by component. Within one, each comes after those that the search went on to from it. */
  readonly order: Int32Array;
  /** Component c is `order` from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  /** By node; −1 for one that no root reaches. */
  readonly componentOf: Int32Array;
  /** By node: its index in `order`. */
  readonly placeOf: Int32Array;
  /** By component: whether a path leads from it back to itself. */
  readonly loops: Uint8Array;
}

/**
 * The components that these roots reach, without ever moving to a node that `stops`.
 * Tarjan's algorithm, with a stack of its own: a pity counter makes paths far longer than the call stack.
 */
export function findComponents({ from, until, to }: Rows, roots: ArrayLike<number>, stops?: Uint8Array): Components {
  const size = from.length;
  const low = new Int32Array(size);
  const componentOf = new Int32Array(size).fill(-1);
  const placeOf = new Int32Array(size);
  const loops = new Uint8Array(size);
  const hasLoop = new Uint8Array(size);
  const order = new Int32Array(size);
  const starts = new Integers();
  /** Finished nodes whose component is still open. */
  const open = new Integers();
  /** Four numbers for each call: its node, its next transition, its visit, and the length of `open` when it began. */
  const calls = new Integers();
  let [visited, placed] = [0, 0];

  function enter(node: number): void {
    low[node] = ++visited;
    calls.push(node);
    calls.push(from[node] ?? 0);
    calls.push(visited);
    calls.push(open.length);
  }

  function close(first: number, root: number): void {
    const component = starts.length;
    starts.push(placed);
    loops[component] = open.length - first > 1 ? 1 : (hasLoop[root] ?? 0);
    for (let at = first; at < open.length; at++) {
      const node = open.items[at] ?? 0;
      componentOf[node] = component;
      low[node] = size + 1;
      placeOf[node] = placed;
      order[placed++] = node;
    }
    open.length = first;
  }

  for (let index = 0; index < roots.length; index++) {
    const root = roots[index] ?? 0;
    if (low[root] === 0) enter(root);
    while (calls.length > 0) {
      const { items } = calls;
      const top = calls.length - 4;
      const node = items[top] ?? 0;
      const end = until[node] ?? 0;
      let transition = items[top + 1] ?? 0;
      for (; transition < end; transition++) {
        const next = to[transition] ?? 0;
        if (stops?.[next]) continue;
        const reached = low[next] ?? 0;
        if (reached === 0) break;
        if (next === node) hasLoop[node] = 1;
        if (reached < (low[node] ?? 0)) low[node] = reached;
      }
      items[top + 1] = transition;
      if (transition < end) enter(to[transition] ?? 0);
      else {
        calls.length = top;
        open.push(node);
        if (low[node] === items[top + 2]) close(items[top + 3] ?? 0, node);
      }
    }
  }
  starts.push(placed);
  return { order: order.subarray(0, placed), starts: starts.view(), componentOf, placeOf, loops };
}

/** All the nodes of a graph of this size, as roots. */
export function everyNode(size: number): Int32Array {
  const nodes = new Int32Array(size);
  for (let node = 0; node < size; node++) nodes[node] = node;
  return nodes;
}

export function nodesOf({ order, starts }: Components, component: number): Int32Array {
  return order.subarray(starts[component], starts[component + 1]);
}

/** Whether no transition leaves the component. */
export function isClosed({ from, until, to }: Rows, components: Components, component: number): boolean {
  if (!components.loops[component]) return false;
  const { order, starts } = components;
  for (let place = starts[component] ?? 0; place < (starts[component + 1] ?? 0); place++) {
    const node = order[place] ?? 0;
    for (let transition = from[node] ?? 0; transition < (until[node] ?? 0); transition++)
      if (components.componentOf[to[transition] ?? 0] !== component) return false;
  }
  return true;
}

/** The nodes of each component that node 0 reaches and that nothing leaves: the places where a chain can end up. */
export function closedClassesOf(rows: Rows): Int32Array[] {
  const components = findComponents(rows, [0]);
  const classes: Int32Array[] = [];
  for (let component = 0; component < components.starts.length - 1; component++)
    if (isClosed(rows, components, component)) classes.push(nodesOf(components, component));
  return classes;
}

/**
 * The period of the paths from a node, in the nodes that `tick`: any two to one node differ in length by a multiple of it.
 * `times` has one such length for each node, or −1 if there is no path.
 */
export function periodFrom(
  { from, until, to }: Rows,
  ticks: Uint8Array,
  root: number,
): { period: number; times: Int32Array } {
  const times = new Int32Array(from.length).fill(-1);
  const found = [root];
  let period = 0;
  times[root] = 0;
  for (const node of found) {
    const time = (times[node] ?? 0) + (ticks[node] ?? 0);
    for (let transition = from[node] ?? 0; transition < (until[node] ?? 0); transition++) {
      const next = to[transition] ?? 0;
      if (times[next] !== -1) period = commonDivisor(Math.abs(time - (times[next] ?? 0)), period);
      else {
        times[next] = time;
        found.push(next);
      }
    }
  }
  return { period, times };
}
