import { dirname, isAbsolute, join } from "node:path";
import { FileError, type Place } from "../document/problems";
import { readBytes } from "./read";

/** The path of a file that another names, from that one's folder and with either kind of slash. */
export function pathBeside(namer: string, written: string): string {
  const path = written.trim().replaceAll("\\", "/");
  return isAbsolute(path) ? path : join(dirname(namer), path);
}

/** Reads a file that a config names at `path`. If it cannot be opened, the problem is at that place. */
export function readNamed(file: string, path: string, from: Place): Uint8Array {
  try {
    return readBytes(file);
  } catch (error) {
    if (!(error instanceof FileError && error.inaccessible)) throw error;
    throw new FileError([{ code: "unreadable", path, message: error.message, ...from }]);
  }
}
