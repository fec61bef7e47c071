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
