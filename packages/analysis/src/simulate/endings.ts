import type { Footprint } from "../model/trial";
import type { Streak, Streaks } from "./streaks";

/** One way for a roll to come out, whatever state and dice it came from. */
export interface Ending {
  /** Its place in `kept`, or −1. */
  readonly number: number;
  readonly footprint: Footprint;
  /** The dry streaks that it ends. */
  readonly ends: readonly Streak[];
  /** How often it has come up since it was last counted. */
  count: number;
}

const MAX_KEPT = 50_000;

/** Gives equal footprints one ending, so that they are counted together. */
export class Endings {
  readonly kept: Ending[] = [];
  private readonly byKey = new Map<string, Ending>();

  constructor(private readonly streaks: Streaks) {}

  /** Once there is no room, a footprint that is new gets an ending that is not kept. */
  of(footprint: Footprint): Ending {
    const key = keyOf(footprint);
    const known = this.byKey.get(key);
    if (known) return known;
    const number = this.kept.length < MAX_KEPT ? this.kept.length : -1;
    const ending = { number, footprint, ends: this.streaks.endedBy(footprint), count: 0 };
    if (number >= 0) {
      this.kept.push(ending);
      this.byKey.set(key, ending);
    }
    return ending;
  }
}

function keyOf({ events, pays, cost, failure }: Footprint): string {
  let key = failure ? JSON.stringify(failure) : String(cost);
  for (const event of events) key += `,${event}`;
  for (const { resource, reward, payout } of pays) key += ` ${reward} ${payout} ${resource.length} ${resource}`;
  return key;
}
