import type { Summary } from "./rounds";
import { entryOf, type Totals } from "./totals";

/** One event's, or one resource's, dry streak. Rolls are numbered through a whole chunk. */
export interface Streak {
  /** The roll that last had it, or the one before the player's first. */
  last: number;
  longest: number;
}

/** The longest runs of one player's rolls without each event, and without each resource. */
export class Streaks {
  private readonly events: Streak[];
  private readonly resources = new Map<string, Streak>();
  private playerStart = 0;
  private longestPlayer = 0;

  constructor(eventCount: number) {
    this.events = Array.from({ length: eventCount }, () => ({ last: -1, longest: 0 }));
  }

  /** The streaks that a roll like this one ends. */
  endedBy({ events, pays }: Summary): Streak[] {
    const ended = events.flatMap((event) => this.events[event] ?? []);
    for (const { resource, reward, payout } of pays) {
      if (reward + payout === 0) continue;
      ended.push(
        entryOf(this.resources, resource, () => ({ last: this.playerStart - 1, longest: this.longestPlayer })),
      );
    }
    return ended;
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

/** Ends a streak at roll number `roll`, which is itself a hit if `hits` is 1. */
export function endStreak(streak: Streak, roll: number, hits: 0 | 1): void {
  const dry = roll - streak.last - hits;
  if (dry > streak.longest) streak.longest = dry;
  streak.last = roll;
}
