import { ConfigError, type Problem } from "../../problems/problem";

/** One thing wrong with a pack. `path` is its place in `file`, which is empty for the pack as a whole. */
export interface PackProblem extends Problem {
  readonly severity: "error" | "warning";
  readonly file: string;
}

/** A pack that cannot be loaded, or a plan that cannot be opened, with everything that is wrong with it. */
export class PackError extends ConfigError {
  constructor(override readonly problems: readonly PackProblem[]) {
    super(problems.map((problem) => ({ ...problem, path: `${problem.file} ${problem.path}`.trim() })));
  }
}

/** Throws a `PackError` if any of these is an error. */
export function throwErrors(problems: readonly PackProblem[]): void {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new PackError(errors);
}

/** Plans share options, so one fault may be found once for each plan. */
export function withoutRepeats(problems: readonly PackProblem[]): PackProblem[] {
  const seen = new Set<string>();
  return problems.filter(({ file, path, code, name, message }) => {
    const identity = JSON.stringify([file, path, code, name ?? message]);
    return !seen.has(identity) && seen.add(identity);
  });
}
