import type { Summary } from "./rounds";
import type { Streak, Streaks } from "./streaks";

/** One way for a round to come out, whatever state and dice it came from. */
export interface Ending {
  readonly summary: Summary;
  /** The dry streaks that it ends. */
  readonly ends: readonly Streak[];
  /** How often it has come up since it was last counted. */
  count: number;
}

const MAX_KEPT = 50_000;

/** Gives equal summaries one ending, so that they are counted together. */
export class Endings {
  private readonly byKey = new Map<string, Ending>();

  constructor(private readonly streaks: Streaks) {}

  /** Once there is no room, a summary that is new gets an ending that is not kept. */
  of(summary: Summary): Ending {
    const key = keyOf(summary);
    const known = this.byKey.get(key);
    if (known) return known;
    const ending = { summary, ends: this.streaks.endedBy(summary), count: 0 };
    if (this.byKey.size < MAX_KEPT) this.byKey.set(key, ending);
    return ending;
  }
}

function keyOf({ events, repeats, pays, cost, steps, failure }: Summary): string {
  let key = `${failure ? JSON.stringify(failure) : ""} ${cost} ${steps} ${repeats} `;
  for (const event of events) key += `,${event}`;
  for (const { resource, reward, payout } of pays) key += ` ${reward} ${payout} ${resource.length} ${resource}`;
  return key;
}
