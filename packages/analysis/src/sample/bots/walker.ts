import {
  type Choice,
  END,
  type Move,
  NO_PLACES,
  type Offer,
  offersOf,
  type Position,
  randomIndex,
  readPosition,
  type Stepper,
} from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import { sorted } from "../../model/dice-classes";
import { Selections } from "../selections";

/** A copy of a position. */
export type Place = Pick<Position, "phase" | "isFirst" | "dice" | "held" | "boost" | "slots">;

export function placeOf({ position: { phase, isFirst, dice, held, boost, slots } }: Stepper): Place {
  return { phase, isFirst, dice, held, boost, slots: slots.slice() };
}

export function goTo(machine: Stepper, { phase, isFirst, dice, held, boost, slots }: Place): void {
  const { position } = machine;
  position.phase = phase;
  position.isFirst = isFirst;
  position.dice = dice;
  position.held = held;
  position.boost = boost;
  position.slots.set(slots);
  machine.failure = undefined;
}

/** The first thing that `open` finds, among entries that are tried in a random order. */
function firstOpen<Entry, Found>(
  entries: readonly Entry[],
  random: RandomSource,
  open: (entry: Entry) => Found | undefined,
): Found | undefined {
  for (let left = entries; left.length > 0; ) {
    const index = left.length > 1 ? random.int(left.length) : 0;
    const entry = left[index];
    const found = entry === undefined ? undefined : open(entry);
    if (found !== undefined) return found;
    left = left.toSpliced(index, 1);
  }
  return undefined;
}

/** Any set of the places of this many dice, each as likely as another. */
function anyPlaces(count: number, random: RandomSource): number[] {
  const places: number[] = [];
  for (let place = 0, bits = random.int(2 ** Math.min(count, 30)); bits > 0; place++, bits >>= 1)
    if (bits & 1) places.push(place);
  return places;
}

/** Any set of places among `ranks` that shows what these places do among the same dice `inOrder`. */
function placesShowing(
  places: readonly number[],
  inOrder: readonly number[],
  ranks: readonly number[],
  random: RandomSource,
): number[] {
  const wanted = places.map((place) => inOrder[place]);
  const found: number[] = [];
  for (let place = 0; place < ranks.length; place++) {
    const rank = ranks[place];
    let [needed, left] = [0, 0];
    for (const other of wanted) if (other === rank) needed++;
    for (const other of found) if (ranks[other] === rank) needed--;
    for (let other = place; other < ranks.length; other++) if (ranks[other] === rank) left++;
    if (needed > 0 && (needed === left || random.int(left) < needed)) found.push(place);
  }
  return found;
}

/**
 * Selections are drawn this many times before they are listed, or the fewer where the list may be remembered. Either way, each
 * that passes is as likely as another.
 */
const DRAWN_SELECTIONS = 12;
const DRAWN_BEFORE_RECALL = 1;

/** Plays at random, and tests as few moves as it can. Its draws are not those of a simulation's random play. */
export class Walker {
  private readonly selections: Selections;

  constructor(readonly machine: Stepper) {
    this.selections = new Selections(machine);
  }

  /** Plays one step. Gives false, and plays none, if the round is over: ended, failed, or with no open choice. */
  step(random: RandomSource): boolean {
    const { machine } = this;
    const phase = machine.position.phase === END ? undefined : machine.program.phases[machine.position.phase];
    if (!phase || machine.failure) return false;
    const move = phase.choices && this.anyMove(phase.choices, random);
    if (phase.choices && !move) return false;
    machine.play(phase, move, undefined);
    return true;
  }

  /** A move at the machine's position. Undefined if none is open, or if a test has failed. */
  anyMove(choices: readonly Choice[], random: RandomSource): Move | undefined {
    const { machine } = this;
    readPosition(machine);
    const moveOf = (offer: Offer): Move | undefined => {
      if (offer.choice.config.select) return this.anySelection(offer, random);
      const move = { choice: offer.choice, pick: offer.pick, places: NO_PLACES };
      return machine.allows(move) ? move : undefined;
    };
    const move = firstOpen(choices, random, (choice) => firstOpen(offersOf(choice), random, moveOf));
    return machine.failure ? undefined : move;
  }

  private anySelection(offer: Offer, random: RandomSource): Move | undefined {
    const { machine, selections } = this;
    const { choice, pick } = offer;
    const { ranks } = machine.position.dice;
    const isCovered = selections.covers(choice);
    for (let left = isCovered ? DRAWN_BEFORE_RECALL : DRAWN_SELECTIONS; left > 0 && !machine.failure; left--) {
      const move = { choice, pick, places: anyPlaces(ranks.length, random) };
      if (machine.allows(move)) return move;
    }
    if (machine.failure) return undefined;
    const inOrder = isCovered ? sorted(ranks.slice()) : ranks;
    const moves = isCovered ? selections.movesOf(offer, inOrder) : machine.moves([offer], false);
    const move = moves[randomIndex(moves, random)];
    return move && isCovered ? { choice, pick, places: placesShowing(move.places, inOrder, ranks, random) } : move;
  }
}
