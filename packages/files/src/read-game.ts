import { ConfigError, type Extensions, type Game, loadGame } from "@dice/core";
import { isRecord } from "@dice/formula/runtime";
import { isBuilt, loadBuilt } from "./built-game";
import { readDocument } from "./disk/read";
import type { Document } from "./document/document";
import { editValue, type Scalar } from "./document/edit";
import { FileError, type Locate, type LocatedProblem, locateProblems } from "./document/problems";

/** A file's new content, for `writeAtomic`. */
export interface FileEdit {
  readonly file: string;
  readonly content: string | Uint8Array;
}

/** A config as its files have it, not yet checked. */
export interface ConfigFile {
  readonly document: Document;
  /** What `loadGame` takes: the document's value, with a sheet's rows in place of its path. */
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

const CANDIDATES = /^luckyCandidates(\[|$)/i;

/** The config, and the problems of the cells that had to be left out of it. */
async function assemble(document: Document): Promise<[ConfigFile, readonly LocatedProblem[]]> {
  const { file, value } = document;
  const fields = isRecord(value) ? value : {};
  const own: ConfigFile = {
    document,
    config: value,
    files: [file],
    locate: (path) => document.locate(isBuilt(value) ? `config.${path}` : path),
    edit: async (path, to) => ({ file, content: await editValue(document, path, to) }),
  };
  const [key, sheetPath] = Object.entries(fields).find(([name]) => CANDIDATES.test(name)) ?? [];
  if (key === undefined || typeof sheetPath !== "string") return [own, []];

  const { readCandidates } = await import("./sheets/read-candidates");
  const sheet = await readCandidates(sheetPath, document.locate(key));
  const withSheet: ConfigFile = {
    document,
    config: { ...fields, [key]: sheet.candidates },
    files: [file, sheet.file],
    locate: (path) => (CANDIDATES.test(path) ? sheet : own).locate(path),
    edit: async (path, to) =>
      CANDIDATES.test(path) ? { file: sheet.file, content: await sheet.edit(path, to) } : own.edit(path, to),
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
    const { config } = source;
    const game = isBuilt(config) ? loadBuilt(config, extensions) : loadGame(config, extensions);
    if (problems.length === 0) return { ...source, game };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    // The sheet has already told of its missing cells and columns.
    const fresh = error.problems.filter(
      ({ code, path }) => !(ofCells.length > 0 && code === "missing-field" && CANDIDATES.test(path)),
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
  const [source, problems] = await assemble(await readDocument(file));
  return check(source, extensions, problems);
}
