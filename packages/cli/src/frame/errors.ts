import { FileError, formatPlace, type LocatedProblem } from "@dice/files/document";
import { ConfigError, type Problem } from "@dice/formula/runtime";
import { CommanderError } from "commander";
import { type Context, OutputClosed } from "./context";
import { counted, paint, plain } from "./text";

/** The command was called wrongly: exit code 2. */
export class UsageError extends Error {}

const MOST_SHOWN = 200;

/** A problem as one line, with its place if it has one. */
export function problemLine(problem: Problem | LocatedProblem, severity: string = "error"): string {
  const place = "file" in problem ? `${paint.bold(plain(formatPlace(problem)))}: ` : "";
  const label = (severity === "error" ? paint.red : paint.yellow)(`${severity}:`);
  return `${place}${label} ${plain(problem.message)}${problem.path ? paint.dim(` (at ${plain(problem.path)})`) : ""}`;
}

/** Whether a roll's failure has its cause at a place in the config. */
export function isInConfig({ code, path }: Problem): boolean {
  return code !== "random" && !/^(request|state|faces|choice|payout)\b/.test(path);
}

function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof FileError || error instanceof ConfigError) return error.problems;
  if (!(error instanceof Error)) return [{ code: "failed", path: "", message: String(error) }];
  if (isUsage(error))
    return [{ code: "usage", path: "", message: error.message.replace(/^error: /, "").replace("\n", " ") }];
  const code = "code" in error && typeof error.code === "string" ? error.code : "failed";
  return [{ code, path: "path" in error && typeof error.path === "string" ? error.path : "", message: error.message }];
}

function isUsage(error: unknown): boolean {
  return error instanceof UsageError || error instanceof CommanderError;
}

/** Tells the user what was thrown, with no stack trace, and sets the exit code. With `--json`, also as `{issues}`. */
export function reportError(error: unknown, argv: readonly string[], context: Context): void {
  if (error instanceof OutputClosed || (error instanceof CommanderError && error.exitCode === 0)) return;
  const inaccessible = error instanceof FileError ? error.inaccessible : error instanceof Error && "syscall" in error;
  context.exitCode = isUsage(error) || inaccessible ? 2 : 1;
  if (error instanceof CommanderError && error.code === "commander.help") return;
  const problems = problemsOf(error);
  context.warn(...problems.slice(0, MOST_SHOWN).map((problem) => problemLine(problem)));
  if (problems.length > MOST_SHOWN) context.warn(`… and ${problems.length - MOST_SHOWN} more; --json lists them all.`);
  else if (problems.length > 1) context.warn(`${counted(problems.length, "problem")}.`);
  if (error instanceof CommanderError) context.warn(paint.dim("Add --help to see the usage."));
  if (argv.includes("--json"))
    context.json({ issues: problems.map((problem) => ({ severity: "error", ...problem })) }, 0);
  if (context.io.env?.DICE_DEBUG && error instanceof Error) context.warn(error.stack ?? "");
}
