import type { Failure, Game, GameState, OpenChoice } from "@dice/core";
import { logLine } from "./log-line";
import { type PlayOptions, playCalls } from "./play-rolls";
import { type Call, type RollRecord, recordOfCall } from "./roll-record";

/** One call: its line of the log, and where it leaves the player. */
export class LoggedCall {
  readonly choice: OpenChoice | undefined;
  readonly error: Failure | null;

  constructor(
    readonly line: string,
    private readonly call: Call,
  ) {
    this.choice = call.result.choice ?? undefined;
    this.error = call.result.error;
  }

  /** A copy, since the run goes on from its own. */
  get state(): GameState {
    return structuredClone(this.call.state);
  }
}

/** Lines by what decides them, one part at each level. */
interface Lines extends Map<unknown, Lines> {
  /** Text, the number of a hole, text, and so on. */
  template?: readonly (string | number)[];
}

/** How much a run remembers: a line takes its characters, and each level that leads to it `LEVEL_COST`. */
const ROOM = 1 << 24;
const LEVEL_COST = 256;

/** A line with a hole for each of `holesOf`. */
function templateOf(record: RollRecord): (string | number)[] {
  const [rollSessionId, request, stateBefore, draws, state] = [0, 1, 2, 3, 4].map((hole) => `\0${hole}`);
  const { mode, trace } = record;
  return JSON.stringify({
    ...record,
    mode: mode && { ...mode, rollSessionId },
    state,
    trace: { ...trace, rollSessionId, request, stateBefore, draws },
  })
    .split(/"\\u0000(\d)"/)
    .map((piece, index) => (index % 2 === 0 ? piece : Number(piece)));
}

/** The JSON of what differs between lines that are otherwise alike. */
function holesOf({ result: { rollSessionId, recording }, state }: Call, stateBefore: string | undefined): string[] {
  const { request, draws } = recording;
  return [
    request.rollSessionId ? JSON.stringify(rollSessionId) : `"${rollSessionId}"`,
    JSON.stringify(request),
    stateBefore ?? JSON.stringify(recording.stateBefore),
    `[${draws.join()}]`,
    JSON.stringify(state),
  ];
}

function filled(template: readonly (string | number)[], holes: readonly string[]): string {
  let line = "";
  for (const piece of template) line += typeof piece === "string" ? piece : holes[piece];
  return line;
}

/** Gives all that decides a call's line but for its holes, where that is little. */
function decidersIn({ program }: Game): (call: Call) => readonly unknown[] | undefined {
  const { phases, rules, onNoMatch, layout, hasChoices } = program;
  const isStateless = !hasChoices && layout.slots.every(({ scope }) => scope === "round");
  const repeatable = new Set(rules.filter(({ isRepeatable }) => isRepeatable).map(({ match }) => match));
  return ({ result: { steps, matchedRules, faces, multiplier, cost, recording, error }, resumed, givenUp }) => {
    if (error || resumed || givenUp) return undefined;
    const { request, draws } = recording;
    const repeats =
      matchedRules.length > 0 ? matchedRules.every((match) => repeatable.has(match)) : onNoMatch === "none";
    if (repeats && phases.length === 1 && steps.length === 1)
      return [multiplier, cost?.amount, request.diceSetId, request.triggerSource, ...matchedRules, ...faces];
    return isStateless ? [JSON.stringify(request), ...faces, ...draws] : undefined;
  };
}

/** The `logLine` of each call of `playRolls`. A trace that comes again is made and written out only once. */
export function* logRolls(game: Game, options: PlayOptions): Generator<LoggedCall> {
  const decidersOf = decidersIn(game);
  const known: Lines = new Map();
  let room = ROOM;
  /** The state after the last call, if that had holes. */
  let stateText: string | undefined;

  function placeOf(deciders: readonly unknown[]): Lines | undefined {
    let lines = known;
    for (const part of deciders) {
      let next = lines.get(part);
      if (!next) {
        if (room < 0) return undefined;
        room -= LEVEL_COST;
        next = new Map();
        lines.set(part, next);
      }
      lines = next;
    }
    return lines;
  }

  function lineOf(call: Call): string {
    const deciders = decidersOf(call);
    const place = deciders && placeOf(deciders);
    const holes = place && holesOf(call, stateText);
    stateText = holes?.at(-1);
    if (holes && place.template) return filled(place.template, holes);
    const record = recordOfCall(game, call);
    const line = logLine(record);
    if (holes && line.length < room) {
      const template = templateOf(record);
      // A config may hold the very text that marks a hole.
      if (filled(template, holes) === line) place.template = template;
      room -= line.length;
    }
    return line;
  }

  for (const call of playCalls(game, options)) yield new LoggedCall(lineOf(call), call);
}
