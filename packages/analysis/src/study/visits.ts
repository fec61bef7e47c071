import type { Footprint } from "../graph/footprints";
import { findComponents, isClosed, nodesOf } from "../math/components";
import { type Crowd, flowFrom } from "../solve/flow";
import type { Played } from "../solve/played";

/** By position, the mean number of steps that a crowd plays from it, until each player comes to one of the `stops`. */
export function visitsOf(
  played: Played,
  crowd: Crowd<number>,
  stops: Uint8Array = played.graph.openings,
): Float64Array {
  const { rows } = played;
  const graph = { ...played.graph, openings: stops };
  const flow = flowFrom(
    { ...played, graph },
    crowd.map(([node]) => node),
  );
  const flows = new Float64Array(graph.chances.length);
  flow.spread(crowd, (move, made) => {
    flows[move] = made;
  });
  const visits = new Float64Array(graph.size);
  for (const node of flow.rounds.components.order)
    for (let move = rows.from[node] ?? 0; move < (rows.until[node] ?? 0); move++)
      visits[node] = (visits[node] ?? 0) + (flows[move] ?? 0);
  return visits;
}

/** The chance that one of a crowd meets any of these events in a round. */
export function chanceOfAny(played: Played, crowd: Crowd<number>, events: ReadonlySet<number>): number {
  const { footprints, labels } = played.graph;
  const hits = (step: Footprint): boolean => step.events.some((event) => events.has(event));
  const isHit = footprints.map(hits);
  const starts = crowd.map(([node]) => node);
  let chance = 0;
  flowFrom(played, starts, (step) => !hits(step)).spread(crowd, (move, made) => {
    if (isHit[labels[move] ?? 0]) chance += made;
  });
  return Math.min(1, chance);
}

/** By event, how often a new player meets it, on average, before coming to positions that are never left again. */
export function earlyCounts(played: Played): number[] {
  const { rows, graph } = played;
  const components = findComponents(rows, [0]);
  const settled = new Uint8Array(graph.size);
  for (let component = 0; component < components.starts.length - 1; component++)
    if (isClosed(rows, components, component)) for (const node of nodesOf(components, component)) settled[node] = 1;
  const counts: number[] = [];
  if (settled[0]) return counts;
  visitsOf(played, [[0, 1]], settled).forEach((visits, node) => {
    for (let move = rows.from[node] ?? 0; visits > 0 && move < (rows.until[node] ?? 0); move++)
      for (const event of graph.footprints[graph.labels[move] ?? 0]?.events ?? [])
        counts[event] = (counts[event] ?? 0) + visits * (graph.chances[move] ?? 0);
  });
  return counts;
}
