import { crc32 } from "node:zlib";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { readBytes } from "../disk/read";
import { FileError, refuse } from "../document/problems";
import { type Archive, isLitter, MAX_PACK_FILES, MAX_PACK_SIZE, TOO_LARGE, TOO_MANY } from "./archive";

/** Deflate expands about a thousandfold at most, so a piece this small cannot run far past the limit. */
const PIECE = 8192;

const RECORD = "PK\x01\x02";

/** Windows PowerShell writes backslashes, and some tools a leading `./`. */
function tidy(name: string): string {
  return name.replaceAll("\\", "/").replace(/^(?:\.?\/)+/, "");
}

function isFile(name: string): boolean {
  return name !== "" && !name.endsWith("/") && !isLitter(name);
}

/** The checksums in a zip's directory, which fflate neither checks nor shows. Each is 16 bytes into its record. */
function checksumsOf(bytes: Uint8Array): Set<number> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Set<number>();
  for (let at = zip.indexOf(RECORD); at >= 0 && at + 20 <= zip.length; at = zip.indexOf(RECORD, at + 4)) {
    checksums.add(zip.readUInt32LE(at + 16));
  }
  return checksums;
}

function unzipping<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    refuse({ file }, "bad-zip", `This is not a folder or a sound .zip file: ${cause}.`);
  }
}

/** A zip's files. Only those that are asked for are unpacked, in memory, and the sizes that it declares are not trusted. */
export function openZip(file: string): Archive {
  const bytes = readBytes(file);
  const sizes = new Map<string, number>();
  let seen = 0;
  function list({ name, originalSize }: { name: string; originalSize: number }): false {
    if (++seen > MAX_PACK_FILES) refuse({ file }, "limit", TOO_MANY);
    if (isFile(tidy(name))) sizes.set(tidy(name), originalSize);
    return false;
  }
  unzipping(file, () => unzipSync(bytes, { filter: list }));

  function read(names: readonly string[]): Map<string, Uint8Array> {
    if (names.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0) > MAX_PACK_SIZE)
      refuse({ file }, "limit", TOO_LARGE);
    const pieces = new Map<string, Uint8Array[] | undefined>(names.map((name) => [name, undefined]));
    let total = 0;
    const stream = new Unzip((entry) => {
      const name = tidy(entry.name);
      if (isFile(name) && !sizes.has(name)) throw new Error(`${name} is missing from its directory`);
      if (!pieces.has(name)) return;
      if (pieces.get(name)) throw new Error(`it holds ${name} twice`);
      const parts: Uint8Array[] = [];
      pieces.set(name, parts);
      entry.ondata = (error, part) => {
        if (error) throw error instanceof FileError ? error : new Error(`${name} is damaged or has a password`);
        total += part.length;
        if (total > MAX_PACK_SIZE) refuse({ file }, "limit", TOO_LARGE);
        parts.push(part);
      };
      entry.start();
    });
    stream.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += PIECE)
      stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    const checksums = checksumsOf(bytes);
    return new Map(
      names.map((name) => {
        const content = Buffer.concat(pieces.get(name) ?? []);
        if (content.length !== sizes.get(name) || !checksums.has(crc32(content)))
          throw new Error(`${name} is damaged or has a password`);
        return [name, content];
      }),
    );
  }
  return { names: Array.from(sizes.keys()), read: (names) => unzipping(file, () => read(names)) };
}
