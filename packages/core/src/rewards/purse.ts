import { fail } from "../roll-error";
import { payable } from "./whole";

/** Whole amounts by resource. */
export type Rewards = Record<string, number>;

export interface PurseLine {
  resource: string;
  /** The first place that added to it. */
  path: string;
  /** The sum of what was added. */
  base: number;
  /** Set by `settle`. */
  paid: number;
}

function refuseBoost({ resource, path }: PurseLine, boost: number): never {
  fail("bad-amount", path, `${resource} cannot be paid: 1 plus the added multipliers comes to ${boost}, below 0.`);
}

/** What a roll has granted so far. It is emptied and used again, so only its first `size` lines count. */
export class Purse {
  size = 0;
  readonly lines: PurseLine[] = [];

  add(resource: string, amount: number, path: string): void {
    for (let index = 0; index < this.size; index++) {
      const line = this.lines[index];
      if (line?.resource !== resource) continue;
      line.base += amount;
      return;
    }
    this.lines[this.size++] = { resource, path, base: amount, paid: 0 };
  }

  /** Applies both multipliers, and says whether anything is paid. */
  settle(multiplier: number, boost: number): boolean {
    let pays = false;
    for (let index = 0; index < this.size; index++) {
      const line = this.lines[index];
      if (line === undefined) break;
      // Two negatives would make a payment.
      if (boost < 0 && line.base !== 0) refuseBoost(line, boost);
      line.paid = payable(line.base * multiplier * boost, line.resource, line.path);
      pays ||= line.paid > 0;
    }
    return pays;
  }

  rewards(): Rewards {
    const rewards: Rewards = {};
    for (let index = 0; index < this.size; index++) {
      const line = this.lines[index];
      if (line !== undefined) rewards[line.resource] = line.paid;
    }
    return rewards;
  }
}
