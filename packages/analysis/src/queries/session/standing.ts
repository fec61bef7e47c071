import { commonDivisor } from "../../math/fraction";
import { Interner } from "../../math/interner";
import { Integers, newReals, Reals } from "../../math/lists";
import type { RoundEnds } from "./round-ends";

/** Evenly spaced balances from `low` up, whose chances are those from `first` up to `end` in a round's list of them. */
export interface Band {
  readonly low: number;
  /** 0 for a single balance. */
  readonly step: number;
  readonly first: number;
  readonly end: number;
}

/** The players who differ only in their first balance. */
export interface Group extends Band {
  readonly node: number;
  /** Their other balances, and then the totals that the goal reads. */
  readonly totals: readonly number[];
}

/** Handling a band takes about as long as moving this many chances, and so does each balance of a group. */
export const WORK_PER_BAND = 150;
const WORK_PER_BALANCE = 12;

/** Where the players stand after one more round. Bands are sent through the round, and then added up by group. */
export class Standing {
  /** Of every group's balances, after `settle`. */
  chances: Float64Array = newReals(0);
  /** Each group's position and totals. */
  private readonly keys = new Interner();
  /** By group: its least and greatest balance, and the widest spacing that holds them all. */
  private readonly lows = new Reals();
  private readonly highs = new Reals();
  private readonly steps = new Reals();
  private readonly firsts = new Integers();
  private sent: { readonly band: Band; readonly ends: RoundEnds["ends"] }[] = [];
  /** The group that each end of each of those leads to. */
  private readonly arrivals = new Integers();
  private work = 0;

  constructor(private readonly hasBalance: boolean) {}

  get size(): number {
    return this.keys.size;
  }

  /** Sends players who have these totals to each of a round's ends. */
  send(band: Band, totals: readonly number[], ends: RoundEnds["ends"]): void {
    const { keys, lows, highs, steps, hasBalance } = this;
    const span = band.step * (band.end - band.first - 1);
    this.sent.push({ band, ends });
    this.work += ends.length * (WORK_PER_BAND + band.end - band.first);
    for (const { node, changes } of ends) {
      const low = band.low + (hasBalance ? (changes[0] ?? 0) : 0);
      keys.add(node);
      for (let index = 0; index < totals.length; index++)
        keys.add((totals[index] ?? 0) + (changes[index + Number(hasBalance)] ?? 0));
      const group = keys.intern();
      this.arrivals.push(group);
      if (group === lows.length) {
        lows.push(low);
        highs.push(low + span);
        steps.push(band.step);
        continue;
      }
      const least = lows.items[group] ?? 0;
      steps.items[group] = commonDivisor(Math.abs(low - least), commonDivisor(band.step, steps.items[group] ?? 0));
      lows.items[group] = Math.min(least, low);
      highs.items[group] = Math.max(highs.items[group] ?? 0, low + span);
    }
  }

  /** Adds up what was sent, whose chances are in `before`. It first tells `charge` of the work that this will take. */
  settle(before: Float64Array, charge: (work: number) => void): void {
    const { lows, highs, steps, firsts, arrivals, hasBalance } = this;
    let width = 0;
    for (let group = 0; group < this.size; group++) {
      firsts.push(width);
      width += 1 + ((highs.items[group] ?? 0) - (lows.items[group] ?? 0)) / (steps.items[group] || 1);
    }
    firsts.push(width);
    charge(this.work + WORK_PER_BALANCE * width);
    const chances = newReals(width);
    let arrival = 0;
    for (const { band, ends } of this.sent) {
      for (const { changes, chance } of ends) {
        const group = arrivals.items[arrival++] ?? 0;
        const step = steps.items[group] || 1;
        const low = band.low + (hasBalance ? (changes[0] ?? 0) : 0);
        // Both are whole and small, which `| 0` tells the compiler.
        const stride = (band.step / step) | 0;
        let at = ((firsts.items[group] ?? 0) + (low - (lows.items[group] ?? 0)) / step) | 0;
        for (let from = band.first; from < band.end; from++, at += stride)
          chances[at] = (chances[at] ?? 0) + chance * (before[from] ?? 0);
      }
    }
    [this.chances, this.sent] = [chances, []];
  }

  groupAt(group: number): Group {
    const { keys, lows, steps, firsts } = this;
    const start = keys.startOf(group);
    const totals: number[] = [];
    for (let at = start + 1; at < keys.startOf(group + 1); at++) totals.push(keys.words.items[at] ?? 0);
    return {
      low: lows.items[group] ?? 0,
      step: steps.items[group] ?? 0,
      first: firsts.items[group] ?? 0,
      end: firsts.items[group + 1] ?? 0,
      node: (keys.words.items[start] ?? 0) | 0,
      totals,
    };
  }
}
