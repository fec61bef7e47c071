/** What went wrong, for filtering. */
export type LogCode =
  | "invalid_frame"
  | "unknown_rpc"
  | "bad_payload"
  | "link_lost"
  | "send_refused"
  | "listener_failed"
  | "game_failed"
  | "ui";

/** One line of the framework's log. It never holds a payload. */
export interface LogEntry {
  readonly code: LogCode;
  readonly message: string;
  /** What was thrown, if anything was. */
  readonly cause?: unknown;
}

export type Log = (entry: LogEntry) => void;

/** Logs the rejection of `result`, if it is a promise. */
function watchResult(result: unknown, log: Log, code: LogCode, what: string): void {
  if (typeof result !== "object" || result === null || !("then" in result)) return;
  Promise.resolve(result).catch((cause: unknown) => log({ code, message: `${what} rejected.`, cause }));
}

/** Runs code that is not ours. If it throws or rejects, that is logged and goes no further. */
export function isolate<T>(log: Log, code: LogCode, what: string, run: () => T): T | undefined {
  try {
    const result = run();
    watchResult(result, log, code, what);
    return result;
  } catch (cause) {
    log({ code, message: `${what} threw.`, cause });
    return undefined;
  }
}
