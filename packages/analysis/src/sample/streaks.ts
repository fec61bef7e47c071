import { entryOf } from "../math/maps";
import type { Summary } from "./rounds";
import type { Totals } from "./totals";

/** One event's, or one resource's, dry streak. Rolls are numbered through a whole chunk. */
export interface Streak {
  /** The roll that last had it, or the one before the player's first. */
  last: number;
  longest: number;
  /** How often it is ended on the tape that is being read. */
  hits: number;
  /** Its bit in `Streaks.marks` if it is common on that tape, and else 0. */
  bit: number;
}

/** The streaks that rolls with this id end. */
interface Ender {
  readonly id: number;
  readonly ends: readonly Streak[];
}

/** A streak is common on a tape that ends it this often. */
const COMMON_HITS = 16;

/** The bits of an id that ends a streak which is not common, and one that every roll ends. Common ones have the rest. */
const RARE = 1 << 30;
const EVERY = 1 << 29;

function newStreak(last: number, longest: number): Streak {
  return { last, longest, hits: 0, bit: 0 };
}

/** Ends a streak at roll number `roll`, which is itself a hit if `hits` is 1. */
function endStreak(streak: Streak, roll: number, hits: 0 | 1): void {
  const dry = roll - streak.last - hits;
  if (dry > streak.longest) streak.longest = dry;
  streak.last = roll;
}

/** Only a run longer than the longest matters, so this leaps that far from each hit, and looks back for the next. */
function leapThrough(streak: Streak, tape: Int32Array, first: number, marks: Int32Array): void {
  const { bit } = streak;
  const isHit = (at: number): boolean => ((marks[tape[at] ?? 0] ?? 0) & bit) !== 0;
  let last = 0;
  while (!isHit(last)) last++;
  endStreak(streak, first + last, 1);
  let longest = Math.min(streak.longest, tape.length) | 0;
  for (let end = tape.length - 1; last < end; ) {
    const leap = Math.min(last + longest + 1, end);
    let hit = leap;
    while (!isHit(hit)) hit--;
    if (hit === last) {
      for (hit = leap + 1; hit <= end && !isHit(hit); ) hit++;
      if (hit > end) break;
      longest = hit - last - 1;
    }
    last = hit;
  }
  streak.longest = Math.max(streak.longest, longest);
  streak.last = first + last;
}

/** The longest runs of one player's rolls without each event, and without each resource. */
export class Streaks {
  private readonly events: Streak[];
  private readonly resources = new Map<string, Streak>();
  /** By id. */
  private marks = new Int32Array(1 << 8);
  private playerStart = 0;
  private longestPlayer = 0;

  constructor(eventCount: number) {
    this.events = Array.from({ length: eventCount }, () => newStreak(-1, 0));
  }

  /** The streaks that a roll like this one ends. */
  endedBy({ events, pays }: Summary): Streak[] {
    const ended = events.flatMap((event) => this.events[event] ?? []);
    for (const { resource, reward, payout } of pays) {
      if (reward + payout === 0) continue;
      ended.push(entryOf(this.resources, resource, () => newStreak(this.playerStart - 1, this.longestPlayer)));
    }
    return ended;
  }

  /** Follows rolls from number `first` on. `seen` are those whose ids are on the tape, and their streaks' `hits` are set. */
  read(tape: Int32Array, first: number, seen: readonly Ender[], byId: readonly (Ender | undefined)[]): void {
    if (this.marks.length < byId.length) this.marks = new Int32Array(2 * byId.length);
    const { marks } = this;
    const common: Streak[] = [];
    let hasRare = false;
    for (const { id, ends } of seen) {
      marks[id] = 0;
      for (const streak of ends) {
        if (streak.hits === tape.length) {
          endStreak(streak, first, 1);
          streak.last = first + tape.length - 1;
          streak.bit = EVERY;
        } else if (streak.hits >= COMMON_HITS && common.length < 29) streak.bit = 1 << (common.push(streak) - 1);
        else if (streak.hits > 0) streak.bit = 0;
        streak.hits = 0;
        marks[id] |= streak.bit || RARE;
        hasRare ||= streak.bit === 0;
      }
    }
    for (const streak of common) leapThrough(streak, tape, first, marks);
    for (let at = 0; hasRare && at < tape.length; at++) {
      const id = tape[at] ?? 0;
      if ((marks[id] ?? 0) < RARE) continue;
      for (const streak of byId[id]?.ends ?? []) if (streak.bit === 0) endStreak(streak, first + at, 1);
    }
  }

  /** The player stops before roll `end`, where the next one starts. */
  endPlayer(end: number): void {
    for (const streak of this.events) endStreak(streak, end - 1, 0);
    for (const streak of this.resources.values()) endStreak(streak, end - 1, 0);
    this.longestPlayer = Math.max(this.longestPlayer, end - this.playerStart);
    this.playerStart = end;
  }

  /** Hands the chunk's streaks over, and starts afresh. */
  endChunk(totals: Totals): void {
    totals.longestPlayer = this.longestPlayer;
    for (const { longest } of this.events) totals.longestDry.push(longest);
    for (const [name, resource] of totals.resources) resource.longestDry = this.resources.get(name)?.longest ?? 0;
    for (const streak of [...this.events, ...this.resources.values()]) {
      streak.last = -1;
      streak.longest = 0;
    }
    this.playerStart = 0;
    this.longestPlayer = 0;
  }
}
