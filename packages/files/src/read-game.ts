import { ConfigError, type Extensions, type Game, loadGame } from "@dice/core";
import { readDocument } from "./disk/read";
import type { Document } from "./document/document";
import { editValue, type Scalar } from "./document/edit";
import { FileError, type Locate, locateProblems } from "./document/problems";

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

/** The config of a document, with the sheet that it names read from beside `document.file`. */
export async function configOf(document: Document): Promise<ConfigFile> {
  const { file, value, locate } = document;
  const edit: ConfigFile["edit"] = async (path, to) => ({ file, content: await editValue(document, path, to) });
  return { document, config: value, files: [file], locate, edit };
}

/** Checks and compiles a config. Throws a `FileError` with every problem at its place. */
export function gameOf(source: ConfigFile, extensions?: Extensions): GameFile {
  try {
    return { ...source, game: loadGame(source.config, extensions) };
  } catch (error) {
    throw error instanceof ConfigError ? new FileError(locateProblems(error.problems, source.locate)) : error;
  }
}

/** Reads a game from a JSON or YAML config, or from what `dice build` wrote. Throws a `FileError`. */
export async function readGame(file: string, extensions?: Extensions): Promise<GameFile> {
  return gameOf(await configOf(await readDocument(file)), extensions);
}
