import type { Phase } from "@dice/core/engine";
import { type Failure, MAX_STEPS } from "@dice/core/runtime";
import { blockOf, solverOf } from "../markov/blocks";
import type { Rows } from "../markov/chain";
import { type Components, findComponents, isClosed, nodesOf } from "../markov/components";
import { type Arithmetic, DOUBLES, inFractions, type Vector } from "../math/arithmetic";
import { Integers } from "../math/lists";
import { firstEvent } from "./events";
import type { Explorer } from "./explorer";
import { type Graph, GraphWriter, KINDS, rowsUnder } from "./graph";
import { failureKey } from "./labels";

/** The steps that calls play after their first, and the loops among them that never end. */
export interface LaterSteps {
  readonly rows: Rows;
  readonly components: Components;
  /** By component. */
  readonly endless: ReadonlyMap<number, Failure>;
}

/** How the engine fails a call that does not end. */
export function tooLong(phase: Phase | undefined): Failure {
  const message = `The round has not ended or come to a choice after ${MAX_STEPS} steps.`;
  return { code: "limit", path: phase?.path || "rules", message };
}

export function laterStepsOf(graph: Graph, { positions, game }: Explorer): LaterSteps {
  const rows = rowsUnder(graph);
  const stops = new Uint8Array(graph.size);
  const draws = new Integers();
  for (let node = 0; node < graph.size; node++)
    if (graph.kinds[node] === KINDS.draw) draws.push(node);
    else stops[node] = 1;
  const components = findComponents(rows, draws.view(), stops);
  const endless = new Map<number, Failure>();
  const fails = (node: number): boolean =>
    graph.labelIds.subarray(rows.from[node], rows.until[node]).some((label) => graph.labels[label]?.failure);
  for (let component = 0; component < components.starts.length - 1; component++) {
    if (!isClosed(rows, components, component) || nodesOf(components, component).some(fails)) continue;
    endless.set(component, tooLong(game.program.phases[positions.stageOf(nodesOf(components, component)[0] ?? 0)]));
  }
  return { rows, components, endless };
}

/** By position, the chance that the rest of its call comes out as `key` says: a failure's, or undefined for none. */
function chancesOf<Value>(
  graph: Graph,
  later: LaterSteps,
  arithmetic: Arithmetic<Value>,
  chances: Vector<Value>,
  key?: string,
): Vector<Value> {
  const { rows, components, endless } = later;
  const { zero, one } = arithmetic;
  const failureAt = (transition: number): Failure | undefined => graph.labels[graph.labelIds[transition] ?? 0]?.failure;
  const isKey = (failure: Failure | undefined): Value => ((failure && failureKey(failure)) === key ? one : zero);
  const found = arithmetic.vector(graph.size);
  for (let component = 0; component < components.starts.length - 1; component++) {
    const block = blockOf(arithmetic, rows, chances, components, component, (transition) => !failureAt(transition));
    const own = arithmetic.vector(block.nodes.length);
    block.nodes.forEach((node, place) => {
      if (endless.has(component)) own[place] = isKey(endless.get(component));
      for (let transition = rows.from[node] ?? 0; transition < (rows.until[node] ?? 0); transition++) {
        if (block.placeAfter(transition) >= 0) continue;
        const to = rows.to[transition] ?? 0;
        const then =
          failureAt(transition) || graph.kinds[to] !== KINDS.draw ? isKey(failureAt(transition)) : (found[to] ?? zero);
        own[place] = arithmetic.add(own[place] ?? zero, arithmetic.multiply(chances[transition] ?? zero, then));
      }
    });
    if (components.loops[component] && !endless.has(component)) solverOf(block).backward(own);
    block.nodes.forEach((node, place) => {
      found[node] = own[place] ?? zero;
    });
  }
  return found;
}

function rewrite<Value>(
  graph: Graph,
  explorer: Explorer,
  later: LaterSteps,
  aborts: Int32Array,
  arithmetic: Arithmetic<Value>,
  chances: Vector<Value>,
): Graph {
  const { kinds, firstOption, firstTransition, labels, failures } = graph;
  const { zero } = arithmetic;
  const { machine } = explorer;
  const succeeds = chancesOf(graph, later, arithmetic, chances);
  const fails = Array.from(failures, ([key, { failure }]) => ({
    failure,
    by: chancesOf(graph, later, arithmetic, chances, key),
  }));
  const [firstRule, pastRules] = [firstEvent(machine.names, "rules"), firstEvent(machine.names, "results")];
  const writer = new GraphWriter([]);
  const write = (to: number, label: number, chance: Value): void => {
    if (!arithmetic.isZero(chance))
      writer.transition(to, label, arithmetic.toNumber(chance), arithmetic.toFraction(chance));
  };
  kinds.forEach((kind, node) => {
    writer.position(kind);
    for (let option = firstOption[node] ?? 0; option < (firstOption[node + 1] ?? 0); option++) {
      writer.option();
      if (kind === KINDS.draw && arithmetic.isZero(succeeds[node] ?? zero)) continue;
      for (
        let transition = firstTransition[option] ?? 0;
        transition < (firstTransition[option + 1] ?? 0);
        transition++
      ) {
        const [to = 0, label = 0, chance = zero] = [
          graph.to[transition],
          graph.labelIds[transition],
          chances[transition],
        ];
        const { failure, events = [] } = labels[label] ?? {};
        const goesOn = !failure && kinds[to] === KINDS.draw;
        const kept = goesOn ? arithmetic.multiply(chance, succeeds[to] ?? zero) : chance;
        if (kind === KINDS.draw) {
          if (!failure) write(to, label, arithmetic.divide(kept, succeeds[node] ?? zero));
          continue;
        }
        write(to, label, kept);
        const rules = kind === KINDS.opening ? events.filter((event) => event >= firstRule && event < pastRules) : [];
        for (const { failure, by } of goesOn ? fails : [])
          write(aborts[node] ?? 0, machine.labels.failed(failure, rules), arithmetic.multiply(chance, by[to] ?? zero));
      }
    }
  });
  return writer.graph(labels, failures);
}

/**
 * A call is all or nothing. So each failure of a later step moves to where its call began, and leads to that position's
 * entry in `aborts`; and the later steps keep only the chances that they have in calls which succeed (Doob's transform).
 */
export function voidFailures(graph: Graph, explorer: Explorer, later: LaterSteps, aborts: Int32Array): Graph {
  const { exact } = graph;
  return (
    (exact && inFractions((arithmetic) => rewrite(graph, explorer, later, aborts, arithmetic, exact))) ??
    rewrite(graph, explorer, later, aborts, DOUBLES, graph.chances)
  );
}
