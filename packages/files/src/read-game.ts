import { ConfigError, type Extensions, type Game, loadGame } from "@dice/core";
import { isBuilt } from "./built-game";
import { readBytes } from "./disk/read";
import { decodeUnicode, encodeUnicode, encodingOf } from "./disk/unicode";
import type { Document } from "./document/document";
import { editValue, type Scalar } from "./document/edit";
import { parseDocument } from "./document/parse-document";
import { FileError, type Locate, type LocatedProblem, locateProblems } from "./document/problems";
import { sheetsOf } from "./document/sheets-of";
import { CANDIDATES } from "./sheets/candidates";
import { encodingNamed } from "./sheets/encoding-named";

/** A file's new content, for `writeAtomic`. */
export interface FileEdit {
  readonly file: string;
  readonly content: string | Uint8Array;
}

/** A config as its files have it, not yet checked. */
export interface ConfigFile {
  readonly document: Document;
  /** What `loadGame` takes: the document's value, with a sheet's rows in place of its path and encoding. */
  readonly config: unknown;
  /** Every file that it was read from, the document's first. */
  readonly files: readonly string[];
  readonly locate: Locate;
  /** The file that holds `path`, with only that value changed. Nothing is written. */
  edit(path: string, value: Scalar): Promise<FileEdit>;
}

export interface GameFile extends ConfigFile {
  readonly game: Game;
}

const IN_POOL = /^luckyCandidates(\[|$)/i;

/** Every text and number among a config's values. */
function wordsIn(value: unknown, words: Set<string> = new Set()): Set<string> {
  if (typeof value !== "object" || value === null) return words.add(String(value));
  for (const part of Object.values(value)) wordsIn(part, words);
  return words;
}

/** The config, and the problems of the cells that had to be left out of it. `encoding` is the document's own. */
async function assemble(
  document: Document,
  encoding: string = "utf-8",
): Promise<[ConfigFile, readonly LocatedProblem[]]> {
  const { file, value } = document;
  const { config, sheet: named, sheetEncoding } = sheetsOf(value);
  const own: ConfigFile = {
    document,
    config,
    files: [file],
    locate: (path) => document.locate(isBuilt(value) ? `config.${path}` : path),
    edit: async (path, to) => ({ file, content: encodeUnicode(await editValue(document, path, to), encoding) }),
  };
  const ofSheets = sheetEncoding === undefined ? "utf-8" : encodingNamed(sheetEncoding, document);
  if (!named) return [own, []];

  const { readSheet } = await import("./sheets/read-sheet");
  const words = wordsIn(config);
  const sheet = await readSheet(named.written, {
    layout: CANDIDATES,
    path: "luckyCandidates",
    isName: (text) => words.has(text),
    from: document.locate(named.key),
    encoding: ofSheets,
  });
  const withSheet: ConfigFile = {
    document,
    config: { ...Object(config), [named.key]: sheet.entries },
    files: [file, sheet.file],
    locate: (path) => (IN_POOL.test(path) ? sheet : own).locate(path),
    edit: async (path, to) =>
      IN_POOL.test(path) ? { file: sheet.file, content: await sheet.edit(path, to) } : own.edit(path, to),
  };
  return [withSheet, sheet.problems];
}

/** The config of a document, with the sheet that it names read from beside `document.file`. Throws a `FileError`. */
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
    // The sheet has already told of its missing cells and columns.
    const fresh = error.problems.filter(
      ({ code, path }) => !(ofCells.length > 0 && code === "missing-field" && IN_POOL.test(path)),
    );
    problems = [...ofCells, ...locateProblems(fresh, source.locate)];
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
