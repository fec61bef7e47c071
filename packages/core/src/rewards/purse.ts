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

  /** Where each line after the first stands. Most rolls pay one resource, and never touch it. */
  private readonly places = new Map<string, number>();

  private lineOf(resource: string): PurseLine | undefined {
    const place = this.size <= 1 || this.lines[0]?.resource === resource ? 0 : (this.places.get(resource) ?? 0);
    const line = place < this.size ? this.lines[place] : undefined;
    return line?.resource === resource ? line : undefined;
  }

  add(resource: string, amount: number, path: string): void {
    const line = this.lineOf(resource);
    if (line !== undefined) {
      line.base += amount;
      return;
    }
    if (this.size === 1) this.places.clear();
    if (this.size > 0) this.places.set(resource, this.size);
    const spare = this.lines[this.size++];
    if (spare === undefined) this.lines.push({ resource, path, base: amount, paid: 0 });
    else {
      spare.resource = resource;
      spare.path = path;
      spare.base = amount;
    }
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
