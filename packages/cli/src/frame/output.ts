import { existsSync, statSync } from "node:fs";
import { FileError, readDocument, readText, writeAtomic } from "@dice/files";
import { isRecord } from "@dice/formula/runtime";
import { UsageError } from "./errors";
import type { ExtensionOptions } from "./game";

export interface OutputOptions extends ExtensionOptions {
  readonly output?: string;
}

/** What one command writes. */
export interface OutputKind {
  /** With its article, such as "a built game". */
  readonly name: string;
  /** Whether a file holds this kind of output, from any release. It may throw a `FileError` for one that does not. */
  isIn(file: string): boolean | Promise<boolean>;
}

/** A kind of output that its text gives away. */
export function textOutput(name: string, mark: RegExp): OutputKind {
  return { name, isIn: (file) => mark.test(readText(file)) };
}

/** A kind of output that the fields of its JSON give away. */
export function jsonOutput(name: string, fits: (fields: Readonly<Record<string, unknown>>) => boolean): OutputKind {
  return {
    name,
    async isIn(file) {
      const { value } = await readDocument(file);
      return isRecord(value) && fits(value);
    },
  };
}

/** No file, an empty one, a device and a pipe hold nothing. A path that cannot be written is refused when it is. */
async function wouldLose(file: string, kind: OutputKind): Promise<boolean> {
  if (!existsSync(file)) return false;
  const found = statSync(file);
  if (!found.isFile() || found.size === 0) return false;
  try {
    return !(await kind.isIn(file));
  } catch (error) {
    if (error instanceof FileError && !error.inaccessible) return true;
    throw error;
  }
}

/** Refuses a path that holds anything but an earlier output of this kind. Call it before long work. */
export async function checkOutput(file: string | undefined, kind: OutputKind): Promise<void> {
  if (file !== undefined && (await wouldLose(file, kind)))
    throw new UsageError(
      `The output would replace ${file}, which is not ${kind.name}. Name another file, or delete it.`,
    );
}

/** The one way in which a command writes a file that the user names for its output. */
export async function writeOutput(file: string, kind: OutputKind, content: string): Promise<void> {
  await checkOutput(file, kind);
  writeAtomic(file, content);
}
