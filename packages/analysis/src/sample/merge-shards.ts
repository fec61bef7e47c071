import type { RollRequest } from "@dice/core/runtime";
import { isRecord, type Problem, sortedJson, validate } from "@dice/formula";
import * as z from "zod";
import { AnalysisError, showCount } from "../basics/analysis-error";
import { NAMED_PLAYS } from "../mdp/play";
import { ERROR_EVENT, OUTCOMES } from "../model/events";
import { estimatesOf, type Simulation } from "./estimates";
import { type Job, rollsOf } from "./job";
import { SHARD_FORMAT_VERSION } from "./shard-record";
import { addTotals, emptyResource, emptyTotals, type ResourceTotals, type Totals } from "./totals";

const count = z.int().min(0);
const positive = z.int().min(1);
const large = z
  .string()
  .regex(/^\d{1,100}$/, "Expected digits.")
  .transform(BigInt);
const sums = z.object({ total: large, squares: large, bySize: large });

function pairs<Key, Value>(key: z.ZodType<Key>, value: z.ZodType<Value>): z.ZodType<Map<Key, Value>, unknown> {
  return z.array(z.tuple([key, value])).transform((entries) => new Map(entries));
}

const resource = z.object({
  paid: sums,
  rollSquares: large,
  byCost: large,
  hits: count,
  max: z.number(),
  longestDry: count,
  histogram: pairs(z.number().refine(Number.isInteger, "Expected a whole number."), count),
  coarse: z.boolean(),
});

const seatTotals = z.object({
  wins: large,
  winSquares: large,
  paid: large,
  paidSquares: large,
  spent: large,
  spentSquares: large,
  paidBySpent: large,
});

const storedTotals = z.object({
  batches: count,
  rolls: sums,
  cost: sums,
  spent: pairs(z.string(), large).prefault([]),
  valued: resource.default(() => emptyResource(0)),
  events: pairs(count, sums),
  repeats: pairs(count, large).prefault([]),
  steps: large.optional(),
  waits: pairs(count, count).prefault([]),
  longestDry: z.array(count),
  longestPlayer: count,
  resources: pairs(z.string(), resource),
  errors: pairs(
    z.string(),
    z.object({ failure: z.object({ code: z.string(), path: z.string(), message: z.string() }), count }),
  ),
  seats: pairs(positive, seatTotals).prefault([]),
});

/** A shard from before there were rounds has a step for each roll that did not fail, and lacks what has a default here. */
const totals: z.ZodType<Totals> = storedTotals.transform(({ steps, ...rest }) => ({
  ...rest,
  steps: steps ?? rest.rolls.total - (rest.events.get(ERROR_EVENT)?.total ?? 0n),
}));

const texts = z.array(z.string());
const optionalText = z.string().nullable().default(null);

const playName = z.enum([...NAMED_PLAYS, "policy", "mixed"]);

const job: z.ZodType<Job> = z.object({
  configHash: z.string(),
  rolls: positive,
  seed: z.string(),
  rollsPerPlayer: positive,
  request: z.custom<RollRequest>(isRecord, "Expected an object."),
  secondsPerRoll: z.number().nullable(),
  play: playName.default("best"),
  seats: z.array(playName).nullable().default(null),
  maximize: optionalText,
  policy: optionalText,
  wait: optionalText,
  linked: z.boolean(),
  costResource: z.string().nullable(),
  worth: z.record(z.string(), z.number().min(0)).nullable().default(null),
  names: z.object({
    outcomes: texts,
    fallbacks: texts,
    rules: texts,
    results: texts,
    modes: texts,
    choices: texts.default([]),
  }),
});

const shardSchema = z.object({
  shard: z.object({ formatVersion: z.literal(SHARD_FORMAT_VERSION), index: positive, count: positive, job, totals }),
});

type Parsed = z.output<typeof shardSchema>["shard"] & { readonly name: string };

/** A shard from before a game could cost several resources spent all that it did in the cost's. */
function withSpent(shard: Parsed): Parsed {
  const { job, totals } = shard;
  if (totals.spent.size === 0 && totals.cost.total > 0n) totals.spent.set(job.costResource ?? "", totals.cost.total);
  return shard;
}

function refuse(problems: readonly string[]): never {
  throw new AnalysisError("bad-shards", problems.join(" "));
}

function whyUnreadable(problem: Problem | undefined): string {
  if (!problem || problem.path === "" || problem.path === "shard")
    return "is not the output of a simulation with --shard.";
  if (problem.path === "shard.formatVersion")
    return `is in a format that this release does not read; it reads version ${SHARD_FORMAT_VERSION}. ${problem.message}`;
  return `is damaged at ${problem.path}: ${problem.message}`;
}

/** Sums that must agree with each other, and that an edit or a bad copy would set apart. */
function addsUp({ job, totals: { rolls, events, resources, seats, waits } }: Parsed): boolean {
  const ended = OUTCOMES.reduce((sum, _, event) => sum + (events.get(event)?.total ?? 0n), 0n);
  const isSound = ({ hits, histogram, coarse, paid }: ResourceTotals): boolean => {
    const entries = Array.from(histogram);
    const listed = entries.reduce((sum, [amount, times]) => sum + BigInt(amount) * BigInt(times), 0n);
    const isExact = !coarse && entries.every(([amount]) => Number.isSafeInteger(amount));
    return hits === entries.reduce((sum, [, times]) => sum + times, 0) && (!isExact || listed === paid.total);
  };
  // These have defaults, for older shards, so one that has lost them would count as no wins and no waits.
  const hasPlayed = rolls.total > (events.get(ERROR_EVENT)?.total ?? 0n);
  if (hasPlayed && (seats.size !== (job.seats?.length ?? 0) || (job.wait !== null && waits.size === 0))) return false;
  return ended === rolls.total && Array.from(resources.values()).every(isSound);
}

function mismatches(shard: Parsed, first: Parsed): string[] {
  const own = new Map(Object.entries({ ...shard.job, shards: shard.count }));
  const differing = Object.entries({ ...first.job, shards: first.count }).find(
    ([field, value]) => sortedJson(value) !== sortedJson(own.get(field)),
  );
  if (!differing) return [];
  const [field, value] = differing;
  return [
    `${shard.name} is from another job: its ${field} is ${sortedJson(own.get(field))}, and that of ${first.name} is ${sortedJson(value)}.`,
  ];
}

function gaps(shards: readonly Parsed[], total: number): string[] {
  const problems: string[] = [];
  const seen = new Map<number, string>();
  for (const shard of shards) {
    const [played, due] = [Number(shard.totals.rolls.total), rollsOf(shard.job, shard)];
    const label = `${shard.index}/${total}`;
    if (shard.index > total) problems.push(`${shard.name} is damaged: there is no shard ${label}.`);
    else if (!addsUp(shard)) problems.push(`${shard.name} is damaged: its counts do not add up.`);
    else if (seen.has(shard.index))
      problems.push(`Shard ${label} is repeated, in ${seen.get(shard.index)} and ${shard.name}.`);
    else if (played !== due)
      problems.push(
        `${shard.name} is partial: it has ${showCount(played)} of ${showCount(due)} rolls. Run shard ${label} again.`,
      );
    seen.set(shard.index, shard.name);
  }
  const missing: string[] = [];
  for (let index = 1; index <= total && missing.length < 20; index++)
    if (!seen.has(index)) missing.push(`${index}/${total}`);
  const more = total - seen.size > missing.length ? ` and ${showCount(total - seen.size - missing.length)} more` : "";
  return missing.length > 0 ? [...problems, `Missing shards: ${missing.join(", ")}${more}.`] : problems;
}

/**
 * Joins all the shards of one job, in any order, into the result that running it whole gives.
 * Throws an `AnalysisError` that lists every missing, repeated, partial or mismatched one, calling them by `names`.
 */
export function mergeShards(simulations: readonly unknown[], names: readonly string[] = []): Simulation {
  const unreadable: string[] = [];
  const shards = simulations.flatMap((simulation, place): Parsed[] => {
    const name = names[place] ?? `Input ${place + 1}`;
    const { value, problems } = validate(shardSchema, simulation);
    if (value) return [withSpent({ ...value.shard, name })];
    const [problem] = problems;
    unreadable.push(`${name} ${whyUnreadable(problem)}`);
    return [];
  });
  const [first] = shards;
  if (unreadable.length > 0 || !first) refuse(unreadable.length > 0 ? unreadable : ["There are no shards to merge."]);
  const foreign = shards.flatMap((shard) => mismatches(shard, first));
  const problems = foreign.length > 0 ? foreign : gaps(shards, first.count);
  if (problems.length > 0) refuse(problems);
  return estimatesOf(
    first.job,
    shards.reduce((sum, shard) => addTotals(sum, shard.totals), emptyTotals()),
    false,
  );
}
