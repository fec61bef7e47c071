import { showCount, tooLarge } from "../../basics/analysis-error";
import { MAX_ROUND_TRANSITIONS } from "../../basics/limits";
import type { Transition } from "../../markov/chain";
import { findComponents } from "../../markov/components";
import { type Guarantee, longestWaits, type Wait, waitFor } from "../../markov/hitting-time";
import type { InducedChain } from "../../mdp/induced-chain";
import { coordinatesIn } from "../../mdp/policy-iteration";
import { eventsNamed } from "../../model/events";
import { isEpisodic } from "../../model/graph";
import { Flow, type Rounds, roundsFrom } from "./round-flow";

interface RoundTransition extends Transition {
  readonly hits: boolean;
}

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
  private readonly openings: readonly number[];
  private readonly numbers: Int32Array;
  private readonly rounds: Rounds<number>;

  constructor(private readonly induced: InducedChain) {
    this.openings = openingsOf(induced);
    this.numbers = new Int32Array(induced.graph.size);
    this.openings.forEach((node, number) => {
      this.numbers[node] = number;
    });
    this.rounds = roundsFrom(induced, this.openings);
  }

  /** For any one of the things with these names. */
  wait(keys: readonly string[]): Wait {
    const coordinatesOf = coordinatesIn(this.induced.explorer);
    return waitFor(
      this.chainFor(keys),
      ({ hits }) => hits,
      (state) => coordinatesOf(this.openings[state] ?? 0),
    );
  }

  /** The chain of whole rounds. Where a round that hits would lead does not matter, so it leads to the first opening. */
  private chainFor(keys: readonly string[]): RoundTransition[][] {
    const { graph, explorer } = this.induced;
    const awaited = keys.flatMap((key) => eventsNamed(explorer.machine.names, key));
    const misses = ({ events }: { events: readonly number[] }): boolean =>
      !events.some((event) => awaited.includes(event));
    const isMiss = Uint8Array.from(graph.labels, (step) => Number(misses(step)));
    const flow = new Flow(this.rounds, misses);
    let count = 0;
    return this.openings.map((node) => {
      const ends = new Map<number, number>();
      flow.spread([[node, 1]], (transition, made) => {
        const to = graph.to[transition] ?? 0;
        const end = !isMiss[graph.labelIds[transition] ?? 0] ? -1 : graph.openings[to] ? this.numbers[to] : undefined;
        if (end !== undefined) ends.set(end, (ends.get(end) ?? 0) + made);
      });
      count += ends.size;
      if (count > MAX_ROUND_TRANSITIONS || flow.work > MAX_WORK)
        tooLarge(
          `a wait takes over ${showCount(MAX_ROUND_TRANSITIONS)} moves between the ${showCount(this.openings.length)} states`,
          MAX_ROUND_TRANSITIONS,
        );
      return Array.from(ends, ([to, probability]) => ({ to: Math.max(to, 0), probability, hits: to < 0 }));
    });
  }
}
