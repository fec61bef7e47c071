// Solving a Markov chain one strongly connected component, or block, at a time: by elimination, or by sweeps if that fills in.

import { showCount, tooLarge } from "../basics/analysis-error";
import { type Arithmetic, DOUBLES, giveUpFractions, normalise, sumOf, type Vector } from "../math/arithmetic";
import { Integers } from "../math/lists";
import { type Matrix, MatrixWriter, type Rows } from "./chain";
import { type Components, everyNode, findComponents, isClosed, nodesOf } from "./components";
import { type Block, budgetOf, eliminate, type Solver } from "./elimination";
import { gaussSeidel } from "./gauss-seidel";

/** The values that make a node up, such as its counters. They only help sweeps along. */
export type CoordinatesOf = (node: number) => readonly number[] | undefined;

/** Transitions followed while a tangled block's values settle. */
const MAX_SWEEP_WORK = 2e9;

/** Values have settled when their equations are off by less than this share of the largest. */
const RESIDUAL = 1e-14;

/** Keeping a little of the old value stops a periodic block from swinging for ever. */
const DAMPING = 0.1;

/** One component as a block. A transition that it `keeps` stays inside, if it leads to the component. */
export function blockOf<Value>(
  arithmetic: Arithmetic<Value>,
  rows: Rows,
  chances: Vector<Value>,
  components: Components,
  component: number,
  keeps?: (transition: number) => boolean,
): Block<Value> {
  const { componentOf, placeOf, starts } = components;
  const first = starts[component] ?? 0;
  function placeAfter(transition: number): number {
    const to = rows.to[transition] ?? 0;
    return componentOf[to] === component && (keeps?.(transition) ?? true) ? (placeOf[to] ?? 0) - first : -1;
  }
  return { arithmetic, rows, chances, nodes: nodesOf(components, component), placeAfter };
}

/** The block with every transition to one place taken as leaving it. */
function cutAt(block: Block<number>, cut: number): Block<number> {
  function placeAfter(transition: number): number {
    const place = block.placeAfter(transition);
    return place === cut ? -1 : place;
  }
  return { ...block, placeAfter };
}

/** The shares of a block's places, if whoever leaves it comes back through one more state by `entries`; and that state's. */
function sharesBySweeps(block: Block<number>, entries: Vector<number>, coordinatesOf?: CoordinatesOf): Float64Array {
  const { rows, chances, nodes } = block;
  const hub = nodes.length;
  const numbers = new Int32Array(hub + 1).fill(-1);
  const [places, writer] = [new Integers(), new MatrixWriter()];
  function lead(place: number, chance: number): void {
    if (numbers[place] === -1) {
      numbers[place] = places.length;
      places.push(place);
    }
    writer.transition(numbers[place] ?? 0, chance);
  }
  numbers[hub] = 0;
  places.push(hub);
  for (let entry = 0; entry < hub; entry++) if (entries[entry]) lead(entry, entries[entry] ?? 0);
  for (let state = 1; state < places.length; state++) {
    writer.endRow();
    const node = nodes[places.items[state] ?? 0] ?? 0;
    for (let transition = rows.from[node] ?? 0; transition < (rows.until[node] ?? 0); transition++) {
      const next = block.placeAfter(transition);
      lead(next < 0 ? hub : next, chances[transition] ?? 0);
    }
  }
  writer.endRow();
  const coordinates: Float64Array[] = [];
  for (let state = 0; coordinatesOf && state < places.length; state++) {
    // The hub takes the values of the first node, so that it lies in the same lumps.
    coordinatesOf(nodes[places.items[state || 1] ?? 0] ?? 0)?.forEach((value, axis) => {
      coordinates[axis] ??= new Float64Array(places.length).fill(Number.NaN);
      coordinates[axis][state] = value;
    });
  }
  const found = gaussSeidel(writer.matrix(), coordinates, stationary);
  return new Float64Array(numbers).map((number) => found[number] ?? 0);
}

/** Solves x = b + Qx by sweeps. A closed block has a solution if b averages 0, and then gives one of many. */
export function sweepValues(block: Block<number>, vector: Vector<number>): void {
  const { rows, chances, nodes } = block;
  const own = Float64Array.from(vector);
  for (let work = 0; work < MAX_SWEEP_WORK; ) {
    let [residual, largest] = [0, 0];
    for (let place = 0; place < nodes.length; place++) {
      const node = nodes[place] ?? 0;
      let value = own[place] ?? 0;
      for (let transition = rows.from[node] ?? 0; transition < (rows.until[node] ?? 0); transition++, work++) {
        const next = block.placeAfter(transition);
        if (next >= 0) value += (chances[transition] ?? 0) * (vector[next] ?? 0);
      }
      residual = Math.max(residual, Math.abs(value - (vector[place] ?? 0)));
      largest = Math.max(largest, Math.abs(value), Math.abs(own[place] ?? 0));
      vector[place] = DAMPING * (vector[place] ?? 0) + (1 - DAMPING) * value;
    }
    if (residual <= RESIDUAL * largest) return;
  }
  const size = `the values of ${showCount(nodes.length)} tangled positions take over ${showCount(MAX_SWEEP_WORK)} steps to settle`;
  tooLarge(size, MAX_SWEEP_WORK);
}

function isInDoubles(block: Block<unknown>): block is Block<number> {
  return block.arithmetic === DOUBLES;
}

/** Solves a block that every player leaves: by elimination, or by sweeps if it is large and tangled. */
export function solverOf<Value>(block: Block<Value>, coordinatesOf?: CoordinatesOf): Solver<Value>;
export function solverOf(block: Block<unknown>, coordinatesOf?: CoordinatesOf): Solver<unknown> | Solver<number> {
  const direct = eliminate(block, budgetOf(block));
  if (direct) return direct;
  if (!isInDoubles(block)) giveUpFractions();
  return {
    forward(vector: Vector<number>): void {
      const shares = sharesBySweeps(block, vector, coordinatesOf);
      // The hub's transitions are as large as what enters, so the visits come out to scale.
      const hub = shares[block.nodes.length] ?? 1;
      for (let place = 0; place < vector.length; place++) vector[place] = (shares[place] ?? 0) / hub;
    },
    backward: (vector: Vector<number>) => sweepValues(block, vector),
  };
}

/** By node, the mean sum of `own` over the nodes that are visited from it on, before coming to one that `stops`. All must. */
export function expectedTotals(rows: Rows, chances: Float64Array, stops: Uint8Array, own: Float64Array): Float64Array {
  const components = findComponents(rows, everyNode(own.length), stops);
  const totals = new Float64Array(own.length);
  for (let component = 0; component < components.starts.length - 1; component++) {
    const block = blockOf(
      DOUBLES,
      rows,
      chances,
      components,
      component,
      (transition) => !stops[rows.to[transition] ?? 0],
    );
    const vector = Array.from(block.nodes, (node) => {
      let total = own[node] ?? 0;
      for (let transition = rows.from[node] ?? 0; transition < (rows.until[node] ?? 0); transition++) {
        const to = rows.to[transition] ?? 0;
        if (!stops[to]) total += (chances[transition] ?? 0) * (totals[to] ?? 0);
      }
      return total;
    });
    if (components.loops[component]) solverOf(block).backward(vector);
    block.nodes.forEach((node, place) => {
      totals[node] = vector[place] ?? 0;
    });
  }
  return totals;
}

/** Eliminates a block that nothing leaves, as one that is left on reaching a place. Undefined if it is too tangled. */
export function eliminateClosed(
  block: Block<number>,
  cut: number = block.nodes.length - 1,
): Solver<number> | undefined {
  return eliminate(cutAt(block, cut), budgetOf(block), true);
}

/** The stationary shares of such a block: its visits between two returns to its last place, where `direct` was cut. */
export function sharesOf(
  block: Block<number>,
  direct: Solver<number> | undefined,
  coordinatesOf?: CoordinatesOf,
): Float64Array {
  const last = block.nodes.length - 1;
  const visits = new Float64Array(last + 1);
  visits[last] = 1;
  direct?.forward(visits);
  return normalise(direct ? visits : sharesBySweeps(cutAt(block, last), visits, coordinatesOf).subarray(0, -1));
}

/** The stationary distribution of a chain in which every state reaches every other. */
export function stationary(rows: Matrix, coordinatesOf?: CoordinatesOf): Float64Array {
  const components = findComponents(rows, [0]);
  const block = blockOf(DOUBLES, rows, rows.chances, components, 0);
  const shares = new Float64Array(rows.from.length);
  sharesOf(block, eliminateClosed(block), coordinatesOf).forEach((share, place) => {
    shares[block.nodes[place] ?? 0] = share;
  });
  return shares;
}

/**
 * By node, the long-run visits for each tick of the clock, from node 0 on. Time passes at the nodes that `ticks`.
 * Where players can end up in different closed classes, each is weighted by its chance.
 * `passing` is filled with the mean visits, in all, to the nodes that lie on the way to those.
 */
export function longRun(
  rows: Rows,
  chances: Float64Array,
  ticks: Uint8Array,
  coordinatesOf?: CoordinatesOf,
  passing?: Float64Array,
): Float64Array {
  const components = findComponents(rows, [0]);
  const count = components.starts.length - 1;
  const closed = Uint8Array.from({ length: count }, (_, component) => Number(isClosed(rows, components, component)));
  const isOnlyClass = closed.indexOf(1) === closed.lastIndexOf(1);
  const entering = new Float64Array(rows.from.length);
  const visits = new Float64Array(rows.from.length);
  entering[0] = 1;
  for (let component = count - 1; component >= 0; component--) {
    if (isOnlyClass && !closed[component] && !passing) continue;
    const block = blockOf(DOUBLES, rows, chances, components, component);
    const { nodes } = block;
    const own = Float64Array.from(nodes, (node) => entering[node] ?? 0);
    if (closed[component]) {
      const shares = sharesOf(block, eliminateClosed(block), coordinatesOf);
      const time = nodes.reduce((sum, node, place) => sum + (ticks[node] ?? 0) * (shares[place] ?? 0), 0);
      const scale = (isOnlyClass ? 1 : sumOf(own)) / time;
      nodes.forEach((node, place) => {
        visits[node] = scale * (shares[place] ?? 0);
      });
      continue;
    }
    if (components.loops[component] && sumOf(own) > 0) solverOf(block, coordinatesOf).forward(own);
    nodes.forEach((node, place) => {
      if (passing) passing[node] = own[place] ?? 0;
      for (let transition = rows.from[node] ?? 0; transition < (rows.until[node] ?? 0); transition++) {
        const to = rows.to[transition] ?? 0;
        entering[to] = (entering[to] ?? 0) + (own[place] ?? 0) * (chances[transition] ?? 0);
      }
    });
  }
  return visits;
}
