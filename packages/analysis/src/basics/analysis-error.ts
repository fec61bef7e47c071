import { grouped } from "@dice/formula/host";

export type AnalysisErrorCode =
  | "too-large"
  | "continuous"
  | "unbounded"
  | "endless"
  | "bad-play"
  | "stopped"
  | "needs-seconds-per-roll"
  | "bad-option"
  | "bad-shards";

/** A job that cannot be done as asked. The message says what to do instead. */
export class AnalysisError extends Error {
  override readonly name = "AnalysisError";
  constructor(
    readonly code: AnalysisErrorCode,
    /** The message without its advice. */
    readonly reason: string,
    /** The place in the config that is the cause, if one is. */
    readonly path: string = "",
    readonly advice: string = "",
  ) {
    super(advice ? `${reason} ${advice}` : reason);
  }
}

export function showCount(count: number): string {
  return count < 1e15 ? grouped(count) : count.toExponential(1);
}

export const USE_SIMULATE = "Estimate them with `dice simulate` (`simulate` in a program).";

/** Refuses exact odds. `size` reads like "the dice have 1,000 combinations". */
export function tooLarge(size: string, limit: number, path?: string, advice: string = USE_SIMULATE): never {
  const reason = `Too large for exact odds: ${size}, and the limit is ${showCount(limit)}.`;
  throw new AnalysisError("too-large", reason, path, advice);
}

/** The work's result; undefined if it is too large, or has a draw that cannot be enumerated. */
export function ifItFits<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof AnalysisError && (error.code === "too-large" || error.code === "continuous")) return undefined;
    throw error;
  }
}
