import { RollError } from "@dice/core";
import { excessOf, LOG_LINE } from "../document/limits";
import type { RollRecord } from "./roll-record";

function readable(record: object): string | undefined {
  try {
    const line = JSON.stringify(record);
    return excessOf(line, LOG_LINE) ? undefined : line;
  } catch (error) {
    // It is longer than any string may be.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/**
 * A record as a line that `replayLog` reads, without its line end. One that would be too long leaves out `trace.steps`,
 * which replaying works out again. Throws a `RollError` if its draws alone are too many.
 */
export function logLine(record: RollRecord): string {
  const line = readable(record) ?? readable({ ...record, trace: { ...record.trace, steps: undefined } });
  if (line !== undefined) return line;
  const { rollSessionId, draws } = record.trace;
  const message = `${rollSessionId}, with its ${draws.length} draws, is too long for a line of a log.`;
  throw new RollError({ code: "limit", path: "", message });
}
