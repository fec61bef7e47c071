import type { Problem } from "@dice/formula/runtime";

/** A place in a file. Lines and columns count from 1, and are absent where only the file is known. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** In a sheet, the cell's name, such as `C4`; `line` is then its row and `column` its column. */
  readonly cell?: string;
}

export interface LocatedProblem extends Problem, Place {}

/** Where a path such as `rules[0].matcher` is written or, if it is not, its nearest parent. */
export type Locate = (path: string) => Place;

/** Gives each problem the place of its path. */
export function locateProblems<Found extends Problem>(problems: readonly Found[], locate: Locate): (Found & Place)[] {
  return problems.map((problem) => ({ ...problem, ...locate(problem.path) }));
}

/** `game.json:3:14`, which terminals and editors make a link; for a sheet, `pool.csv:4:3 (row 4, column C)`. */
export function formatPlace({ file, line, column, cell }: Place): string {
  return (
    [file, line, column].filter((part) => part !== undefined).join(":") +
    (cell ? ` (row ${line}, column ${cell.replace(/\d+$/, "")})` : "")
  );
}

/** One line: the place, the cause and the path. */
export function formatProblem(problem: LocatedProblem): string {
  return `${formatPlace(problem)}: ${problem.message}${problem.path ? ` (at ${problem.path})` : ""}`;
}

/** What is wrong with a file, all at once. */
export class FileError extends Error {
  override readonly name = "FileError";
  constructor(readonly problems: readonly LocatedProblem[]) {
    super(problems.map(formatProblem).join("\n"));
  }

  /** True if a file could not be opened or written at all; false if what it holds is at fault. */
  get inaccessible(): boolean {
    return this.problems.some(({ code }) => code === "unreadable" || code === "unwritable");
  }
}

/** Throws a `FileError` of one problem that has no path. */
export function refuse(place: Place, code: string, message: string): never {
  throw new FileError([{ code, path: "", message, ...place }]);
}
