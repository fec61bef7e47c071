import type { CheckOptions } from "@dice/analysis";
import { checkJson, isRecord, parsePath } from "@dice/formula";
import * as z from "zod";

// Each message goes after the name of its field, as in "key must be text of 1 to 200 characters".

/** Two ids of this length fit an entry of a PostgreSQL index, however they are escaped. */
export const MAX_ID_LENGTH = 200;

const MOST_RESOURCES = 1000;
const MOST_ROUNDS = 100;
const MOST_SEATS = 8;
const SMALL = 16 * 1024;
const MAX_STATE_SIZE = 4 * 1024 * 1024;
/** The last moment that a `Date` can hold. */
const LAST_MOMENT = 8.64e15;

export const text = z.string("must be text").min(1);
export const flag = z.boolean("must be true or false");
const id = z.string(`must be text of 1 to ${MAX_ID_LENGTH} characters`).min(1).max(MAX_ID_LENGTH);

export function whole(min: number, max?: number) {
  const error = `must be a whole number${max === undefined ? `, ${min} or more` : ` from ${min} to ${max}`}`;
  return max === undefined ? z.int(error).min(min) : z.int(error).min(min).max(max);
}

export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, "must be an object");
}

/** Looks at a value before `schema` walks it: zod would pass over a `__proto__` key, and knows nothing of size or depth. */
function json<Schema extends z.ZodType>(size: number, schema: Schema) {
  return z.preprocess((value: z.input<Schema>, context) => {
    const [problem] = checkJson(value, 0, size);
    if (problem?.code === "limit" && problem.path === "")
      context.addIssue({ code: "custom", message: `is larger than the limit of ${size / 1024} KiB`, continue: false });
    else if (problem) {
      const message = `is refused. ${problem.message.replace(/\.$/, "")}`;
      context.addIssue({ code: "custom", message, path: parsePath(problem.path) ?? [], continue: false });
    }
    return value;
  }, schema);
}

function byName<Value extends z.ZodType>(value: Value) {
  const error = `must be an object whose names have 1 to ${MAX_ID_LENGTH} characters`;
  return z.preprocess(
    (given: Readonly<Record<string, z.input<Value>>>, context) => {
      const refuse = (message: string): void => context.addIssue({ code: "custom", message, continue: false });
      if (!isRecord(given)) return given;
      if (Object.hasOwn(given, "__proto__")) refuse('cannot have the name "__proto__", which is reserved');
      if (Object.keys(given).length > MOST_RESOURCES) refuse(`may have ${MOST_RESOURCES} names at most`);
      return given;
    },
    z.record(id, value, error),
  );
}

const amounts = byName(z.int("must be a whole number within 2^53 − 1"));
const number = z.number("must be a number");
const anyObject = z.record(z.string(), z.unknown(), "must be an object");
const milliseconds = whole(0, LAST_MOMENT);
const moment = z.union(
  [milliseconds, z.iso.datetime({ offset: true, error: "must be a time with its zone, such as 2030-01-31T18:00:00Z" })],
  "must be milliseconds, or a time with its zone, such as 2030-01-31T18:00:00Z",
);

const request = fields({
  diceSetId: text.nullish().describe("Default: the first Normal set."),
  multiplier: whole(1).nullish().describe("The stake. It scales the cost and all that is paid."),
  triggerSource: text.nullish(),
  isTutorial: flag.nullish(),
  playerLevel: number.min(0, "must be 0 or more").nullish(),
  now: number.nullish().describe("Ignored: the host goes by its own clock."),
  inputs: z.record(z.string(), number.nullish(), "must be an object").nullish(),
  runtimeTags: anyObject.nullish().describe("Any JSON, for extensions and the trace."),
  rollSessionId: text.nullish(),
});

const key = id.describe("Any text that this player has not used for another call.");
const segment = id.optional().describe("The player's segment, for configs that were published to one.");
const player = { gameId: id, playerId: id };
const keyed = { ...player, key };
const trustedRequest = json(SMALL, request).optional().describe("Trusted: take only its multiplier from a client.");
const choice = {
  choiceId: text.max(SMALL, "must be text of at most 16 KiB"),
  dice: json(SMALL, z.array(whole(0), "must be a list").readonly().nullable())
    .optional()
    .describe("The places of the selected dice, from 0."),
  pick: json(SMALL, z.record(z.string(), number, "must be an object"))
    .optional()
    .describe("For a choice with pick: the value of each of its names."),
};
const matchKey = id.describe("Any text that no other autoMove or cancelMatch of this match has used.");
const turnSeen = whole(1).describe("The turn of the answer that showed the choice.");
const seating = z
  .array(id, `must be a list of up to ${MOST_SEATS} players' ids`)
  .max(MOST_SEATS)
  .superRefine((playerIds, context) => {
    const again = playerIds.findIndex((playerId, place) => playerIds.indexOf(playerId) < place);
    if (again >= 0) context.addIssue({ code: "custom", message: "is a player who already has a seat", path: [again] });
  });

/**
 * The argument of each call of the host's that takes data, by the call's name. Each is a strict zod object: `omit` or
 * `pick` gives the parts of an HTTP request, and `z.toJSONSchema(schema, { io: "input" })` describes them.
 */
export const callSchemas = {
  credit: fields({
    playerId: id,
    key,
    amounts: amounts.describe("Whole amounts by resource. A negative one is taken."),
    reason: id.optional().describe("Kept in the history."),
    allowDebt: flag.optional().describe("Lets it take a balance below 0, as a chargeback may."),
  }),
  roll: fields({
    ...keyed,
    request: trustedRequest,
    segment,
    times: whole(1, MOST_ROUNDS).optional().describe("Plays so many rounds as one purchase."),
    maxCost: amounts
      .optional()
      .describe("The price that the player saw, of all the rounds together. A higher one is refused."),
  }),
  choose: fields({
    ...keyed,
    ...choice,
    after: text
      .max(2 * MAX_ID_LENGTH + 20)
      .optional()
      .describe("The entryId of the answer that showed the choice."),
  }),
  complete: fields({ ...keyed, payout: amounts.optional().describe("Only for a mode with a maxPayout.") }),
  deliver: fields({ playerId: id, key }),
  answerOf: fields({ playerId: id, key: id }),
  standing: fields({
    ...player,
    segment,
    multiplier: whole(1).optional().describe("Picks the values of perStake counters."),
  }),
  position: fields({ ...player, segment }),
  endRound: fields(keyed),
  importState: fields({ ...keyed, state: json<z.ZodType<object, object>>(MAX_STATE_SIZE, anyObject), segment }),
  erase: fields({ playerId: id }),

  startMatch: fields({
    matchId: id.describe("Any text that no other match has. It is the call's key."),
    gameId: id,
    playerIds: seating.readonly().describe("By seat. The first begins."),
    request: trustedRequest,
    segment,
  }),
  move: fields({ matchId: id, playerId: id, key, after: turnSeen, ...choice }),
  autoMove: fields({ matchId: id, key: matchKey, after: turnSeen }),
  match: fields({ matchId: id }),
  replayMatch: fields({ matchId: id, after: whole(0).optional().describe("Only later turns are given. Default: 0.") }),
  cancelMatch: fields({ matchId: id, key: matchKey }),

  commitment: fields(player),
  rotateSeed: fields({ ...keyed, clientSeed: id }),
  exportRolls: fields({
    ...player,
    seeds: whole(1).optional().describe("Only so many of the last revealed seeds. Default: all."),
  }),
  retireSeeds: fields({ gameId: id.optional().describe("Default: every game that has been fair.") }),

  history: fields({
    playerId: id,
    before: text.optional().describe("An entryId: only older entries are given."),
    limit: whole(1, 1000).optional().describe("Default: 50."),
    gameId: id.optional(),
    until: milliseconds.optional().describe("Only entries from before this time."),
  }),
  feed: fields({
    after: text.optional().describe("The cursor of the page before. Default: the start of the ledger."),
    limit: whole(1, 10_000).optional().describe("Default: 1,000."),
  }),
  replay: fields({ entryId: text }),
  explain: fields({
    entryId: text,
    round: whole(0, MOST_ROUNDS - 1)
      .optional()
      .describe("Of a roll with times: which round, from 0."),
  }),

  publish: fields({
    gameId: id,
    config: z.unknown().describe("A config as written, or a built game."),
    from: moment.optional().describe("When it comes into force: milliseconds, or an ISO 8601 time."),
    until: moment.optional().describe("When it stops."),
    segment: id.optional().describe("Only calls with this segment meet it."),
    fair: flag.optional().describe("Draws come from seeds that players can check. Default: as the game is now."),
    drops: z.array(text, "must be a list").readonly().optional().describe("What it may cut of players' progress."),
    renames: byName(text).optional().describe("The new name of each counter or dice set, by its old name."),
    check: z
      .unknown()
      .refine((value): value is CheckOptions => isRecord(value), "must be an object")
      .optional(),
    playTest: flag.optional().describe("Publishes it even with a warning about money, as dice serve does."),
    dryRun: flag.optional().describe("Makes every check, and stores nothing."),
  }),
  withdraw: fields({ publicationId: whole(1) }),
  pause: fields({ gameId: id }),
  resume: fields({ gameId: id }),
  configs: fields({ gameId: id.optional() }),
  inForce: fields({ gameId: id, segment, at: milliseconds.optional().describe("Default: now.") }),
  config: fields({ configHash: id }),
};

/** The argument of each call, by the call's name. */
export type Calls = { [Name in keyof typeof callSchemas]: Readonly<z.output<(typeof callSchemas)[Name]>> };
