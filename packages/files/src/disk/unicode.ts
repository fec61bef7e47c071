import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { refuse } from "../document/problems";

/** UTF-8, unless the bytes start with the byte order mark of UTF-16, as Windows PowerShell's `>` writes. */
export function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? "utf-8";
}

export function refuseEncoding(file: string, encoding: string): never {
  refuse({ file }, "encoding", `This is not ${encoding.toUpperCase()} text. Save it as UTF-8.`);
}

/** A byte order mark is kept, so that an edit can write it back. Throws a `FileError`. */
export function decodeUnicode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    refuseEncoding(file, encodingOf(bytes));
  }
}

/** A file's content for `writeAtomic`, which writes a string as UTF-8. */
export function encodeUnicode(text: string, encoding: string): string | Uint8Array {
  if (encoding === "utf-8") return text;
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
