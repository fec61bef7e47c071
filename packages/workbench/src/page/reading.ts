import { ConfigError, type Extensions, type Game, loadGame, type Problem } from "@dice/core";
import { type Document, FileError, formatPlace, parseDocument, sheetsOf } from "@dice/files/document";
import type { SheetSnapshot } from "../server/snapshot";

/** A problem at its place in the editor. Without an `end`, it is at one character. */
export interface Finding {
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  readonly line: number;
  readonly start: number;
  readonly end?: number;
}

/** What came of reading the editor's text. */
export interface Reading {
  readonly text: string;
  readonly problems: readonly Finding[];
  /** Present if there are no problems. */
  readonly loaded?: {
    readonly game: Game;
    /** What `loadGame` was given. */
    readonly config: unknown;
    place(problem: Problem, severity: Finding["severity"]): Finding;
  };
}

/** A problem in the sheet is marked where the config names the sheet, and its message names the cell. */
function placer(document: Document, sheet: SheetSnapshot | undefined) {
  return ({ path, message }: Problem, severity: Finding["severity"] = "error"): Finding => {
    const [, row = "", field = ""] = /^luckyCandidates(\[\d+\])(\.\w+)?/i.exec(path) ?? [];
    const cell = sheet?.places[row + field] ?? sheet?.places[row];
    return {
      severity,
      message: cell ? `${cell}: ${message}` : message,
      line: document.locate(path).line,
      ...document.markOf(path),
    };
  };
}

function syntaxFindings(text: string, { problems }: FileError): Finding[] {
  const lines = text.split("\n");
  return problems.map(({ message, line = 1, column = 1 }) => {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    return { severity: "error", message, line, start };
  });
}

/** Parses and loads a config's text, with the sheet that the server read if the text still names it. */
export async function read(
  text: string,
  name: string,
  sheet: SheetSnapshot | null,
  extensions: Extensions,
): Promise<Reading> {
  let document: Document;
  try {
    document = await parseDocument(text, name);
  } catch (error) {
    if (error instanceof FileError) return { text, problems: syntaxFindings(text, error) };
    throw error;
  }
  const { config: written, sheet: field, sheetEncoding } = sheetsOf(document.value);
  const isSaved =
    sheet?.written === field?.written && JSON.stringify(sheet?.encoding) === JSON.stringify(sheetEncoding);
  const own = sheet && isSaved ? sheet : undefined;
  const place = placer(document, own);
  const refuse = (path: string, messages: readonly string[]): Reading => ({
    text,
    problems: messages.map((message) => place({ code: "", path, message })),
  });
  if (field && !own)
    return refuse(field.key, [
      "Only the sheet that the saved config names is read, in the saved encoding. Save this change to the file.",
    ]);
  if (field && own?.problems.length)
    return refuse(
      field.key,
      own.problems.map((problem) => `${formatPlace(problem)}: ${problem.message}`),
    );
  const config = field ? { ...Object(written), [field.key]: own?.candidates } : written;
  try {
    return { text, problems: [], loaded: { game: loadGame(config, extensions), config, place } };
  } catch (error) {
    if (!(error instanceof ConfigError)) return refuse("", [String(error)]);
    return { text, problems: error.problems.map((problem) => place(problem)).sort((a, b) => a.start - b.start) };
  }
}
