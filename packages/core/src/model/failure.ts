import { FormulaError, messageOf, type Problem, unknownName } from "@dice/formula/host";
import { RandomError, WeightError } from "@dice/random";

/** Why a call failed. `path` leads into the config, or starts with `request`, `state`, `faces`, `choice` or `payout`. */
export type Failure = Pick<Problem, "code" | "path" | "message">;

/** A `Failure`, as the stages throw it. `roll` gives it as a value instead. */
export class RollError extends Error implements Failure {
  override readonly name = "RollError";
  readonly code: string;
  readonly path: string;
  constructor({ code, path, message }: Failure) {
    super(message);
    this.code = code;
    this.path = path;
  }
}

export function fail(code: string, path: string, message: string): never {
  throw new RollError({ code, path, message });
}

/** Whatever was thrown while the config at `path` was running, as a failure. */
export function failureOf(error: unknown, path: string): Failure {
  if (error instanceof RollError || error instanceof FormulaError) {
    return { code: error.code, path: error.path || path, message: error.message };
  }
  const message = messageOf(error);
  const code = error instanceof RandomError ? "random" : error instanceof WeightError ? "bad-weight" : "extension";
  return { code, path, message };
}

/** Fails on a name that is not among the `known` ones, and suggests the nearest. */
export function failUnknown(kind: string, name: string, known: Iterable<string>, path: string): never {
  throw new RollError(unknownName(kind, name, Array.from(known), path));
}

export function unknownSet(diceSetId: string, known: readonly string[], path: string): Problem {
  return { ...unknownName("Normal dice set", diceSetId, known, path), code: "unknown-dice-set" };
}
