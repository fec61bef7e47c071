import type { Failure } from "../model/failure";
import type { ModeEntry } from "../model/stored";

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
