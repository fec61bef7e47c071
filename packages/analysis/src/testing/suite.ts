import type { GameState } from "@dice/core";
import { ConfigError, checkJson, createKit, validate } from "@dice/formula";
import * as z from "zod";
import { PLAYS } from "../mdp/play";

const { object, openObject, record, choice } = createKit({});

const name = z.string().min(1);
const key = z.union([name, z.int().transform(String)]);
const faceList = z.array(z.union([name, z.int()]));
const amounts = record(z.number());
/** `used(3)` or `used(3, 2)`, as a config writes an entry or a seat's value, by the name that results give it: `used_3_2`. */
function counterName(written: string): string {
  return written.replace(/\( *(\d+) *(?:, *(\d+) *)?\)$/, (_, index, seat) => `_${index}${seat ? `_${seat}` : ""}`);
}

const counterValues = amounts
  .refine(
    (values) => new Set(Object.keys(values).map(counterName)).size === Object.keys(values).length,
    "One counter is here twice: used(3) and used_3 are two ways to write it.",
  )
  .transform((values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [counterName(name), value])));
/** A field that is null is dropped as absent, so "nothing" is written `false`. */
const orNone = <Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | false>> =>
  z.union([z.literal(false), schema]).optional();

const request = object({
  diceSetId: name.optional(),
  multiplier: z.number().optional(),
  seats: z.number().optional(),
  triggerSource: name.optional(),
  isTutorial: z.boolean().optional(),
  playerLevel: z.number().optional(),
  now: z.number().optional(),
  inputs: amounts.optional(),
  runtimeTags: z.record(z.string(), z.unknown()).optional(),
  rollSessionId: name.optional(),
});

const expectation = object({
  outcome: choice(["reward", "mode", "choice", "none", "error"]).optional(),
  faces: z.array(key).optional(),
  rule: orNone(name),
  rules: z.array(name).optional(),
  phases: z.array(name).optional(),
  options: z.array(name).optional(),
  picks: record(z.array(z.union([z.int(), record(z.int())]))).optional(),
  rewards: amounts.optional(),
  cost: z.union([z.number(), amounts]).optional(),
  seat: z.int().optional(),
  scores: z.array(z.number()).optional(),
  winners: z.array(z.int()).optional(),
  seatRewards: z.array(amounts).optional(),
  popups: z.array(name).optional(),
  result: orNone(key),
  slots: z.int().optional(),
  mode: orNone(name),
  payout: amounts.optional(),
  fallback: orNone(choice(["default_result", "default_mode", "normal_reward"])),
  counters: counterValues.optional(),
  left: amounts.optional(),
  error: name.optional(),
  trace: z.record(z.string(), z.unknown()).optional(),
}).refine(
  ({ counters, picks, left, trace, ...fields }) =>
    Object.keys({ ...counters, ...picks, ...left, ...trace, ...fields }).length > 0,
  "A case must expect something.",
);

const waitingRound = object({
  phaseId: name,
  faces: faceList.optional(),
  diceSetId: name.optional(),
  held: z.array(z.int()).optional(),
  boost: z.number().optional(),
  seat: z.int().optional(),
  counters: counterValues.optional(),
  drawn: record(amounts).optional(),
  request: request.optional(),
  rollSessionId: name.optional(),
});

const rollCase = object({
  name: z.union([name, z.number().transform(String)]).optional(),
  faces: z.array(key).optional(),
  throws: z.array(faceList).optional(),
  choices: z
    .array(
      z.union([
        name,
        object({
          choiceId: name,
          dice: z.array(z.int()).optional(),
          pick: record(z.number()).optional(),
          seat: z.int().optional(),
        }),
      ]),
    )
    .optional(),
  draws: z.array(z.int().min(0)).optional(),
  request: request.optional(),
  state: openObject({
    counters: counterValues.optional(),
    stakes: record(amounts).optional(),
    drawn: record(amounts).optional(),
    collected: record(faceList).optional(),
    pendingMode: z.custom<GameState["pendingMode"]>().optional(),
    round: waitingRound.optional(),
  }).optional(),
  expect: expectation,
});

/** A number, a fraction such as "1/36", or a percentage such as "92%". */
const figureValue = z.union([
  z.number(),
  z.string().regex(/^\s*\d+(\.\d+)?\s*(%|\/\s*0*[1-9]\d*)?\s*$/, 'Expected a number, such as 0.95, "95%" or "1/36".'),
]);

const oddsCase = object({
  name: name.optional(),
  figure: name,
  min: figureValue.optional(),
  max: figureValue.optional(),
  equals: figureValue.optional(),
  request: request.optional(),
  secondsPerRoll: z.number().optional(),
  play: z.union([z.enum(PLAYS), z.array(z.enum(PLAYS)).min(1)]).optional(),
  maximize: z.string().optional(),
}).refine(({ min, max, equals }) => (min ?? max ?? equals) !== undefined, "A bound needs min, max or equals.");

const suite = object({
  $schema: z.string().optional(),
  game: name.optional(),
  request: request.optional(),
  cases: z.array(rollCase).default([]),
  odds: z.array(oddsCase).default([]),
}).refine(({ cases, odds }) => cases.length + odds.length > 0, 'There are no tests: add "cases" or "odds".');

/** One round, and the fields that it must have. */
export type RollCase = z.output<typeof rollCase>;

/** A bound on one figure of the exact odds. */
export type OddsCase = z.output<typeof oddsCase>;

/** The tests of one case file. `game` is the config's path, from the file's folder; `request` is every test's default. */
export type Suite = z.output<typeof suite>;

function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const unfit = checkJson(input);
  const { value, problems } = unfit.length > 0 ? { value: undefined, problems: unfit } : validate(schema, input);
  if (value === undefined) throw new ConfigError(problems);
  return value;
}

/** Checks the contents of a case file. Throws a `ConfigError` with every problem. */
export function parseSuite(input: unknown): Suite {
  return parse(suite, input);
}

export function parseRollCase(input: unknown): RollCase {
  return parse(rollCase, input);
}

export function parseOddsCase(input: unknown): OddsCase {
  return parse(oddsCase, input);
}
