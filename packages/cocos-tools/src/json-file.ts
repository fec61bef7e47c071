import { type Document, FileError, parseJson, readText } from "@dice/files";

/** Reads a JSON file of a project, whatever its extension. Throws a `FileError`. */
export function readJson(file: string): Document {
  return parseJson(readText(file), file);
}

/** What JSON holds under these keys, if anything. */
export function fieldAt(json: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce<unknown>((holder, key) => (holder instanceof Object ? Reflect.get(holder, key) : undefined), json);
}

/** Throws the problem of one field of a file. */
export function refuseField(document: Document, path: string, code: string, message: string): never {
  throw new FileError([{ code, path, message, ...document.locate(path) }]);
}
