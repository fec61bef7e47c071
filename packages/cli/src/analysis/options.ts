import { AnalysisError, type PlayOptions } from "@dice/analysis";
import { RollError } from "@dice/core";
import { FileError, locateProblems } from "@dice/files";
import type { Command } from "commander";
import {
  decimalNumber,
  type ExtensionOptions,
  isInConfig,
  type JsonOptions,
  type OpenGame,
  type RequestOptions,
  requestOf,
  UsageError,
  withExtensions,
  withRequest,
} from "../frame";

export interface AnalysisOptions extends RequestOptions, ExtensionOptions, JsonOptions {
  readonly secondsPerRoll?: number;
}

/** Adds the options that say who rolls and how often. */
export function withPlayer(command: Command): Command {
  return withExtensions(withRequest(command)).option(
    "--seconds-per-roll <s>",
    "the time between rolls, for a cooldown in seconds",
    decimalNumber(0.001),
  );
}

export function playOptionsOf(options: AnalysisOptions): PlayOptions {
  return { request: requestOf(options), secondsPerRoll: options.secondsPerRoll };
}

const FLAGS: Readonly<Record<string, string>> = { "missing-level": "--level N", "missing-input": "--input name=value" };

/** Runs an analysis, and turns a refusal into the command's terms: a flag to add, or a place in the game's file. */
export async function analysing<Value>(
  { locate }: Pick<OpenGame, "locate">,
  analyse: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await analyse();
  } catch (error) {
    if (error instanceof RollError && FLAGS[error.code])
      throw new RollError({ ...error, message: `${error.message} Add ${FLAGS[error.code]}.` });
    if (!(error instanceof AnalysisError || (error instanceof RollError && isInConfig(error)))) throw error;
    const { code, path, message } = error;
    if (code === "bad-option" || code === "needs-seconds-per-roll") throw new UsageError(message);
    throw new FileError(locateProblems([{ code, path, message }], locate));
  }
}
