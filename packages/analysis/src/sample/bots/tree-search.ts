// Monte Carlo tree search: sequential halving among the moves at the root (Karnin, Koren and Somekh), and UCT below it.

import type { Move } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Explorer, Option } from "../../model/explorer";
import type { Playout } from "./playout";
import type { Place } from "./walker";

/** How much UCT explores, in standard deviations of a playout's value. */
const EXPLORATION = 1;

/** A position joins the tree when it has been met this often, since listing its moves costs more than a playout's step. */
const MEETINGS_TO_GROW = 2;

/** Past this many positions, the tree grows no more. */
const MOST_NODES = 200_000;

/** A move, with the playouts that have made it and the sum of their values for its seat. */
interface Edge {
  readonly move: Move;
  visits: number;
  total: number;
}

/** A move at the root. */
interface Candidate {
  readonly option: Option;
  total: number;
  /** Its latest playout's value; and whether that drew nothing, so that all others would have the same. */
  value: number;
  isCertain: boolean;
  /** Its latest playout failed before the next choice. */
  fails: boolean;
}

/** A position at which a seat chooses. All the ways to it share one. */
interface Node {
  readonly seat: number;
  readonly edges: readonly Edge[];
  visits: number;
}

export interface SearchTerms {
  /** The position as the seat knows it. If some of it is unseen, these are guesses at it, and there are several. */
  readonly places: readonly Place[];
  /** It decides nothing below the root, as where it would otherwise act on a guess. */
  readonly isFlat: boolean;
  readonly random: RandomSource;
  /** The share of the search's budget that is gone after this many playouts. */
  spent(playouts: number): number;
}

function shuffled<Entry>(entries: readonly Entry[], random: RandomSource): Entry[] {
  const all: Entry[] = [];
  for (const entry of entries) all.splice(random.int(all.length + 1), 0, entry);
  return all;
}

function edgesOf(options: readonly Option[], random: RandomSource): Edge[] {
  return shuffled(options, random).flatMap(({ move }) => (move ? { move, visits: 0, total: 0 } : []));
}

export class TreeSearch {
  /** By position. */
  private readonly nodes: (Node | number | undefined)[] = [];
  /** Sums over the values that the root's seat has had. */
  private count = 0;
  private sum = 0;
  private squares = 0;

  /** The explorer must keep seats, and its machine is the playout's. */
  constructor(
    private readonly explorer: Explorer,
    private readonly playout: Playout,
    private readonly terms: SearchTerms,
  ) {}

  /**
   * The best of these options for the seat in turn, and one that fails only if all do. Ties fall at random, so that no loop of idle
   * moves is kept up for ever.
   */
  best(options: readonly Option[], seat: number): Option | undefined {
    const { places, random, spent } = this.terms;
    let left = shuffled(options, random).map((option) => ({
      option,
      total: 0,
      value: 0,
      isCertain: false,
      fails: false,
    }));
    const halvings = Math.ceil(Math.log2(left.length));
    for (let round = 0, halved = 0, isOver = false; left.length > 1 && !isOver; round++) {
      const place = places[round % places.length];
      let [played, hasAnswer] = [0, round > 0];
      this.playout.renewLuck();
      for (const candidate of left) {
        isOver = hasAnswer && spent(this.count) >= 1;
        if (isOver || !place) break;
        if (!candidate.isCertain) this.play(place, candidate, seat);
        this.count++;
        this.sum += candidate.value;
        this.squares += candidate.value ** 2;
        played++;
        hasAnswer ||= !candidate.fails;
      }
      // Moves are compared on the same luck, so a round that was cut short counts only if it is the first.
      if (isOver && round > 0) break;
      const working = left.filter(({ fails }, index) => index < played && (round > 0 || !fails));
      left = working.length > 0 ? working : left.slice(0, played);
      for (const candidate of left) candidate.total += candidate.value;
      left.sort((a, b) => b.total - a.total);
      isOver ||= left.every(({ isCertain }) => isCertain);
      for (; halved + 1 < halvings && spent(this.count) * halvings >= halved + 1; halved++)
        left.length = Math.ceil(left.length / 2);
    }
    return left[0]?.option;
  }

  /** Makes one playout that begins with this move, and notes its value for the root's seat. */
  private play(place: Place, candidate: Candidate, seat: number): void {
    const { playout, terms } = this;
    const { draws } = playout;
    const path = terms.isFlat ? undefined : new Map<Node, Edge>();
    playout.begin(place);
    if (candidate.option.move) playout.make(candidate.option.move);
    candidate.fails = this.explorer.machine.failure !== undefined;
    while (path && playout.goesOn) {
      const node = this.nodeHere();
      const edge = node && !path.has(node) ? this.select(node) : undefined;
      if (!node || !edge) break;
      path.set(node, edge);
      playout.make(edge.move);
    }
    const values = playout.finish();
    path?.forEach((edge, node) => {
      node.visits++;
      edge.visits++;
      edge.total += values[node.seat - 1] ?? 0;
    });
    candidate.value = values[seat - 1] ?? 0;
    candidate.isCertain = playout.draws === draws && terms.places.length === 1 && !path?.size;
  }

  /** The node of the machine's position, if it has one. The machine's dice are then laid out as the node's moves need. */
  private nodeHere(): Node | undefined {
    const { explorer, nodes } = this;
    const { positions, machine } = explorer;
    const number = positions.numberOf(0, positions.size < MOST_NODES);
    if (number < 0) return undefined;
    while (nodes.length <= number) nodes.push(0);
    const known = nodes[number] ?? 0;
    if (typeof known === "number" && known + 1 < MEETINGS_TO_GROW) {
      nodes[number] = known + 1;
      return undefined;
    }
    positions.restore(number);
    if (typeof known !== "number") return known;
    const node = { seat: machine.seat, edges: edgesOf(explorer.optionsHere(), this.terms.random), visits: 0 };
    nodes[number] = node;
    return node;
  }

  private select({ edges, visits }: Node): Edge | undefined {
    if (visits < edges.length) return edges[visits];
    const variance = Math.max(0, this.squares / this.count - (this.sum / this.count) ** 2);
    const doubt = EXPLORATION * Math.sqrt(variance * Math.log(visits));
    let [best, highest] = [edges[0], Number.NEGATIVE_INFINITY];
    for (const edge of edges) {
      const bound = edge.total / edge.visits + doubt / Math.sqrt(edge.visits);
      if (bound > highest) [best, highest] = [edge, bound];
    }
    return best;
  }
}
