import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { FileError } from "../src";

/** A path from the repository's root. */
export const inRepo = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** A folder with these files, removed after the test. Gives the path of a name in it. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const root = mkdtempSync(join(tmpdir(), "dice-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return (name = "") => join(root, name);
}

/** The problems of the `FileError` that the work must end in. */
export async function problemsOf(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    if (error instanceof FileError) return error.problems;
    throw error;
  }
  throw new Error("It was not refused.");
}
