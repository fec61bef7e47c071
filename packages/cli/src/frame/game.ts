import { type GameFile, type LoadedExtensions, readExtensions, readGame } from "@dice/files";
import type { Command } from "commander";

export interface ExtensionOptions {
  readonly extensions?: string;
}

/** Adds `--extensions`. */
export function withExtensions(command: Command): Command {
  return command.option("--extensions <module>", "a JavaScript module whose default export is your extensions");
}

/** The extensions that the options name, or none. */
export async function openExtensions({ extensions }: ExtensionOptions): Promise<Partial<LoadedExtensions>> {
  return extensions === undefined ? {} : readExtensions(extensions);
}

export type OpenGame = GameFile & Partial<LoadedExtensions>;

/** Reads a game with the options' extensions. What it throws, the frame reports with file, line and column. */
export async function openGame(file: string, options: ExtensionOptions): Promise<OpenGame> {
  const loaded = await openExtensions(options);
  return { ...(await readGame(file, loaded.extensions)), ...loaded };
}
