// Breadth-first exploration of a game's state space, which gives the graph of its Markov decision process.

import type { Failure } from "@dice/core/runtime";
import { showCount, tooLarge } from "../basics/analysis-error";
import { MAX_KEY_WORDS, MAX_LABELS, MAX_PLAYS, MAX_POSITIONS, MAX_TRANSITIONS } from "../basics/limits";
import type { OnProgress } from "../basics/progress";
import { nodesOf } from "../markov/components";
import { type Fraction, multiply, ONE, toNumber } from "../math/fraction";
import { Integers } from "../math/lists";
import { DrawPath, nextAnswer } from "./draw-path";
import { ExhaustiveEnumerator } from "./enumerator";
import { type Explorer, type Option, VOID } from "./explorer";
import { type Graph, GraphWriter, KINDS } from "./graph";
import { failureKey, NO_STEP } from "./labels";
import { hasLargerTable } from "./match-size";
import { PathWeights } from "./path-weights";
import type { Player } from "./player";
import { refusePumped } from "./pumping";
import { isLargerThan } from "./sample-size";
import { refuseKnownSize, refuseSize, roomOf } from "./size";
import type { OutcomeClass } from "./throw";
import { TransitionCache } from "./transition-cache";
import { laterStepsOf, voidFailures } from "./void-failures";

export interface ExploreOptions {
  /** Makes every choice, so that each position has one option. Without, all are kept. */
  readonly player?: Player;
  /** In a match: the seats that keep all their options, though there is a `player`. */
  readonly solves?: (seat: number) => boolean;
  /** Goes no further than the round of position 0: any other opening only leads to itself. */
  readonly isOneRound?: boolean;
  /** A player may have too little money. Where every open choice costs, a last option then ends the round. */
  readonly mayLapse?: boolean;
  /** The share of the usual limits that it may take. */
  readonly effort?: number;
  /** Is told, at each position, the steps that it has played and the share of the positions found that they were for. */
  readonly givesUp?: (plays: number, share: number) => boolean;
  /** Called once, when the game has shown itself to be large. It may refuse it, and may move the machine. */
  readonly whenLarge?: (explorer: Explorer) => void;
  readonly onProgress?: OnProgress;
}

/** A match with more transitions than these is so long that its fractions would never be short enough to show. */
const MAX_EXACT_IN_A_MATCH = 100_000;

/** Plays between two reports of progress. */
const PLAYS_PER_REPORT = 50_000;

/** Plays after which it is worth counting the positions in a quicker way. */
const PLAYS_BEFORE_COUNT = 30_000;

/** And those after which it is worth estimating their number from random walks. */
const PLAYS_BEFORE_SAMPLE = 100_000;

/** About what playing an outcome class takes, in plays of a plain game: it may ask many rules, or have to find its shortlist anew. */
export function effortOf(
  { machine, positions }: Explorer,
  outcomeClass: Pick<OutcomeClass, "ranks" | "shortlist"> | undefined,
): number {
  const rules = outcomeClass?.shortlist
    ? outcomeClass.shortlist.contenders.length >> 6
    : (machine.step.phase.book.rules.length >> 4) + ((outcomeClass?.ranks?.length ?? 0) >> 2);
  return 1 + rules + (positions.slots.length >> 6);
}

/** Each option that a player may take, with its chance. */
export function eachPick(player: Player, explorer: Explorer, options: readonly Option[]): [Option, Fraction][] {
  const pick = player(explorer, options);
  const path = new DrawPath((ask) => nextAnswer(ask, -1));
  const picks: [Option, Fraction][] = [];
  do {
    path.rewind();
    picks.push([pick(path), new PathWeights().exact(path, ONE)]);
  } while (path.advance(nextAnswer));
  return picks;
}

/** The graph of every position that can be reached from the machine's, which becomes position 0. */
export function explore(
  explorer: Explorer,
  { player, solves, isOneRound, mayLapse, effort = 1, whenLarge, givesUp, onProgress }: ExploreOptions = {},
): Graph {
  const { machine, positions } = explorer;
  const enumerator = new ExhaustiveEnumerator(explorer.game, machine);
  const writer = new GraphWriter([]);
  const failures = new Map<string, { failure: Failure; node: number }>();
  let [plays, nextReport, openings, hasVoid, isCounted] = [0, PLAYS_PER_REPORT, 0, false, effort < 1];
  // Whoever gives up by itself has no time for walks.
  let isTableSized = givesUp !== undefined;
  let nextPump = PLAYS_BEFORE_COUNT;
  const cache = new TransitionCache(explorer, writer, player !== undefined);
  let isSampled = isOneRound === true && explorer.hasState;
  let [node, share, shareOfOne] = [explorer.here(-1), ONE, 1];
  enumerator.isExact = !explorer.hasState;
  if (!isOneRound) refuseKnownSize(explorer);

  function refuseIfLarge(): void {
    const [found, done] = [positions.size, writer.kinds.length];
    const most = Math.min(MAX_POSITIONS, (found * MAX_KEY_WORDS) / positions.keys.words.length) * effort;
    if (found > most) refuseSize(explorer, `there are over ${showCount(most)} positions`, most);

    if (writer.to.length > MAX_TRANSITIONS * effort)
      refuseSize(
        explorer,
        `there are over ${showCount(MAX_TRANSITIONS * effort)} moves between positions`,
        MAX_TRANSITIONS * effort,
      );
    // The positions that are waiting will take about as long as the others did.
    if ((done > 100 ? (plays * found) / done : plays) > MAX_PLAYS * effort)
      refuseSize(
        explorer,
        `${showCount(found)} positions or more have about ${showCount(plays / done)} steps each`,
        MAX_PLAYS * effort,
      );
    if (machine.labels.list.length > MAX_LABELS)
      tooLarge(`the steps pay in over ${showCount(MAX_LABELS)} ways`, MAX_LABELS);
    if (explorer.game.program.winner && writer.to.length > MAX_EXACT_IN_A_MATCH) writer.exact = undefined;
    nextReport = plays + PLAYS_PER_REPORT;
    onProgress?.({ done, total: found, unit: "positions" });
  }

  function noteFailure(failure: Failure, at: number): void {
    cache.forget();
    if (!failures.has(failureKey(failure))) failures.set(failureKey(failure), { failure, node: at });
  }

  function visit(to: number): undefined {
    const { outcomeClass } = explorer;
    if (machine.failure) noteFailure(machine.failure, node);
    hasVoid ||= to === VOID;
    const exact = writer.exact && outcomeClass && enumerator.exact(multiply(share, outcomeClass.exact));
    const label = machine.labelId();
    cache.note(to, label, enumerator.path.asks.length > 0);
    writer.transition(
      to === VOID ? node : to,
      label,
      shareOfOne * (outcomeClass?.probability ?? 1) * enumerator.probability(),
      exact,
    );
    plays += effortOf(explorer, outcomeClass);
    if (plays >= nextReport) refuseIfLarge();
  }

  function optionsTaken(at: Explorer): readonly Option[] {
    const options = at.optionsHere();
    return player && options[0]?.choice && !solves?.(at.machine.seat)
      ? eachPick(player, at, options).map(([option]) => option)
      : options;
  }

  function refuseByWalks(isLarger: typeof isLargerThan): void {
    const most = MAX_POSITIONS * effort;
    if (roomOf(explorer) > most && isLarger(explorer, solves ? undefined : player, most))
      refuseSize(explorer, `random play shows that there are over ${showCount(most)} positions`, most);
  }

  function expand(): void {
    if (plays > nextPump) {
      nextPump = 4 * plays;
      refusePumped(explorer, positions.size - 1, MAX_POSITIONS * effort, optionsTaken);
    }
    if (givesUp?.(plays, (node + 1) / positions.size)) tooLarge("it would take too long", plays);
    if (!isTableSized && plays > PLAYS_BEFORE_COUNT) {
      isTableSized = true;
      refuseByWalks(hasLargerTable);
    }
    if (!isCounted && plays > PLAYS_BEFORE_COUNT) {
      isCounted = true;

      whenLarge?.(explorer);
    }
    if (!isSampled && plays > PLAYS_BEFORE_SAMPLE) {
      isSampled = true;
      refuseByWalks(isLargerThan);
    }
    const written = writer.to.length;
    if (cache.repeat(node)) {
      plays += writer.to.length - written;
      if (plays >= nextReport) refuseIfLarge();
      return;
    }
    explorer.enter(node);
    const isOpening = machine.position.isFirst;
    const isCut = isOpening && isOneRound && node > 0;
    const options = isCut ? [] : explorer.optionsHere();
    const lapse = options.length === 0 && !isCut && !machine.failure ? machine.lapseLabelId() : NO_STEP;
    const { failure } = machine;
    const isChoice = options[0]?.choice !== undefined;
    if (isOpening && !isCut && ++openings > 1) writer.exact = undefined;
    writer.position(isOpening ? KINDS.opening : isChoice ? KINDS.choice : KINDS.draw);
    if (options.length === 0) {
      writer.option();
      if (failure && !isCut) {
        noteFailure(failure, node);
        hasVoid = true;
        writer.transition(node, machine.labelId(), 1, ONE);
      } else writer.transition(isCut ? node : explorer.abort(node), lapse, 1, ONE);
      if (explorer.game.program.winner) cache.forget();
    } else if (player && isChoice && !solves?.(machine.seat)) {
      writer.option();
      for (const [option, chance] of eachPick(player, explorer, options)) {
        [share, shareOfOne] = [chance, toNumber(chance)];
        explorer.eachTransition(node, option, enumerator, visit);
      }
      [share, shareOfOne] = [ONE, 1];
    } else {
      for (const option of options) {
        writer.option();
        explorer.eachTransition(node, option, enumerator, visit);
      }
      if (mayLapse && options.every(({ cost }) => cost > 0)) {
        writer.option();
        writer.transition(explorer.abort(node), NO_STEP, 1, ONE);
      }
    }
  }

  /** By position: where a call from it leaves the player if it fails. */
  const aborts = new Integers();
  for (;;) {
    for (node = writer.kinds.length; node < positions.size; node++) expand();
    const graph = writer.graph(machine.labels.list, failures);
    if (!graph.kinds.includes(KINDS.draw)) return graph;
    const later = laterStepsOf(graph, explorer);
    if (!hasVoid && later.endless.size === 0) return graph;
    for (let from = aborts.length; from < graph.size; from++)
      aborts.push(graph.kinds[from] === KINDS.draw ? 0 : explorer.abort(from));
    if (positions.size > graph.size) continue;
    for (const [component, failure] of later.endless)
      noteFailure(failure, nodesOf(later.components, component)[0] ?? 0);
    return voidFailures(graph, explorer, later, aborts.view());
  }
}
