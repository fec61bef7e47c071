import { showCount, tooLarge } from "../../basics/analysis-error";
import { MAX_ROUND_TRANSITIONS } from "../../basics/limits";
import { MatrixWriter } from "../../markov/chain";
import { findComponents } from "../../markov/components";
import { type Guarantee, HIT, longestWaits, type Wait, waitFor } from "../../markov/hitting-time";
import type { InducedChain } from "../../mdp/induced-chain";
import { coordinatesIn } from "../../mdp/policy-iteration";
import { eventsNamedAny } from "../../model/events";
import { isEpisodic } from "../../model/graph";
import type { TransitionLabel } from "../../model/labels";
import { Flow, type Rounds, roundsFrom } from "./round-flow";

/** Transitions followed, over all the openings, for one wait. */
const MAX_WORK = 3e8;

/** The openings that this play can reach, a new player's first. */
export function openingsOf({ rows, graph }: InducedChain): number[] {
  if (isEpisodic(graph)) return [0];
  const { componentOf } = findComponents(rows, [0]);
  const openings: number[] = [];
  for (let node = 0; node < graph.size; node++)
    if (graph.openings[node] && componentOf[node] !== -1) openings.push(node);
  return openings;
}

/** The most rounds until any one of these events comes, by the transitions in `rows`. */
export function guaranteeIn(induced: InducedChain, awaited: ReadonlySet<number>): Guarantee {
  const { labels, labelIds, openings } = induced.graph;
  const isHit = Uint8Array.from(labels, ({ events }) => Number(events.some((event) => awaited.has(event))));
  const longest = longestWaits(induced.rows, (transition) => isHit[labelIds[transition] ?? 0] === 1, openings);
  const bounded = (rounds: number = 0): number | null => (Number.isFinite(rounds) ? rounds : null);
  const always = openingsOf(induced).reduce((most, node) => Math.max(most, longest[node] ?? 0), 0);
  return { first: bounded(longest[0]), always: bounded(always) };
}

/** How many rounds it takes until something comes, for any number of things. */
export class Waits {
  private readonly rounds: Rounds<number>;

  constructor(private readonly induced: InducedChain) {
    this.rounds = roundsFrom(induced, openingsOf(induced));
  }

  /**
   * For any one of the things with these names. It solves the chain of whole rounds, among the openings that a player reaches
   * without them.
   */
  wait(keys: readonly string[]): Wait {
    const { graph, explorer } = this.induced;
    const awaited = eventsNamedAny(explorer.machine.names, keys);
    const misses = ({ events }: TransitionLabel): boolean => !events.some((event) => awaited.has(event));
    const isMiss = Uint8Array.from(graph.labels, (step) => Number(misses(step)));
    const [flow, writer] = [new Flow(this.rounds, misses), new MatrixWriter()];
    const [openings, numbers] = [[0], new Int32Array(graph.size).fill(-1, 1)];
    function numberOf(node: number): number {
      if (numbers[node] === -1) numbers[node] = openings.push(node) - 1;
      return numbers[node] ?? 0;
    }
    for (const node of openings) {
      const ends = new Map<number, number>();
      flow.spread([[node, 1]], (transition, made) => {
        const to = graph.to[transition] ?? 0;
        const end = !isMiss[graph.labelIds[transition] ?? 0] ? HIT : graph.openings[to] ? numberOf(to) : undefined;
        if (end !== undefined) ends.set(end, (ends.get(end) ?? 0) + made);
      });
      for (const [to, chance] of ends) writer.transition(to, chance);
      writer.endRow();
      if (writer.transitions > MAX_ROUND_TRANSITIONS || flow.work > MAX_WORK)
        tooLarge(
          `a wait takes over ${showCount(MAX_ROUND_TRANSITIONS)} moves between ${showCount(openings.length)} states or more`,
          MAX_ROUND_TRANSITIONS,
        );
    }
    const coordinatesOf = coordinatesIn(explorer);
    return waitFor(writer.matrix(), (state) => coordinatesOf(openings[state] ?? 0));
  }
}
