import { statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { checkPack, definitionAt, type Pack, type PackOptions, type PackProblem } from "@dice/formula/plan";
import { refuseAccess } from "../disk/access";
import { decodeUnicode } from "../disk/unicode";
import type { Document } from "../document/document";
import { parseJson } from "../document/json";
import { MAX_SIGNS, signsIn, TOO_MANY_VALUES } from "../document/limits";
import { FileError, type Place, refuse } from "../document/problems";
import type { Archive } from "./archive";
import { openFolder } from "./folder";
import { openZipped } from "./zip";

/** A pack's problem, with its file's path on disk, and its line and column. A zip counts as a folder. */
export type LocatedPackProblem = PackProblem & Place;

export interface PackFile {
  /** Undefined if any problem is an error. */
  readonly pack: Pack | undefined;
  /** Every error and warning, in the order of files and lines. */
  readonly problems: readonly LocatedPackProblem[];
  /** Where a problem or a notice of this pack is written. */
  locate(at: { readonly file: string; readonly path: string }): Place;
}

function openArchive(path: string): Archive {
  try {
    return statSync(path).isDirectory() ? openFolder(path) : openZipped(path);
  } catch (error) {
    return refuseAccess(path, "read", error);
  }
}

/** The folder that wraps the pack, with its `/`, or `""`. */
function wrapperOf(path: string, names: readonly string[]): string {
  if (names.some((name) => definitionAt(name))) return "";
  const split = names.map((name) => ({ top: name.slice(0, name.indexOf("/") + 1), name }));
  const wrappers = new Set(split.filter(({ top, name }) => definitionAt(name.slice(top.length))).map(({ top }) => top));
  if (wrappers.size > 1) {
    refuse(
      { file: path },
      "many-packs",
      `This holds several packs: ${Array.from(wrappers).sort().join(", ")}. Give one of them.`,
    );
  }
  if (wrappers.size === 0 && !names.some((name) => /(?:^|\/)data\//i.test(name))) {
    const parts = resolve(path).split(sep);
    const inside = parts.lastIndexOf("data");
    const hint = inside > 0 ? ` This lies in one: try ${parts.slice(0, inside).join(sep) || sep}.` : "";
    const message = `This is not a data pack: it has no "data" folder with files in it. Give the folder or .zip that holds data/<namespace>/spb/plan/.${hint}`;
    refuse({ file: path }, "wrong-folder", message);
  }
  return Array.from(wrappers)[0] ?? "";
}

function byPlace(a: Place, b: Place): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}

/** Reads and checks a data pack: a folder or a .zip, with or without one folder around it. Throws a `FileError` only if it is no pack at all, or is past a limit. */
export function inspectPack(path: string, options: PackOptions = {}): PackFile {
  const archive = openArchive(path);
  const wrapper = wrapperOf(path, archive.names);
  const names = archive.names.filter((name) => name.startsWith(wrapper)).map((name) => name.slice(wrapper.length));
  const definitions = names.filter((name) => definitionAt(name));
  const onDisk = (name: string): string => (name === "" ? path : join(path, wrapper, name));

  const files = new Map<string, unknown>(names.map((name) => [name, undefined]));
  const documents = new Map<string, Document>();
  const unparsed: LocatedPackProblem[] = [];
  let signs = 0;
  for (const [wrapped, bytes] of archive.read(definitions.map((name) => wrapper + name))) {
    const name = wrapped.slice(wrapper.length);
    try {
      const text = decodeUnicode(bytes, onDisk(name));
      signs += signsIn(text);
      if (signs > MAX_SIGNS) break;
      const document = parseJson(text, onDisk(name));
      documents.set(name, document);
      files.set(name, document.value);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      for (const problem of error.problems) unparsed.push({ severity: "error", ...problem });
    }
  }
  if (signs > MAX_SIGNS) refuse({ file: path }, "limit", TOO_MANY_VALUES);

  const locate: PackFile["locate"] = ({ file, path }) => documents.get(file)?.locate(path) ?? { file: onDisk(file) };
  const { pack, problems } = checkPack(files, options);
  const located = problems
    .filter(({ code }) => code !== "unparsed")
    .map((problem) => ({ ...problem, ...locate(problem) }));
  return { pack, problems: unparsed.concat(located).sort(byPlace), locate };
}

/** Like `inspectPack`, but throws a `FileError` that lists every error. */
export function readPack(path: string, options: PackOptions = {}): PackFile & { readonly pack: Pack } {
  const { pack, problems, locate } = inspectPack(path, options);
  if (pack) return { pack, problems, locate };
  throw new FileError(problems.filter(({ severity }) => severity === "error"));
}
