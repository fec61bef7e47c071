import type { Failure } from "../roll-error";

/** What a host needs to start a mode. */
export interface ModeEntry {
  readonly targetKey: string;
  readonly modeKey: string;
  /** Null when `enter_mode` started it. */
  readonly resultKey: string | null;
  readonly multiplier: number;
  readonly triggerSource: string;
  readonly rollSessionId: string;
}

/** Calls the host's handler for the entry's `modeKey` and gives what it returned, or says that there is none. */
export function launchMode<Entry extends ModeEntry, Value>(
  handlers: Readonly<Record<string, (entry: Entry) => Value>>,
  entry: Entry,
): { value: Value; error?: undefined } | { error: Failure; value?: undefined } {
  const handler = Object.keys(handlers).includes(entry.modeKey) ? handlers[entry.modeKey] : undefined;
  if (handler) return { value: handler(entry) };
  return {
    error: { code: "no-handler", path: "handlers", message: `There is no handler for the mode "${entry.modeKey}".` },
  };
}
