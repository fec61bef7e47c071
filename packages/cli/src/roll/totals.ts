import type { RollRecord } from "@dice/files";
import { counted, paint } from "../frame";
import { amounts } from "./amounts";

/** Sums are BigInts: each roll may pay up to 2^53 − 1. */
function add(sums: Map<string, bigint>, resource: string, amount: number): void {
  sums.set(resource, (sums.get(resource) ?? 0n) + BigInt(amount));
}

/** What a run of rolls cost and paid. */
export class Totals {
  rolls = 0;
  private modes = 0;
  private readonly cost = new Map<string, bigint>();
  private readonly paid = new Map<string, bigint>();

  count({ error, cost, rewards, mode, resumed }: RollRecord): void {
    if (error) return;
    this.rolls++;
    if (mode) this.modes++;
    if (cost) add(this.cost, cost.resource, cost.amount);
    for (const purse of [resumed?.payout, rewards, mode?.payout]) {
      for (const [resource, amount] of Object.entries(purse ?? {})) add(this.paid, resource, amount);
    }
  }

  toString(): string {
    const cost = this.cost.size > 0 ? `cost ${amounts(this.cost)}, ` : "";
    return `${paint.bold(counted(this.rolls, "roll"))} ${cost}started ${counted(this.modes, "mode")} and paid ${paint.green(amounts(this.paid))}.`;
  }
}
