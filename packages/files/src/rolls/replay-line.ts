import { type Game, type PendingMode, type RollTrace, replay } from "@dice/core";
import { type Difference, firstDifference, isRecord } from "@dice/formula/runtime";
import { parseJson } from "../document/json";
import { excessOf, LOG_LINE, MAX_DEPTH } from "../document/limits";
import { refuse } from "../document/problems";
import { type CarriedVerdict, checkCarriedMode } from "./carried-mode";
import { type RollRecord, recordOf } from "./roll-record";

export interface ReplayedLine extends CarriedVerdict {
  /** As it was logged. */
  readonly trace: RollTrace;
  /** As the game gives it now. */
  readonly record: RollRecord;
  /** The mode that this roll left pending. */
  readonly started: PendingMode | null;
  /** The round that the line says was given up before it. */
  readonly givenUp?: unknown;
}

/** Wording and positions in the config, which may change while every roll stays the same. */
const INCIDENTAL =
  /^(trace\.configHash|(trace\.)?error\.(message|path)|trace\.(steps\[\d+\]\.)?((grants|addedMultipliers)\[\d+\]\.path|fallbacks\[\d+\]\.reason))$/;

function matters({ path, expected, actual }: Difference): boolean {
  const addedByHost = actual === undefined && /^[^.[]+$/.test(path) && path !== "choice";
  const addedSinceLogged = expected === undefined && /^trace\.\w+$/.test(path);
  return !addedByHost && !addedSinceLogged && !INCIDENTAL.test(path);
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => nestsWithin(part, depth - 1));
}

/** A line this short cannot nest deep enough to overflow the stack. */
const SHORT_LINE = 4096;

function parseLine(text: string, file: string): unknown {
  try {
    const value: unknown = excessOf(text, LOG_LINE) ? undefined : JSON.parse(text);
    if (value !== undefined && (text.length <= SHORT_LINE || nestsWithin(value, MAX_DEPTH))) return value;
  } catch {
    // The reader of configs, which is several times slower, names the column and the cause.
  }
  return parseJson(text, file, LOG_LINE).value;
}

/** The engine checks the rest as it replays. */
function isTrace(value: unknown): value is RollTrace {
  return isRecord(value) && Array.isArray(value.draws) && Array.isArray(value.normalFaces) && "stateBefore" in value;
}

/** The mode of an earlier roll that a line holds, with its path: resumed before this roll, or left pending by its failure. */
function carriedBy({ resumed, state }: Readonly<Record<string, unknown>>, { error }: RollRecord): [unknown, string] {
  return error ? [isRecord(state) ? state.pendingMode : undefined, "state.pendingMode"] : [resumed, "resumed"];
}

/**
 * Plays one line again, and compares all that it says. `previous` is the last line that did not fail, if it may be the
 * same player's. Throws a `FileError` or a `RollError` for a line that is no roll.
 */
export function replayLine(game: Game, text: string, file: string, previous?: ReplayedLine): ReplayedLine {
  const logged = parseLine(text, file);
  const trace = isRecord(logged) && "trace" in logged ? logged.trace : logged;
  if (!isRecord(logged) || !isTrace(trace))
    refuse({ file }, "bad-log", "This line is not a roll: it needs a trace with draws, normalFaces and stateBefore.");
  const result = replay(game, trace);
  const record = recordOf(game, result);
  const started = result.mode ? result.state.pendingMode : null;
  if (!("trace" in logged))
    return { trace, record, started, difference: firstDifference({ trace }, { trace: record.trace }, matters) };

  // A failed roll has no state of its own: its line repeats the player's. It resumes nothing.
  const actual =
    record.error && logged.error ? { ...record, state: logged.state, resumed: logged.resumed && null } : record;
  const difference = firstDifference(logged, actual, matters);
  const [mode, path] = carriedBy(logged, record);
  if (difference || mode === undefined || mode === null || record.error?.code === "bad-state")
    return { trace, record, started, difference, givenUp: logged.givenUp };
  const follows = previous?.record.state.rollCount === trace.stateBefore?.rollCount;
  return { trace, record, started, ...checkCarriedMode(game, mode, path, follows ? previous?.started : undefined) };
}
