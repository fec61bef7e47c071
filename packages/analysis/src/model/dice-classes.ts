import { type Dice, type DiceSet, facesOf, type Machine, makeDice, readFacts, type Variable } from "@dice/core/engine";
import { Interner } from "../math/interner";
import type { LiveDice } from "./liveness";

/** Dice that show, and which of them are held. */
export interface Table {
  readonly dice: Dice;
  readonly held: readonly boolean[];
}

/** For each place of the dice as they are laid out in order, the place where that die really lies. */
export function arrangementOf({ dice: { ranks }, held }: Table): number[] {
  const weight = (place: number): number => 2 * (ranks[place] ?? 0) + Number(held[place] ?? false);
  return ranks.map((_, place) => place).sort((a, b) => weight(a) - weight(b));
}

/** Sorts a few numbers in place, far more quickly than `sort`. */
export function sorted(numbers: number[]): number[] {
  if (numbers.length > 32) return numbers.sort((a, b) => a - b);
  for (let end = 1; end < numbers.length; end++) {
    const number = numbers[end] ?? 0;
    let at = end;
    for (; at > 0 && (numbers[at - 1] ?? 0) > number; at--) numbers[at] = numbers[at - 1] ?? 0;
    numbers[at] = number;
  }
  return numbers;
}

/** Numbers dice so that those with one number are alike in all that is needed of them, and keeps one of each. */
export class DiceClasses {
  readonly tables: Table[] = [];
  private readonly keys = new Interner();
  private readonly facts: readonly Variable[];
  /** By set, and then by the key of dice of which none is held. */
  private readonly known: Map<number, number>[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly live: LiveDice,
    private readonly holdsByPlace: (set: DiceSet) => boolean,
  ) {
    this.facts = live.faces ? [] : Array.from(live.facts);
  }

  /** Whether it matters which die shows which face. If not, dice whose faces are needed are kept in order. */
  isByPlace(set: DiceSet): boolean {
    return this.live.order || (this.live.faces && this.holdsByPlace(set));
  }

  /** Whether dice of one set can have other numbers than this one. */
  tellsApart(number: number): boolean {
    return this.live.faces || this.facts.length > 0 || this.tables[number]?.held.length !== 0;
  }

  /** These dice as they are kept: in order, if their faces are needed and their places are not. */
  arranged({ dice, held }: Table): Table {
    if (!this.live.faces || this.isByPlace(dice.set)) return { dice, held };
    const places = arrangementOf({ dice, held });
    const ranks = places.map((place) => dice.ranks[place] ?? 0);
    return {
      dice: makeDice(dice.set, ranks),
      held: held.length > 0 ? places.map((place) => held[place] === true) : held,
    };
  }

  /** It may change what the machine has in view. */
  numberOf(dice: Dice, held: readonly boolean[]): number {
    const { set, key } = dice;
    if (held.length > 0 || Number.isNaN(key) || this.isByPlace(set)) return this.classify(dice, held);
    const known = this.known[set.index] ?? new Map<number, number>();
    this.known[set.index] = known;
    const combo = this.live.faces || this.facts.length > 0 || this.live.sums ? key : 0;
    let number = known.get(combo);
    if (number === undefined) {
      number = this.classify(dice, held);
      if (known.size < 1 << 18) known.set(combo, number);
    }
    return number;
  }

  private classify(dice: Dice, held: readonly boolean[]): number {
    const { keys, live, machine } = this;
    const { set, ranks } = dice;
    const byPlace = this.isByPlace(set) || (held.length > 0 && this.holdsByPlace(set));
    const codes: number[] = [];
    for (let place = 0; place < ranks.length && (live.faces || held.length > 0); place++) {
      if (held[place] || live.faces) codes.push(2 * (ranks[place] ?? 0) + (held[place] ? 1 : 0));
      else if (byPlace) codes.push(-1);
    }
    keys.add(set.index);
    for (const code of byPlace ? codes : sorted(codes)) keys.add(code);
    machine.view = dice;
    readFacts(this.facts, machine);
    for (const { slot } of this.facts) keys.add(machine.values[slot] ?? 0);
    for (const { each } of live.sums ?? []) keys.add(facesOf(dice).reduce((sum, face) => sum + (each?.(face) ?? 0), 0));
    const number = keys.intern();
    if (number === this.tables.length) this.tables.push(this.arranged({ dice, held }));
    return number;
  }
}
