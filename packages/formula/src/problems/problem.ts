/** One thing wrong with a config. */
export interface Problem {
  /** A stable name for its kind, such as `"unknown-field"`. */
  readonly code: string;
  /** Where it is, such as `rules[0].matcher.faceKey`; empty for the whole config. */
  readonly path: string;
  readonly message: string;
  /** The name that was not found, for an `"unknown-…"` code. */
  readonly name?: string;
}

/** A config that cannot be loaded, with everything that is wrong with it. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join("\n"));
  }
}

/** A value as a message shows it: short, and with text in quotes. */
export function showValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Whether this is an object with named fields, and not a list or null. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
