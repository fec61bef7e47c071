import { ConfigError, type Extensions, type Game, loadGame, type Problem } from "@dice/core";
import {
  type Document,
  FileError,
  formatPlace,
  isInSheet,
  type LocatedProblem,
  type NamedSheet,
  parseDocument,
  sheetsOf,
  withEntries,
} from "@dice/files/document";
import { joinPath, parsePath } from "@dice/formula/runtime";
import type { SheetSnapshot, SheetsSnapshot } from "../server/snapshot";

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

const UNSAVED =
  "Only the sheets that the saved config names are read, in the saved encoding. Save this change to the file.";

/** A problem in a sheet is marked where the config names the sheet, and its message names the cell. */
function placer(document: Document, sheets: readonly SheetSnapshot[]) {
  return ({ path, message }: Problem, severity: Finding["severity"] = "error"): Finding => {
    const sheet = sheets.find((each) => isInSheet(each, path));
    const keys = parsePath(path)?.slice(sheet?.keys.length) ?? [];
    const cell = keys.map((_, last) => sheet?.places[joinPath("", ...keys.slice(0, last + 1))]).findLast(Boolean);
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

/** Parses and loads a config's text, with the sheets that the server read if the text still names them. */
export async function read(
  text: string,
  name: string,
  saved: SheetsSnapshot,
  extensions: Extensions,
): Promise<Reading> {
  let document: Document;
  try {
    document = await parseDocument(text, name);
  } catch (error) {
    if (error instanceof FileError) return { text, problems: syntaxFindings(text, error) };
    throw error;
  }
  const { config: written, sheets: named, sheetEncoding } = sheetsOf(document.value);
  const isEncodedAlike = JSON.stringify(saved.encoding) === JSON.stringify(sheetEncoding);
  // An edit may move a set or a table, so a sheet is known by its file and not by its place.
  const savedAs = (sheet: NamedSheet): SheetSnapshot | undefined =>
    saved.sheets.find(
      ({ kind, written, tableId }) =>
        isEncodedAlike && kind === sheet.kind && written === sheet.written && tableId === sheet.tableId,
    );
  const sheets = named.map((sheet) => ({ entries: [], places: {}, ...savedAs(sheet), ...sheet }));
  const place = placer(document, sheets);
  const refuse = (problems: readonly Pick<Problem, "path" | "message">[]): Reading => ({
    text,
    problems: problems.map((problem) => place({ code: "", ...problem })),
  });
  const unsaved = named.filter((sheet) => !savedAs(sheet));
  if (unsaved.length > 0) return refuse(unsaved.map(({ path }) => ({ path, message: UNSAVED })));
  if (named.length > 0 && saved.problems.length > 0) {
    const sheetOf = ({ path, file }: LocatedProblem): NamedSheet | undefined =>
      named.find((sheet) => isInSheet(sheet, path)) ?? named.find((sheet) => sheet.written.includes(file)) ?? named[0];
    return refuse(
      saved.problems.map((problem) => ({
        path: sheetOf(problem)?.path ?? "",
        message: `${formatPlace(problem)}: ${problem.message}`,
      })),
    );
  }
  const config = sheets.reduce((whole, sheet) => withEntries(whole, sheet, sheet.entries), written);
  try {
    return { text, problems: [], loaded: { game: loadGame(config, extensions), config, place } };
  } catch (error) {
    if (!(error instanceof ConfigError)) return refuse([{ path: "", message: String(error) }]);
    return { text, problems: error.problems.map((problem) => place(problem)).sort((a, b) => a.start - b.start) };
  }
}
