import { MAX_SHOWN_BITS } from "../../basics/limits";
import { type Arithmetic, inFractions } from "../../math/arithmetic";
import { type Fraction, ONE, reduce, reducer, toNumber } from "../../math/fraction";
import type { InducedChain } from "../../mdp/induced-chain";
import { byEvent, firstEvent, NO_MATCH_EVENT, OUTCOMES } from "../../model/events";
import { costResourcesOf, valuationOf } from "../../model/valuation";
import { type Listing, listAmounts, meanSquare, mostPaid } from "./amounts";
import type { Chance, Exact, Means, Odds, ResourceOdds } from "./figures";
import { type Distribution, type Rounds, roundsFrom } from "./round-flow";
import { Tally } from "./tally";

/** A number, and its fraction if that is known. */
interface Figure {
  readonly value: number;
  readonly fraction: Fraction | undefined;
}

export type RoundFigures = Pick<
  Odds,
  | "outcomes"
  | "rules"
  | "results"
  | "modes"
  | "choices"
  | "fallbacks"
  | "steps"
  | "rewards"
  | "rtp"
  | "cost"
  | "spent"
  | "contributions"
> & {
  readonly failures: ReadonlyMap<string, Chance>;
};

const LONGEST_SHOWN = 1n << BigInt(MAX_SHOWN_BITS);

/** A denominator that is this long before it is reduced is not worth reducing for each of a million amounts. */
const LONGEST_LISTED = LONGEST_SHOWN * LONGEST_SHOWN;

/** Below this, what is left of 1 after a sum of doubles is their rounding. */
const ROUNDING = 1e-11;

function figureOf<Value>(arithmetic: Arithmetic<Value>, value: Value): Figure {
  return { value: arithmetic.toNumber(value), fraction: arithmetic.toFraction(value) };
}

function written({ fraction }: Figure, reduced = reduce): Exact {
  const { n, d } = fraction ? reduced(fraction) : { n: 0n, d: LONGEST_SHOWN };
  return d < LONGEST_SHOWN ? { exact: `${n}/${d}` } : {};
}

function chanceOf(figure: Figure, reduced = reduce): Chance {
  return { probability: Math.min(figure.value, 1), ...written(figure, reduced) };
}

function complementOf({ value, fraction }: Figure): Figure {
  const rest = fraction && { n: fraction.d - fraction.n, d: fraction.d };
  return { value: rest ? toNumber(rest) : 1 - value > ROUNDING ? 1 - value : 0, fraction: rest };
}

function listingOf<Value>(arithmetic: Arithmetic<Value>, { entries, unlisted }: Listing<Value>): Listing<Figure> {
  return { entries: entries.map(([amount, chance]) => [amount, figureOf(arithmetic, chance)]), unlisted };
}

/** Measured from the least amount, so that a small spread of huge amounts is not lost. */
function varianceOf(distribution: ResourceOdds["distribution"]): number {
  const least = distribution[0]?.amount ?? 0;
  const centre = distribution.reduce((sum, { amount, probability }) => sum + probability * (amount - least), 0);
  return distribution.reduce((sum, { amount, probability }) => sum + probability * (amount - least - centre) ** 2, 0);
}

/** The rounds in doubles, and in fractions if the graph has them. */
class Counting {
  readonly doubles: Rounds<number>;

  constructor(
    induced: InducedChain,
    readonly start: Distribution<number>,
  ) {
    this.doubles = roundsFrom(
      induced,
      start.map(([node]) => node),
    );
  }

  /** The work's result in fractions, unless there are none or they grow too long. */
  exactly<Result>(work: <Value>(rounds: Rounds<Value>, start: Distribution<Value>) => Result): Result {
    const { doubles, start } = this;
    const chances = doubles.graph.exact;
    const exact =
      chances &&
      inFractions(
        (arithmetic) => work({ ...doubles, arithmetic, chances, solvers: new Map() }, [[0, ONE]]),
        chances.length,
      );
    return exact ?? work(doubles, start);
  }
}

function resourceOdds<Value>(
  counting: Counting,
  tally: Tally<Value>,
  resource: string,
  isListed: boolean,
): ResourceOdds {
  const { arithmetic } = tally.rounds;
  const { doubles, start } = counting;
  const { mean: sum = arithmetic.zero, byAmount } = tally.resources.get(resource) ?? { byAmount: new Map() };
  const mean = figureOf(arithmetic, sum);
  const hits = tally.resources.has(resource) ? figureOf(arithmetic, tally.hitRate(resource)) : mean;
  let [listing, most]: [Listing<Figure>, number] = [{ entries: [], unlisted: 1 }, 0];
  if (byAmount) {
    const { entries } = listingOf(arithmetic, { entries: Array.from(byAmount).sort(([a], [b]) => a - b), unlisted: 0 });
    const misses = complementOf(hits);
    listing = { entries: misses.value > 0 ? [[0, misses], ...entries] : entries, unlisted: 0 };
    most = entries.at(-1)?.[0] ?? 0;
  } else {
    most = mostPaid(
      doubles,
      start.map(([node]) => node),
      resource,
    );
    if (isListed)
      listing = counting.exactly((rounds, distribution) =>
        listingOf(rounds.arithmetic, listAmounts(rounds, distribution, resource, Number.isFinite(most))),
      );
  }
  const reduced = reducer();
  const distribution = listing.entries.map(([amount, { value, fraction }]) => ({
    amount,
    ...chanceOf({ value, fraction: fraction && fraction.d < LONGEST_LISTED ? fraction : undefined }, reduced),
  }));
  const variance =
    listing.unlisted === 0 ? varianceOf(distribution) : meanSquare(doubles, start, resource) - mean.value ** 2;
  return {
    mean: mean.value,
    ...written(mean),
    stdDev: Math.sqrt(Math.max(0, variance)),
    hitRate: Math.min(hits.value, 1),
    max: Number.isFinite(most) && !doubles.endless?.has(resource) ? most : null,
    distribution,
    unlisted: listing.unlisted,
  };
}

function contributionsOf<Value>({ counts, rounds }: Tally<Value>): Odds["contributions"] {
  const { arithmetic, graph, explorer } = rounds;
  const byOwner: Map<string, number>[] = [];
  graph.labels.forEach(({ shares }, label) => {
    const count = shares.length > 0 ? arithmetic.toNumber(counts[label] ?? arithmetic.zero) : 0;
    for (const { event, resource, amount } of count > 0 ? shares : []) {
      const means = byOwner[event] ?? new Map<string, number>();
      byOwner[event] = means.set(resource, (means.get(resource) ?? 0) + count * amount);
    }
  });
  const meansOf = (event: number): Means => Object.fromEntries(byOwner[event] ?? []);
  const { rules, choices, modes } = byEvent(explorer.machine.names, meansOf);
  return { rules, choices, modes, noMatch: meansOf(NO_MATCH_EVENT) };
}

/** The figures of a round that begins at these openings, by their shares. With fractions, there is only position 0. */
export function roundFigures(
  induced: InducedChain,
  start: Distribution<number>,
  distributions: boolean = true,
): RoundFigures {
  const counting = new Counting(induced, start);
  const { game, machine } = induced.explorer;
  const { names, program } = machine;
  return counting.exactly((rounds, distribution): RoundFigures => {
    const { arithmetic } = rounds;
    const { zero } = arithmetic;
    const tally = new Tally(rounds, distribution, firstEvent(names));
    const outcomes = tally.outcomes();
    const figures = byEvent(names, (event) => ({
      ...chanceOf(figureOf(arithmetic, event < OUTCOMES.length ? zero : tally.chanceOf(event))),
      perRound: arithmetic.toNumber(tally.perRound[event] ?? zero),
    }));
    const price = program.cost?.resource;
    const resources = new Set([...(price === undefined ? [] : [price]), ...tally.resources.keys()]);
    const ratio = price === undefined ? undefined : tally.returnBy(valuationOf(game));
    const rtp = ratio === undefined ? undefined : figureOf(arithmetic, ratio);
    const spentIn = (resource: string): number => arithmetic.toNumber(tally.spent.get(resource) ?? zero);
    const steps = figureOf(arithmetic, tally.steps);
    return {
      ...figures,
      outcomes: Object.fromEntries(
        OUTCOMES.map((name, index) => [name, chanceOf(figureOf(arithmetic, outcomes[index] ?? zero))]),
      ),
      steps: { mean: steps.value, ...written(steps) },
      rewards: Object.fromEntries(
        Array.from(resources, (resource) => [resource, resourceOdds(counting, tally, resource, distributions)]),
      ),
      rtp: rtp ? { value: rtp.value, ...written(rtp) } : null,
      cost: price === undefined ? null : { resource: price, mean: spentIn(price) },
      spent: Object.fromEntries(costResourcesOf(game).map((resource) => [resource, spentIn(resource)])),
      contributions: contributionsOf(tally),
      failures: new Map(
        Array.from(induced.graph.failures.keys(), (key) => [
          key,
          chanceOf(figureOf(arithmetic, tally.failures.get(key) ?? zero)),
        ]),
      ),
    };
  });
}
