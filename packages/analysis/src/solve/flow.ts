import type { Footprint } from "../graph/footprints";
import { type Arithmetic, DOUBLES, type Vector } from "../math/arithmetic";
import { blockOf, solverOf } from "../math/blocks";
import { type Components, findComponents, nodesOf } from "../math/components";
import type { Solver } from "../math/elimination";
import { Heap } from "../math/lists";
import type { Played } from "./played";

/** The rounds that begin at some openings, in one kind of number. */
export interface Rounds<Value> extends Played {
  readonly arithmetic: Arithmetic<Value>;
  /** By move. */
  readonly chances: Vector<Value>;
  /** Of the positions that those rounds reach, without going into another. */
  readonly components: Components;
}

/** Players who are at positions. */
export type Crowd<Value> = readonly (readonly [node: number, share: Value])[];

export function componentsFrom({ rows, graph }: Played, openings: Iterable<number>): Components {
  return findComponents(rows, openings, graph.openings);
}

/** Follows players through a round, position by position and loop by loop, as far as its steps `keep` them. */
export class Flow<Value> {
  /** The moves that it has followed. */
  work = 0;
  private readonly shares: Vector<Value>;
  private readonly isQueued: Uint8Array;
  private readonly isKept: Uint8Array;
  private readonly queue = new Heap();
  private readonly solvers = new Map<number, Solver<Value>>();

  constructor(
    readonly rounds: Rounds<Value>,
    keeps: (step: Footprint) => boolean = () => true,
  ) {
    this.shares = rounds.arithmetic.vector(rounds.graph.size);
    this.isQueued = new Uint8Array(rounds.components.starts.length);
    this.isKept = Uint8Array.from(rounds.graph.footprints, (step) => Number(keeps(step)));
  }

  /**
   * Tells `visit` of each move that the crowd can come to, once, with the mean number of times that it is made.
   * It goes no further after a move that ends the round or is not kept.
   */
  spread(crowd: Crowd<Value>, visit: (move: number, flow: Value) => void): void {
    const { arithmetic, rows, chances, components, graph } = this.rounds;
    const { shares, isKept, queue } = this;
    const { zero } = arithmetic;
    const { labels, to, openings } = graph;
    for (const [node, share] of crowd) this.add(node, share);
    while (queue.size > 0) {
      const component = -queue.pop();
      const [first = 0, end = 0] = [components.starts[component], components.starts[component + 1]];
      if (components.loops[component]) this.solveLoop(component);
      for (let place = first; place < end; place++) {
        const node = components.order[place] ?? 0;
        const visits = shares[node] ?? zero;
        shares[node] = zero;
        // In a loop that is not all kept, some positions may be out of reach.
        if (end - first > 1 && arithmetic.isZero(visits)) continue;
        for (let move = rows.from[node] ?? 0, last = rows.until[node] ?? 0; move < last; move++, this.work++) {
          const flow = arithmetic.multiply(visits, chances[move] ?? zero);
          const next = to[move] ?? 0;
          visit(move, flow);
          if (isKept[labels[move] ?? 0] && !openings[next] && components.componentOf[next] !== component)
            this.add(next, flow);
        }
      }
      this.isQueued[component] = 0;
    }
  }

  private add(node: number, share: Value): void {
    const { arithmetic, components } = this.rounds;
    const component = components.componentOf[node] ?? 0;
    this.shares[node] = arithmetic.add(this.shares[node] ?? arithmetic.zero, share);
    // A component comes before those that lead to it, so the highest is next.
    if (!this.isQueued[component]) this.queue.push(-component);
    this.isQueued[component] = 1;
  }

  /** Turns what enters a loop into the visits to its positions. */
  private solveLoop(component: number): void {
    const { arithmetic, rows, chances, components, graph } = this.rounds;
    const keeps = (move: number): boolean => this.isKept[graph.labels[move] ?? 0] === 1;
    const solver =
      this.solvers.get(component) ?? solverOf(blockOf(arithmetic, rows, chances, components, component, keeps));
    this.solvers.set(component, solver);
    const nodes = nodesOf(components, component);
    const vector = arithmetic.vector(nodes.length);
    for (let place = 0; place < nodes.length; place++)
      vector[place] = this.shares[nodes[place] ?? 0] ?? arithmetic.zero;
    solver.forward(vector);
    for (let place = 0; place < nodes.length; place++)
      this.shares[nodes[place] ?? 0] = vector[place] ?? arithmetic.zero;
    this.work += 4 * nodes.length;
  }
}

/** A flow in doubles, through the rounds that begin at these positions. */
export function flowFrom(played: Played, nodes: Iterable<number>, keeps?: (step: Footprint) => boolean): Flow<number> {
  const components = componentsFrom(played, nodes);
  return new Flow({ ...played, arithmetic: DOUBLES, chances: played.graph.chances, components }, keeps);
}
