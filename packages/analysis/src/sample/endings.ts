import type { Batch } from "./batch";
import type { Rounds, Summary } from "./rounds";
import type { Streak, Streaks } from "./streaks";
import { ENDS_ROUND, type Tape } from "./tape";

/** One way for a round to come out, whatever state and dice it came from. */
interface Ending {
  readonly id: number;
  readonly summary: Summary;
  /** The dry streaks that it ends. */
  readonly ends: readonly Streak[];
  /** How often it has come up since it was last added to a batch. */
  count: number;
}

/** Counts the rounds and the steps on tapes, so that all that are alike are added to a batch together. */
export class Endings {
  /** By the number of their summaries. */
  private readonly byId: (Ending | undefined)[] = [];
  /** Those whose `count` is above 0. */
  private uncounted: Ending[] = [];

  constructor(
    private readonly rounds: Rounds,
    private readonly streaks: Streaks,
  ) {}

  /** Notes one player's rounds, from number `first` on, and gives how many they are. */
  read(tape: Tape, first: number, batch: Batch): number {
    const { rounds, byId } = this;
    const seen: Ending[] = [];
    rounds.read(tape, (entry, id, times) => {
      for (const label of tape.labelsOf(entry)) batch.addSteps(label, times);
      if ((entry & ENDS_ROUND) === 0) return;
      while (byId.length <= id) byId.push(undefined);
      const summary = rounds.summaryOf(id);
      const ending = byId[id] ?? { id, summary, ends: this.streaks.endedBy(summary), count: 0 };
      byId[id] = ending;
      seen.push(ending);
      for (const streak of ending.ends) streak.hits += times;
      if (id >= rounds.kept) batch.add(summary, times);
      else {
        if (ending.count === 0) this.uncounted.push(ending);
        ending.count += times;
      }
    });
    const ids = rounds.numbers.view();
    this.streaks.read(ids, first, seen, byId);
    byId.length = Math.min(byId.length, rounds.kept);
    return ids.length;
  }

  /** Adds the rest of what has been read to its batch. */
  addTo(batch: Batch): void {
    for (const ending of this.uncounted) {
      batch.add(ending.summary, ending.count);
      ending.count = 0;
    }
    this.uncounted = [];
  }
}
