import { Integers, Reals } from "./lists";

const HALF = 2 ** -32;

/** Numbers lists of numbers in the order in which they first come. A list is written with `add`, and ended with `intern`. */
export class Interner {
  /** Every list, one after another, and then the one that is being written. */
  readonly words = new Reals();
  private readonly starts = new Integers();
  /** An open hash table, of pairs: a list's hash, and its number plus 1. */
  private table = new Int32Array(16);
  private hash = 0;

  constructor() {
    this.starts.push(0);
  }

  get size(): number {
    return this.starts.length - 1;
  }

  /** Where a list begins in `words`; the next one's start is its end. */
  startOf(number: number): number {
    return this.starts.items[number] ?? 0;
  }

  add(word: number): void {
    this.words.push(word);
    const low = word | 0;
    const mixed = Math.imul(this.hash ^ (low === word ? low : low ^ (word * HALF) ^ ((word % 1) / HALF)), 0x9e3779b1);
    this.hash = (mixed ^ (mixed >>> 15)) + 1;
  }

  /** The number of the list that was written. A new one is kept, or with `keeps` false gives −1. */
  intern(keeps: boolean = true): number {
    const { table, words, size } = this;
    const hash = this.hash | 0;
    const start = this.startOf(size);
    const mask = table.length - 2;
    this.hash = 0;
    let entry = (hash << 1) & mask;
    for (let found = table[entry + 1] ?? 0; found !== 0; found = table[entry + 1] ?? 0) {
      if (table[entry] === hash && this.isWritten(found - 1, start)) {
        words.length = start;
        return found - 1;
      }
      entry = (entry + 2) & mask;
    }
    if (!keeps) {
      words.length = start;
      return -1;
    }
    table[entry] = hash;
    table[entry + 1] = size + 1;
    this.starts.push(words.length);
    if (4 * size >= table.length - 4) this.grow();
    return size;
  }

  private isWritten(number: number, start: number): boolean {
    const { items, length } = this.words;
    const from = this.startOf(number);
    if (this.startOf(number + 1) - from !== length - start) return false;
    for (let at = start; at < length; at++) if (items[at] !== items[at - start + from]) return false;
    return true;
  }

  private grow(): void {
    const old = this.table;
    const table = new Int32Array(2 * old.length);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let entry = ((old[from] ?? 0) << 1) & mask;
      while (table[entry + 1] !== 0) entry = (entry + 2) & mask;
      table[entry] = old[from] ?? 0;
      table[entry + 1] = old[from + 1] ?? 0;
    }
    this.table = table;
  }
}
