import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { refuseAccess, systemCode } from "./access";

function replace(file: string, content: string | Uint8Array): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (old && !old.isFile()) return void writeFileSync(file, content);
  // A rename would go through on a read-only file, such as one that is not checked out of Perforce.
  if (old) accessSync(file, constants.W_OK);
  const target = old ? realpathSync(file) : file;
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true, mode: old?.mode });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw error;
  }
}

/** Writes a whole file or leaves it as it was, even on a crash. It follows a link and keeps the file's permissions. */
export function writeAtomic(file: string, content: string | Uint8Array): void {
  try {
    replace(file, content);
  } catch (error) {
    refuseAccess(file, "write", error);
  }
}

/** Writes a file only if there is none of that name, and says whether it did. */
export function writeNew(file: string, content: string | Uint8Array): boolean {
  try {
    writeFileSync(file, content, { flag: "wx" });
    return true;
  } catch (error) {
    return systemCode(error) === "EEXIST" ? false : refuseAccess(file, "write", error);
  }
}
