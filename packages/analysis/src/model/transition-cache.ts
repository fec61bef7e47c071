// Transition caching. A step seldom touches every slot: a turn of one player leaves the other's score alone. Positions that
// differ only in slots which their step passes on have the same transitions, but for those slots. A card is dealt alike
// from any deck that still has its kind, so a stock is passed on too, less that card, and decides only the chances.

import { type DiceSet, type Phase, seatsAhead, slotAhead } from "@dice/core/engine";
import { Interner } from "../math/interner";
import { Integers } from "../math/lists";
import { chanceOf } from "../pools/from-stock";
import type { Explorer } from "./explorer";
import { type GraphWriter, KINDS } from "./graph";
import type { Place } from "./positions";

/** What the steps of one phase pass on. */
interface Frame {
  /**
   * By how many seats the turn moves on, and then by stage, where keys hold each of those slots after a step, since the
   * seats' counters go round with the turn. The stock's come first, by rank.
   */
  readonly places: readonly (readonly (Place | undefined)[])[];
  /** By rank, the weight of each card of the stock; empty if none is passed on. */
  readonly weights: readonly number[];
}

/** One card's transition. */
interface Deal {
  readonly rank: number;
  readonly to: number;
  readonly label: number;
}

/** The set from which a phase deals one card at fixed weights, if it does. */
function dealtAt({ set, throwsRequested }: Phase, { symmetry }: Explorer): DiceSet | undefined {
  const isOneCard =
    set && set.stockAt >= 0 && set.count === undefined && set.dice.length === 1 && set.dice[0] === set.die;
  return isOneCard && !throwsRequested && set.die.table && !symmetry.classesIn(set) ? set : undefined;
}

function frameOf(explorer: Explorer, phase: Phase): Frame | undefined {
  const { game, liveness, positions } = explorer;
  const rules = phase.choices?.map(({ rule }) => rule) ?? phase.book.rules;
  const writes = rules.flatMap(({ actions }) => actions.flatMap(({ summary }) => summary.writes));
  const read = new Set(liveness.slotsReadAt(phase));
  const kept = new Set(positions.slotsAt(phase.index));
  const isPassed = (slot: number): boolean =>
    kept.has(slot) && !read.has(slot) && writes.every(({ from, to }) => slot < from || slot >= to);
  const { seatCount } = explorer.machine;
  const counters = game.program.layout.counters.filter(
    ({ countOn, resetOn, countsRounds, perStake }) => !(countOn || resetOn || countsRounds || perStake),
  );
  const countersAfter = (turn: number): number[] =>
    counters.flatMap((counter) =>
      Array.from({ length: counter.othersAt < 0 ? 1 : seatCount }, (_, ahead) => ahead)
        .filter((ahead) => isPassed(slotAhead(counter, ahead)))
        .map((ahead) => (counter.othersAt < 0 ? counter.slot : slotAhead(counter, seatsAhead(ahead, turn, seatCount)))),
    );
  const set = dealtAt(phase, explorer);
  const stock = set?.faces.map(({ rank }) => set.stockAt + rank) ?? [];
  const weights: number[] = [];
  if (set && stock.every(isPassed))
    set.die.faces.forEach(({ rank }, entry) => {
      weights[rank] = set.die.table?.weights[entry] ?? 0;
    });
  const slotsAfter = (turn: number): number[] => [...(weights.length > 0 ? stock : []), ...countersAfter(turn)];
  const stages = Array.from({ length: positions.opening + 1 }, (_, stage) => positions.placesAt(stage));
  const turns = Array.from({ length: Math.max(1, seatCount) }, (_, turn) => slotsAfter(turn));
  const places = turns.flatMap((slots) => stages.map((bySlot) => slots.map((slot) => bySlot.get(slot))));
  return places[0]?.length ? { places, weights } : undefined;
}

/** Writes the transitions of a position from those of an earlier one that plays alike. It works on their keys alone. */
export class TransitionCache {
  /** By phase. */
  private readonly frames: readonly (Frame | undefined)[];
  /** Keys without what is passed on; and by key, the first position that had it, or −1 if that one cannot be repeated. */
  private readonly keys = new Interner();
  private readonly firsts = new Integers();
  private readonly deals: Deal[][] = [];
  /** The key of the position that is being played, if it is the first to have it; else −1. */
  private learning = -1;
  /** Of the slots that the present position passes on: their values, and how far each is to be shifted. */
  private readonly values: Float64Array;
  private readonly shifts: Float64Array;
  /** What those shifts add to each word of a key, counted back from its end; and the row of a frame's places that this is known for. */
  private readonly wordShifts: Float64Array;
  private shiftedRow = -1;

  /** A player who makes the choices may look at any slot, and so may a `rewrite`. */
  constructor(
    private readonly explorer: Explorer,
    private readonly writer: GraphWriter,
    hasPlayer: boolean,
  ) {
    const { phases } = explorer.game.program;
    const isWatched = explorer.options.rewrite !== undefined;
    this.frames = phases.map((phase) =>
      isWatched || (hasPlayer && phase.choices) ? undefined : frameOf(explorer, phase),
    );
    const { length } = explorer.positions.slots;
    [this.values, this.shifts, this.wordShifts] = [
      new Float64Array(length),
      new Float64Array(length),
      new Float64Array(length + 3),
    ];
  }

  /** Writes the next position if an earlier one plays alike. Otherwise it must be played, and `note` told of each step. */
  repeat(node: number): boolean {
    const { keys, firsts, values, shifts } = this;
    const { positions } = this.explorer;
    const stage = positions.stageOf(node);
    const frame = this.frames[stage];
    this.learning = -1;
    // A card that is held is not dealt again.
    if (frame === undefined || (frame.weights.length > 0 && positions.diceOf(node) !== 0)) return false;
    const { weights } = frame;
    const places = frame.places[stage] ?? [];
    let total = 0;
    for (let index = 0; index < places.length; index++) {
      values[index] = positions.digitOf(node, places[index]);
      shifts[index] = -(values[index] ?? 0);
    }
    for (let rank = 0; rank < weights.length; rank++) total += (weights[rank] ?? 0) * (values[rank] ?? 0);
    // A stock that is empty is refilled, or fails.
    if (weights.length > 0 && !(total > 0 && total <= Number.MAX_SAFE_INTEGER)) return false;
    this.shiftedRow = -1;
    this.write(keys, node, frame, 0);
    for (let rank = 0; rank < weights.length; rank++) if (values[rank] === 0) keys.add(rank);
    const key = keys.intern();
    if (key === firsts.length) {
      firsts.push(node);
      if (weights.length > 0) this.deals[key] = [];
      this.learning = key;
    }
    const first = firsts.items[key] ?? -1;
    if (first === node || first < 0) return false;
    for (let index = 0; index < places.length; index++)
      shifts[index] = (values[index] ?? 0) - positions.digitOf(first, places[index]);
    this.shiftedRow = -1;
    if (weights.length > 0) this.deal(node, frame, this.deals[key] ?? [], total);
    else this.writer.repeat(first, (to, label) => this.shifted(to, label, node, frame));
    return true;
  }

  /** Hears of a step of the position that is being played, while the machine shows it. `hasDrawn` is of draws after its dice. */
  note(to: number, label: number, hasDrawn: boolean): void {
    if (this.learning < 0) return;
    const { explorer } = this;
    const deals = this.deals[this.learning];
    // A match that ends is judged, which may read any slot.
    if ((deals && hasDrawn) || (explorer.game.program.winner && explorer.isOpening(to))) this.forget();
    else deals?.push({ rank: explorer.outcomeClass?.ranks?.[0] ?? 0, to, label });
  }

  /** No later position is to repeat the one that is being played. */
  forget(): void {
    if (this.learning >= 0) this.firsts.items[this.learning] = -1;
  }

  private deal(node: number, frame: Frame, deals: readonly Deal[], total: number): void {
    const { writer, values } = this;
    writer.position(KINDS.draw);
    writer.option();
    for (const { rank, to, label } of deals) {
      const weight = (frame.weights[rank] ?? 0) * (values[rank] ?? 0);
      writer.transition(
        this.shifted(to, label, node, frame),
        label,
        weight / total,
        writer.exact && chanceOf(weight, total),
      );
    }
  }

  /** Where a position goes by the transition that takes the earlier one to `to`. */
  private shifted(to: number, label: number, node: number, frame: Frame): number {
    const { positions, parents, machine } = this.explorer;
    this.write(positions.keys, to, frame, machine.labels.list[label]?.seats?.turn ?? 0);
    const next = positions.intern(positions.stageOf(to));
    if (next === parents.length) parents.push(node);
    return next;
  }

  /** Writes a position's key with the slots that are passed on shifted. */
  private write(into: Interner, node: number, frame: Frame, turn: number): void {
    const { shifts, wordShifts } = this;
    const { positions } = this.explorer;
    const { keys } = positions;
    const row = turn * (positions.opening + 1) + positions.stageOf(node);
    const start = keys.startOf(node);
    const end = keys.startOf(node + 1);
    if (row !== this.shiftedRow) {
      const places = frame.places[row] ?? [];
      for (let fromEnd = 1; fromEnd <= end - start; fromEnd++) wordShifts[fromEnd] = 0;
      for (let index = 0; index < places.length; index++) {
        const place = places[index];
        if (place) wordShifts[place.fromEnd] = (wordShifts[place.fromEnd] ?? 0) + (shifts[index] ?? 0) * place.unit;
      }
      this.shiftedRow = row;
    }
    for (let at = start; at < end; at++) into.add((keys.words.items[at] ?? 0) + (wordShifts[end - at] ?? 0));
  }
}
