import { createReadStream } from "node:fs";
import { type Game, RollError, type RollTrace, replay } from "@dice/core";
import { isRecord } from "@dice/formula/runtime";
import { lineBatches } from "../disk/lines";
import { parseJson } from "../document/json";
import { MAX_SYNTAX_ERRORS } from "../document/limits";
import { FileError, type LocatedProblem, refuse } from "../document/problems";
import { type Difference, firstDifference } from "../first-difference";
import { recordOf } from "./roll-record";

/** `expected` is what the log has, and `actual` what the game gives now. */
export interface RollDifference extends Difference {
  readonly line: number;
  readonly rollSessionId: string;
}

export interface ReplayReport {
  /** How many rolls came out the same: all of them, or those before the difference. */
  readonly matched: number;
  /** Whether a roll that was replayed had been logged with another config. */
  readonly otherConfig: boolean;
  readonly difference: RollDifference | null;
}

/** Wording and positions in the config, which may change while every roll stays the same. */
const INCIDENTAL =
  /^(trace\.configHash|(trace\.)?error\.(message|path)|trace\.(grants|addedMultipliers)\[\d+\]\.path|trace\.fallbacks\[\d+\]\.reason)$/;

function matters({ path, expected, actual }: Difference): boolean {
  const addedByHost = actual === undefined && /^[^.[]+$/.test(path);
  const addedSinceLogged = expected === undefined && /^trace\.\w+$/.test(path);
  return !addedByHost && !addedSinceLogged && !INCIDENTAL.test(path);
}

/** A line this short cannot nest deep enough to overflow the stack. */
const SHORT_LINE = 4096;

function parseLine(text: string, file: string): unknown {
  try {
    if (text.length <= SHORT_LINE) return JSON.parse(text);
  } catch {
    // The slower reader keeps the limits, and names the column and the cause.
  }
  return parseJson(text, file).value;
}

/** The engine checks the rest as it replays. */
function isTrace(value: unknown): value is RollTrace {
  return isRecord(value) && Array.isArray(value.draws) && Array.isArray(value.normalFaces) && "stateBefore" in value;
}

function replayLine(game: Game, text: string, file: string): { trace: RollTrace; difference: Difference | undefined } {
  const logged = parseLine(text, file);
  const trace = isRecord(logged) && "trace" in logged ? logged.trace : logged;
  if (!isRecord(logged) || !isTrace(trace))
    refuse({ file }, "bad-log", "This line is not a roll: it needs a trace with draws, normalFaces and stateBefore.");
  const record = recordOf(game, replay(game, trace));
  if (!("trace" in logged)) return { trace, difference: firstDifference({ trace }, { trace: record.trace }, matters) };
  // A failed roll has no state of its own: its line repeats the player's.
  const actual = record.error && logged.error ? { ...record, state: logged.state } : record;
  return { trace, difference: firstDifference(logged, actual, matters) };
}

/**
 * Plays each line of a log again, in constant memory, up to the first roll that differs. A line is a `RollRecord` or a
 * bare trace. It reads `file`, unless `bytes` are given. Throws a `FileError` for lines that are no rolls.
 */
export async function replayLog(game: Game, file: string, bytes?: AsyncIterable<Uint8Array>): Promise<ReplayReport> {
  const problems: LocatedProblem[] = [];
  let difference: RollDifference | null = null;
  let otherConfig = false;
  let matched = 0;
  let line = 0;
  reading: for await (const batch of lineBatches(bytes ?? createReadStream(file), file)) {
    for (const text of batch) {
      line++;
      if (/^\s*($|#|\/\/)/.test(text)) continue;
      if (matched === 0 && /^\s*(\[|\{\s*$)/.test(text))
        refuse(
          { file, line, column: 1 },
          "bad-log",
          "A log has one whole roll on each line. This is a list, or indented JSON.",
        );
      try {
        const { trace, difference: found } = replayLine(game, text, file);
        otherConfig ||= trace.configHash !== game.configHash;
        if (found) difference = { line, rollSessionId: String(trace.rollSessionId), ...found };
        else matched++;
      } catch (error) {
        const [problem] = error instanceof FileError ? error.problems : error instanceof RollError ? [error] : [];
        if (!problem) throw error;
        const { code, path, message } = problem;
        problems.push({ code, path, message, file, line, column: ("column" in problem && problem.column) || 1 });
      }
      if (difference || problems.length >= MAX_SYNTAX_ERRORS) break reading;
    }
  }
  if (problems.length > 0) throw new FileError(problems);
  if (matched === 0 && !difference) refuse({ file, line: 1, column: 1 }, "empty", "The log is empty.");
  return { matched, otherConfig, difference };
}
