import { excessOf, type Limits, MAX_SYNTAX_ERRORS } from "./limits";
import { FileError, type LocatedProblem, refuse } from "./problems";

/** A file's text, and the syntax errors found in it so far. */
export class Source {
  private readonly problems: LocatedProblem[] = [];
  private lineStarts: number[] | undefined;
  /** Where the content starts: after a byte order mark, if there is one. */
  readonly start: number;

  /** Throws a `FileError` for a text that is too large to parse. */
  constructor(
    readonly text: string,
    readonly file: string,
    limits?: Limits,
  ) {
    const excess = excessOf(text, limits);
    if (excess) refuse({ file }, "limit", excess);
    this.start = text.startsWith("\uFEFF") ? 1 : 0;
  }

  placeAt(offset: number): { file: string; line: number; column: number } {
    this.lineStarts ??= [
      this.start,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ];
    let low = 0;
    let high = this.lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.file, line: low + 1, column: Math.max(0, offset - (this.lineStarts[low] ?? 0)) + 1 };
  }

  /** Notes an error. A second one at the same place only follows from the first. */
  report(offset: number, code: string, message: string): void {
    const place = this.placeAt(offset);
    if (this.problems.some(({ line, column }) => line === place.line && column === place.column)) return;
    this.problems.push({ code, path: "", message, ...place });
    if (this.problems.length >= MAX_SYNTAX_ERRORS) this.requireSound();
  }

  /** Notes an error after which reading cannot go on. */
  stop(offset: number, code: string, message: string): never {
    throw new FileError([...this.problems, { code, path: "", message, ...this.placeAt(offset) }]);
  }

  reportRepeat(offset: number, key: string): void {
    this.report(offset, "repeated-key", `The key ${JSON.stringify(key)} is given twice in one object.`);
  }

  requireSound(): void {
    if (this.problems.length > 0) throw new FileError(this.problems);
  }
}
