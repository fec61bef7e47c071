import { resolve } from "node:path";
import type { Document } from "../document/document";
import { FileError, type LocatedProblem, refuse } from "../document/problems";
import type { NamedSheet } from "../document/sheets-of";
import { CANDIDATES } from "./candidates";
import { FACES } from "./faces";
import { lookupRows } from "./lookup-rows";
import { readSheet } from "./read-sheet";
import type { Table } from "./table";

/** A sheet, the config file that names it, and its encoding if it is a CSV file. */
export interface WantedSheet extends NamedSheet {
  readonly document: Document;
  readonly encoding: string;
}

export interface ReadSheet extends WantedSheet, Table {
  readonly file: string;
}

/** Adds every text and number among a value's parts. */
function wordsIn(value: unknown, words: Set<string>): Set<string> {
  if (typeof value !== "object" || value === null) return words.add(String(value));
  for (const part of Object.values(value)) wordsIn(part, words);
  return words;
}

/** Refuses edits to a sheet that stands for two lists, since one cell would change both. */
function unlessShared(sheet: ReadSheet, all: readonly ReadSheet[]): ReadSheet {
  const identity = ({ file, kind, written }: ReadSheet): string =>
    [resolve(file), kind, /\.xls[xm]#(.*)/i.exec(written.trim())?.[1]?.toLowerCase()].join("\n");
  const edit: Table["edit"] = async (path, value) => {
    const twin = all.find((other) => other !== sheet && identity(other) === identity(sheet));
    const cause = `This cannot be changed by itself: ${twin?.path} is the same sheet, and would change with it.`;
    return twin ? refuse(sheet.locate(path), "cannot-edit", cause) : sheet.edit(path, value);
  };
  return { ...sheet, edit };
}

/** Each may refer to what those before it name. */
const ORDER: readonly NamedSheet["kind"][] = ["faces", "luckyCandidates", "rows"];

/** Reads the sheets that a config's documents name. If one cannot be read at all, throws a `FileError` with the problems of all. */
export async function readSheets(documents: readonly Document[], wanted: readonly WantedSheet[]): Promise<ReadSheet[]> {
  const named = wanted.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const words = wordsIn(
    documents.map(({ value }) => value),
    new Set(),
  );
  const sheets: ReadSheet[] = [];
  const problems: (readonly LocatedProblem[])[] = [];
  for (const sheet of named) {
    const { kind, path, written, tableId = "", document, encoding } = sheet;
    const layout = kind === "rows" ? lookupRows(tableId, words) : kind === "faces" ? FACES : CANDIDATES;
    // A table's keys are numbers, and name nothing.
    const isName = (text: string): boolean => kind !== "rows" && words.has(text);
    try {
      const table = await readSheet(written, { layout, path, isName, from: document.locate(path), encoding });
      sheets.push({ ...sheet, ...table });
      problems.push(table.problems);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problems.push(error.problems);
    }
    // Faces of one set are no names to the next, which may have the same.
    if (named[named.indexOf(sheet) + 1]?.kind !== kind) for (const { entries } of sheets) wordsIn(entries, words);
  }
  if (sheets.length < named.length) throw new FileError(problems.flat());
  return sheets.map((sheet) => unlessShared(sheet, sheets));
}
