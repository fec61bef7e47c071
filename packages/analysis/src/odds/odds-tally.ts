import type { Failure } from "@dice/core/runtime";
import { showCount, tooLarge } from "../analysis-error";
import { MAX_AMOUNTS } from "../limits";
import { byEvent, firstEvent, NO_MATCH_EVENT } from "../model/events";
import type { Example } from "../model/example";
import type { Trial } from "../model/trial";
import type { Chance, Means, Odds, ResourceOdds } from "./figures";
import { add, divide, type Fraction, formatFraction, toNumber, ZERO } from "./fraction";

/** A sum of chances or of weighted amounts. Where the odds are exact it is a fraction, and otherwise a double. */
class Sum {
  private approximate = 0;
  constructor(public exact: Fraction | undefined) {}

  add(probability: number, exact: Fraction | undefined, times: number = 1): void {
    this.approximate += probability * times;
    this.exact =
      this.exact && exact && add(this.exact, times === 1 ? exact : { n: exact.n * BigInt(times), d: exact.d });
  }

  get value(): number {
    return this.exact ? toNumber(this.exact) : this.approximate;
  }

  get written(): { exact?: string } {
    return this.exact ? { exact: formatFraction(this.exact) } : {};
  }

  get chance(): Chance {
    return { probability: Math.min(this.value, 1), ...this.written };
  }
}

interface Resource {
  readonly mean: Sum;
  readonly hits: Sum;
  readonly byAmount: Map<number, Sum>;
}

/** A distribution may have a million entries, so they keep their fractions only while those are short. */
const LONGEST_LISTED_DENOMINATOR = 1n << 1024n;

/** Adds up the rolls that a trial plays, each with its chance. */
export class OddsTally {
  private readonly events: Sum[];
  private readonly resources = new Map<string, Resource>();
  private readonly cost: Sum;
  private readonly shares: Map<string, number>[] = [];
  private readonly errors = new Map<string, { failure: Failure; example: Example; sum: Sum }>();
  private amounts = 0;

  constructor(
    private readonly trial: Trial,
    private readonly isExact: boolean,
  ) {
    this.events = Array.from({ length: firstEvent(trial.names) }, () => this.newSum());
    this.cost = this.newSum();
    if (trial.program.cost) this.resource(trial.program.cost.resource);
  }

  /** Lists the failure of the trial's last roll, if it had one, and gives the sum of its chances. */
  noteFailure(example: () => Example): Sum | undefined {
    const { failure } = this.trial;
    if (!failure) return undefined;
    const key = `${failure.code} ${failure.path}`;
    const error = this.errors.get(key) ?? { failure, example: example(), sum: this.newSum() };
    this.errors.set(key, error);
    return error.sum;
  }

  add(probability: number, exact: Fraction | undefined, example: () => Example): void {
    const footprint = this.trial.footprint();
    for (const event of footprint.events) this.events[event]?.add(probability, exact);
    this.noteFailure(example)?.add(probability, exact);
    this.cost.add(probability, exact, footprint.cost);
    for (const { resource, reward, payout } of footprint.pays) {
      const { mean, hits, byAmount } = this.resource(resource);
      const amount = reward + payout;
      if (amount === 0) continue;
      mean.add(probability, exact, reward);
      if (payout > 0) mean.add(probability, exact, payout);
      hits.add(probability, exact);
      const entry = byAmount.get(amount) ?? this.newEntry(byAmount, amount);
      entry.add(probability, exact && exact.d < LONGEST_LISTED_DENOMINATOR ? exact : undefined);
    }
    for (const { event, resource, amount } of this.trial.shares(footprint)) {
      const means = this.shares[event] ?? new Map<string, number>();
      this.shares[event] = means.set(resource, (means.get(resource) ?? 0) + probability * amount);
    }
  }

  figures(): Omit<Odds, "combinations" | "states"> {
    const { names, program } = this.trial;
    const meansOf = (event: number): Means => Object.fromEntries(this.shares[event] ?? []);
    const { rules, modes } = byEvent(names, meansOf);
    return {
      ...byEvent(names, (event) => (this.events[event] ?? this.newSum()).chance),
      rewards: Object.fromEntries(Array.from(this.resources, ([name, resource]) => [name, oddsOfResource(resource)])),
      rtp: program.cost && this.cost.value > 0 ? ratio(this.resource(program.cost.resource).mean, this.cost) : null,
      cost: program.cost ? { resource: program.cost.resource, mean: this.cost.value } : null,
      contributions: { rules, modes, noMatch: meansOf(NO_MATCH_EVENT) },
      errors: Array.from(this.errors.values(), ({ failure, sum, example }) => ({ ...failure, ...sum.chance, example })),
    };
  }

  private newSum(): Sum {
    return new Sum(this.isExact ? ZERO : undefined);
  }

  private newEntry(byAmount: Map<number, Sum>, amount: number): Sum {
    if (++this.amounts > MAX_AMOUNTS)
      tooLarge(`the rolls pay over ${showCount(MAX_AMOUNTS)} different amounts`, MAX_AMOUNTS);
    const entry = this.newSum();
    byAmount.set(amount, entry);
    return entry;
  }

  private resource(name: string): Resource {
    let resource = this.resources.get(name);
    if (!resource) {
      resource = { mean: this.newSum(), hits: this.newSum(), byAmount: new Map() };
      this.resources.set(name, resource);
    }
    return resource;
  }
}

function ratio(paid: Sum, cost: Sum): NonNullable<Odds["rtp"]> {
  if (!paid.exact || !cost.exact) return { value: paid.value / cost.value };
  const exact = divide(paid.exact, cost.exact);
  return { value: toNumber(exact), exact: formatFraction(exact) };
}

/** Below this, what is left of 1 after a sum of doubles is their rounding. */
const ROUNDING = 1e-11;

function oddsOfResource({ mean, hits, byAmount }: Resource): ResourceOdds {
  const misses = new Sum(hits.exact && ZERO);
  misses.add(1 - hits.value, hits.exact && { n: hits.exact.d - hits.exact.n, d: hits.exact.d });
  const distribution = Array.from(byAmount, ([amount, sum]) => ({ amount, ...sum.chance })).sort(
    (a, b) => a.amount - b.amount,
  );
  if (misses.value > (hits.exact ? 0 : ROUNDING)) distribution.unshift({ amount: 0, ...misses.chance });
  // Measured from the least amount, so that a small spread of huge amounts is not lost.
  const least = distribution[0]?.amount ?? 0;
  const centre = distribution.reduce((sum, { amount, probability }) => sum + probability * (amount - least), 0);
  const variance = distribution.reduce(
    (sum, { amount, probability }) => sum + probability * (amount - least - centre) ** 2,
    0,
  );
  const max = distribution[distribution.length - 1]?.amount ?? 0;
  return {
    mean: mean.value,
    ...mean.written,
    stdDev: Math.sqrt(variance),
    hitRate: hits.chance.probability,
    max,
    distribution,
  };
}
