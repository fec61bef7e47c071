import { entryOf } from "../math/maps";
import type { TransitionLabel } from "../model/labels";
import { type Job, wholeWorthOf } from "./job";
import type { Summary } from "./rounds";
import { addSeatTotals, emptySeatTotals, seatTotalsOf } from "./seat-totals";
import {
  addBatch,
  addFailure,
  addToHistogram,
  emptySums,
  type ResourceTotals,
  resourceIn,
  type Totals,
} from "./totals";

/** Counts one batch of rolls into a simulation's totals. */
export class Batch {
  private rolls = 0;
  private cost = 0n;
  private readonly events = new Map<number, number>();
  private steps = 0;
  /** By event: how often it happened, where `events` has in how many rolls. */
  private readonly occurrences: number[] = [];
  private readonly paid = new Map<ResourceTotals, bigint>();
  private readonly worth: ReadonlyMap<string, bigint>;

  constructor(
    private readonly totals: Totals,
    private readonly job: Job,
  ) {
    this.worth = wholeWorthOf(job);
  }

  addSteps({ events, steps }: TransitionLabel, count: number): void {
    this.steps += steps * count;
    for (const event of events) this.occurrences[event] = (this.occurrences[event] ?? 0) + count;
  }

  /** Adds rolls that came out alike. Their steps are added by themselves. */
  add({ events, pays, spends, failure, seats }: Summary, count: number): void {
    const { totals, worth } = this;
    const times = BigInt(count);
    this.rolls += count;
    for (const { resource, amount } of spends) {
      totals.spent.set(resource, (totals.spent.get(resource) ?? 0n) + BigInt(amount) * times);
      this.cost += BigInt(amount) * times * (worth.get(resource) ?? 0n);
    }
    for (const event of events) this.events.set(event, (this.events.get(event) ?? 0) + count);
    if (failure) addFailure(totals, failure, count);
    seats.forEach((summary, seat) => {
      addSeatTotals(entryOf(totals.seats, seat + 1, emptySeatTotals), seatTotalsOf(summary, worth), times);
    });
    let valued = 0n;
    for (const { resource, reward, payout } of pays) {
      if (reward + payout === 0) continue;
      const amount = BigInt(reward) + BigInt(payout);
      this.pay(resourceIn(totals, resource), amount, count);
      if (this.job.worth) valued += amount * (worth.get(resource) ?? 0n);
    }
    if (valued > 0n) this.pay(totals.valued, valued, count);
  }

  close(): void {
    const { totals, cost } = this;
    const size = BigInt(this.rolls);
    totals.batches++;
    totals.steps += BigInt(this.steps);
    this.occurrences.forEach((times, event) => {
      const repeats = BigInt(times - (this.events.get(event) ?? 0));
      if (repeats > 0n) totals.repeats.set(event, (totals.repeats.get(event) ?? 0n) + repeats);
    });
    addBatch(totals.rolls, size, size);
    addBatch(totals.cost, cost, size);
    for (const [event, count] of this.events) addBatch(entryOf(totals.events, event, emptySums), BigInt(count), size);
    for (const [resource, paid] of this.paid) {
      addBatch(resource.paid, paid, size);
      resource.byCost += paid * cost;
    }
  }

  private pay(resource: ResourceTotals, amount: bigint, count: number): void {
    const sum = amount * BigInt(count);
    this.paid.set(resource, (this.paid.get(resource) ?? 0n) + sum);
    resource.rollSquares += amount * sum;
    resource.hits += count;
    resource.max = Math.max(resource.max, Number(amount));
    addToHistogram(resource, Number(amount), count);
  }
}
