import { isRecord, joinPath, type PathKey, parsePath } from "@dice/formula/runtime";
import { firstDifference } from "../first-difference";
import type { Document } from "./document";
import { parseDocument } from "./parse-document";
import { FileError } from "./problems";

/** What an edit may write. */
export type Scalar = number | string | boolean;

/** A copy with one value set, its fields found in any letter case. */
export function withValue(holder: unknown, [key, ...rest]: readonly PathKey[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder)) return holder.map((item, index) => (index === key ? withValue(item, rest, value) : item));
  const object = isRecord(holder) ? holder : {};
  const sameLetters = (name: string): boolean => name.toLowerCase() === String(key).toLowerCase();
  const field = Object.hasOwn(object, key) ? key : (Object.keys(object).find(sameLetters) ?? key);
  return { ...object, [field]: withValue(object[field], rest, value) };
}

/** The text with a new first field in the object at `parent`, laid out like the fields that it has. */
function withNewField(
  { text, format, rangeOf }: Document,
  parent: string,
  key: string,
  value: string,
): string | undefined {
  const start = rangeOf(parent)?.start;
  if (start === undefined) return undefined;
  const field = `${format === "yaml" && /^[A-Za-z_]\w*$/.test(key) ? key : JSON.stringify(key)}: ${value}`;
  if (text[start] !== "{") {
    const indent = start - Math.max(text.lastIndexOf("\n", start) + 1, text.startsWith("\uFEFF") ? 1 : 0);
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    return `${text.slice(0, start)}${field}${newline}${" ".repeat(indent)}${text.slice(start)}`;
  }
  const rest = text.slice(start + 1);
  const [gap = ""] = /^\s*/.exec(rest) ?? [];
  return `${text.slice(0, start + 1)}${gap}${field}${rest[gap.length] === "}" ? "" : ","}${rest}`;
}

/**
 * The document's text with the value at `path` replaced, or added if only its field is absent. Every other character
 * stays. Throws a `FileError` if that would change anything else, as it does for a value that a YAML alias shares.
 */
export async function editValue(document: Document, path: string, value: Scalar): Promise<string> {
  const { text, file, rangeOf } = document;
  const keys = parsePath(path) ?? [];
  const key = keys.at(-1);
  const range = rangeOf(path);
  const written = JSON.stringify(value);
  const cannot = (cause: string): FileError =>
    new FileError([{ code: "cannot-edit", path, message: cause, ...document.locate(path) }]);

  let edited: string | undefined;
  if (range) {
    // A YAML value may be nothing at all, or a block that takes its line ending with it.
    const before = range.start === range.end && text[range.start - 1] !== " " ? " " : "";
    const end = range.start + text.slice(range.start, range.end).trimEnd().length;
    edited = text.slice(0, range.start) + before + written + text.slice(end);
  } else if (typeof key === "string") edited = withNewField(document, joinPath("", ...keys.slice(0, -1)), key, written);
  const reread = edited === undefined ? undefined : await parseDocument(edited, file).catch(() => undefined);
  if (!reread) throw cannot("The file has no place for this value.");
  const other = firstDifference(withValue(document.value, keys, value), reread.value);
  if (other) throw cannot(`This cannot be changed by itself: ${other.path || "the rest"} would change with it.`);
  return reread.text;
}
