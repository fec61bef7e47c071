import { ConfigError, type Extensions, type Game, loadGame } from "@dice/core";
import { isBuilt } from "./built-game";
import { readBytes } from "./disk/read";
import { decodeUnicode, encodeUnicode, encodingOf } from "./disk/unicode";
import type { Document } from "./document/document";
import { editValue, type Scalar } from "./document/edit";
import { parseDocument } from "./document/parse-document";
import { FileError, type Locate, type LocatedProblem, locateProblems } from "./document/problems";
import { isInSheet, type NamedSheet, sheetsOf, withEntries } from "./document/sheets-of";
import { encodingNamed } from "./sheets/encoding-named";

/** A file's new content, for `writeAtomic`. */
export interface FileEdit {
  readonly file: string;
  readonly content: string | Uint8Array;
}

/** A config as its files have it, not yet checked. */
export interface ConfigFile {
  readonly document: Document;
  /** What `loadGame` takes: the document's value, with each sheet's rows in place of its path, and no encoding. */
  readonly config: unknown;
  /** Every file that it was read from, the document's first. */
  readonly files: readonly string[];
  /** Each list that came from a sheet. */
  readonly sheets: readonly (NamedSheet & { readonly entries: readonly unknown[] })[];
  readonly locate: Locate;
  /** The file that holds `path`, with only that value changed. Nothing is written. */
  edit(path: string, value: Scalar): Promise<FileEdit>;
}

export interface GameFile extends ConfigFile {
  readonly game: Game;
}

/** The config, and the problems of the cells that had to be left out of it. `encoding` is the document's own. */
async function assemble(
  document: Document,
  encoding: string = "utf-8",
): Promise<[ConfigFile, readonly LocatedProblem[]]> {
  const { file, value } = document;
  const { config, sheets: named, sheetEncoding } = sheetsOf(value);
  const own: ConfigFile = {
    document,
    config,
    files: [file],
    sheets: [],
    locate: (path) => document.locate(isBuilt(value) ? `config.${path}` : path),
    edit: async (path, to) => ({ file, content: encodeUnicode(await editValue(document, path, to), encoding) }),
  };
  const ofSheets = sheetEncoding === undefined ? "utf-8" : encodingNamed(sheetEncoding, document);
  if (named.length === 0) return [own, []];

  const { readSheets } = await import("./sheets/read-sheets");
  const sheets = await readSheets(document, named, ofSheets);
  const holding = (path: string) => sheets.find((sheet) => isInSheet(sheet, path));
  const withSheets: ConfigFile = {
    document,
    config: sheets.reduce((whole, sheet) => withEntries(whole, sheet, sheet.entries), config),
    files: Array.from(new Set([file, ...sheets.map((sheet) => sheet.file)])),
    sheets: named.map((sheet, index) => ({ ...sheet, entries: sheets[index]?.entries ?? [] })),
    locate: (path) => (holding(path) ?? own).locate(path),
    async edit(path, to) {
      const sheet = holding(path);
      return sheet ? { file: sheet.file, content: await sheet.edit(path, to) } : own.edit(path, to);
    },
  };
  return [withSheets, sheets.flatMap(({ problems }) => problems)];
}

/** The config of a document, with the sheets that it names read from beside `document.file`. Throws a `FileError`. */
export async function configOf(document: Document): Promise<ConfigFile> {
  const [source, problems] = await assemble(document);
  if (problems.length > 0) throw new FileError(problems);
  return source;
}

function check(source: ConfigFile, extensions: Extensions | undefined, ofCells: readonly LocatedProblem[]): GameFile {
  let problems = ofCells;
  try {
    const game = loadGame(source.config, extensions);
    if (problems.length === 0) return { ...source, game };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    // A sheet has already told of the cells and columns that it left out, and what follows from those is no news.
    const faulty = new Set(ofCells.map(({ file }) => file));
    const spoilt = new Set(ofCells.map(({ code, path }) => (code === "empty" ? path : path.replace(/\][^\]]*$/, "]"))));
    const isEcho = ({ code, path, file, cell }: LocatedProblem): boolean =>
      cell !== undefined && faulty.has(file) && (code === "missing-field" || spoilt.has(path));
    problems = [...ofCells, ...locateProblems(error.problems, source.locate).filter((problem) => !isEcho(problem))];
  }
  const rank = ({ file }: LocatedProblem): number => source.files.indexOf(file);
  throw new FileError(
    problems.toSorted(
      (a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    ),
  );
}

/** Checks and compiles a config. Throws a `FileError` with every problem at its place, in the files' order. */
export function gameOf(source: ConfigFile, extensions?: Extensions): GameFile {
  return check(source, extensions, []);
}

/** Reads a game from a JSON or YAML config, or from what `dice build` wrote. Throws a `FileError`. */
export async function readGame(file: string, extensions?: Extensions): Promise<GameFile> {
  const bytes = readBytes(file);
  const [source, problems] = await assemble(await parseDocument(decodeUnicode(bytes, file), file), encodingOf(bytes));
  return check(source, extensions, problems);
}
