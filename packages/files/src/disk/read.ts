import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Document } from "../document/document";
import { limitsFor } from "../document/limits";
import { parseDocument } from "../document/parse-document";
import { refuse } from "../document/problems";
import { refuseAccess } from "./access";
import { decodeUnicode } from "./unicode";

function readBounded(descriptor: number, file: string): Uint8Array {
  const { size } = fstatSync(descriptor);
  const readChunk = (length: number): Buffer => {
    const chunk = Buffer.allocUnsafe(Math.max(length, 1 << 16));
    return chunk.subarray(0, readSync(descriptor, chunk));
  };
  const chunks = [readChunk(0)];
  const limits = limitsFor(String(chunks[0]?.subarray(0, 64)));
  // A pipe has no size, so the limit also holds while reading.
  for (let total = chunks[0]?.length ?? 0; Math.max(size, total) <= limits.size; ) {
    const chunk = readChunk(size - total);
    if (chunk.length === 0) return Buffer.concat(chunks);
    chunks.push(chunk);
    total += chunk.length;
  }
  refuse({ file }, "limit", limits.tooLarge);
}

/** A file of at most 16 MiB, or a built game of at most 128. A larger one is refused unread. */
export function readBytes(file: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    return readBounded(descriptor, file);
  } catch (error) {
    return refuseAccess(file, "read", error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A UTF-8 or UTF-16 file of at most 16 MiB. A byte order mark is kept, so that an edit can write it back. */
export function readText(file: string): string {
  return decodeUnicode(readBytes(file), file);
}

/** Reads a JSON or YAML file. Throws a `FileError`. */
export async function readDocument(file: string): Promise<Document> {
  return parseDocument(readText(file), file);
}
