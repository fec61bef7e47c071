import { refuse } from "../document/problems";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of its path is not a folder",
  EISDIR: "it is a folder",
  EEXIST: "it already exists",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** The code of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Throws a system error again as a `FileError` in plain words, and any other error as it is. */
export function refuseAccess(file: string, verb: "read" | "write", error: unknown): never {
  const code = systemCode(error);
  if (code === undefined) throw error;
  refuse({ file }, verb === "read" ? "unreadable" : "unwritable", `Cannot ${verb} this file: ${CAUSES[code] ?? code}.`);
}
