import { Interner } from "../math/interner";
import { Integers } from "../math/lists";
import { NOTHING, type TransitionLabel } from "../model/labels";

// An entry on a tape is one step, or a run of steps of which only the first draws. From its lowest bits up, it has these two
// marks, how many steps follow its first, and the number of its one label or of its run.

export const ENDS_ROUND = 1;
export const BEGINS_CALL = 2;
export const LONGEST_RUN = 8;

export function stepEntry(label: number, marks: number): number {
  return (label << 5) | marks;
}

export function stepCountOf(entry: number): number {
  return ((entry >> 2) & 7) + 1;
}

/** The steps of some rounds, in the order in which they were played. */
export class Tape extends Integers {
  /** Each run, as the two entries that it was joined from. */
  readonly runs = new Interner();

  constructor(readonly labels: readonly TransitionLabel[]) {
    super();
  }

  /** The entry of two that follow each other. */
  joined(entry: number, next: number): number {
    this.runs.add(entry);
    this.runs.add(next);
    const more = stepCountOf(entry) + stepCountOf(next) - 1;
    return (this.runs.intern() << 5) | (more << 2) | ((entry | next) & (ENDS_ROUND | BEGINS_CALL));
  }

  /** Adds the labels of an entry's steps to a list. */
  labelsOf(entry: number, list: TransitionLabel[] = []): TransitionLabel[] {
    if (stepCountOf(entry) === 1) list.push(this.labels[entry >> 5] ?? NOTHING);
    else for (const part of this.partsOf(entry)) this.labelsOf(part, list);
    return list;
  }

  stepCount(): number {
    let count = 0;
    for (let place = 0; place < this.length; place++) count += stepCountOf(this.items[place] ?? 0);
    return count;
  }

  /** The place of the last entry that begins a call. */
  lastCall(): number {
    let place = this.length - 1;
    while (place > 0 && ((this.items[place] ?? 0) & BEGINS_CALL) === 0) place--;
    return place;
  }

  /** Writes the entries from a place on again, as single steps. */
  unfold(from: number): void {
    const left = Array.from(this.items.subarray(from, this.length)).reverse();
    this.length = from;
    for (let entry = left.pop(); entry !== undefined; entry = left.pop()) {
      if (stepCountOf(entry) > 1) left.push(...this.partsOf(entry).reverse());
      else this.push(entry);
    }
  }

  private partsOf(entry: number): number[] {
    const { items } = this.runs.words;
    return [items[2 * (entry >> 5)] ?? 0, items[2 * (entry >> 5) + 1] ?? 0];
  }
}
