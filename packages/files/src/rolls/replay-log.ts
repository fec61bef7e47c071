import { createReadStream } from "node:fs";
import { type Game, RollError } from "@dice/core";
import type { Difference } from "@dice/formula/runtime";
import { lineBatches } from "../disk/lines";
import { MAX_SYNTAX_ERRORS } from "../document/limits";
import { FileError, type LocatedProblem, refuse } from "../document/problems";
import { type ReplayedLine, replayLine } from "./replay-line";
import { type Players, Sequence, type SequenceBreak } from "./sequence";

/** `expected` is what the log has, and `actual` what the game gives now. */
export interface RollDifference extends Difference {
  readonly line: number;
  readonly rollSessionId: string;
}

export interface ReplayReport {
  /** How many lines came out the same: all of them, or those before the difference. */
  readonly matched: number;
  /** How many of those answer a choice; absent if none does. */
  readonly choices?: number;
  /** Whether a roll that was replayed had been logged with another config. */
  readonly otherConfig: boolean;
  readonly difference: RollDifference | null;
  /** The first hundred rolls and choices that are missing or repeated, if the log is one player's. */
  readonly breaks: readonly SequenceBreak[];
  /** The line that showed the log to be more than one player's, so that no breaks were looked for. */
  readonly secondPlayerAt: number | null;
  /** The first hundred lines that carry a payout which a roll outside the log drew, and which nothing can confirm. */
  readonly unchecked: readonly number[];
}

export interface ReplayOptions {
  /** Default: one, until a line shows that there are more. */
  readonly players?: Players | undefined;
}

const MOST_UNCHECKED = 100;

/**
 * Plays each line of a log again, in constant memory, up to the first roll that differs. A line is a `RollRecord` or a
 * bare trace. It reads `file`, unless `bytes` are given. Throws a `FileError` for lines that are no rolls.
 */
export async function replayLog(
  game: Game,
  file: string,
  bytes?: AsyncIterable<Uint8Array>,
  { players }: ReplayOptions = {},
): Promise<ReplayReport> {
  const sequence = new Sequence(players);
  const unchecked: number[] = [];
  let previous: ReplayedLine | undefined;
  const problems: LocatedProblem[] = [];
  let difference: RollDifference | null = null;
  let otherConfig = false;
  let matched = 0;
  let choices = 0;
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
        const replayed = replayLine(game, text, file, sequence.isOnePlayers ? previous : undefined);
        const { trace, record, difference: found } = replayed;
        otherConfig ||= trace.configHash !== game.configHash;
        if (found) difference = { line, rollSessionId: String(trace.rollSessionId), ...found };
        else matched++;
        if (!found && trace.answer) choices++;
        if (replayed.isUnchecked && unchecked.length < MOST_UNCHECKED) unchecked.push(line);
        if (!found && !record.error) {
          sequence.add(line, text, trace.stateBefore, record.state, replayed.givenUp);
          previous = replayed;
        }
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
  return {
    matched,
    ...(choices > 0 && { choices }),
    otherConfig,
    difference,
    breaks: sequence.breaks,
    secondPlayerAt: sequence.secondPlayerAt,
    unchecked,
  };
}
