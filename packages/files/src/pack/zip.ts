import { messageOf } from "@dice/formula/runtime";
import { readBytes } from "../disk/read";
import { openZip, type ZipEntry } from "../disk/zip";
import { FileError, refuse } from "../document/problems";
import { type Archive, isLitter, MAX_PACK_FILES, MAX_PACK_SIZE, TOO_LARGE, TOO_MANY } from "./archive";

/** Windows PowerShell writes backslashes, and some tools a leading `./`. */
function tidy(name: string): string {
  return name.replaceAll("\\", "/").replace(/^(?:\.?\/)+/, "");
}

function unzipping<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) throw error;
    const cause = messageOf(error);
    refuse({ file }, "bad-zip", `This is not a folder or a sound .zip file: ${cause}.`);
  }
}

/** A zip's files. Only those that are asked for are unpacked, in memory. */
export function openZipped(file: string): Archive {
  const files = new Map<string, ZipEntry>();
  unzipping(file, () => {
    const zip = openZip(readBytes(file), "16 MiB");
    if (zip.count > MAX_PACK_FILES) refuse({ file }, "limit", TOO_MANY);
    for (const entry of zip.entries()) {
      const name = tidy(entry.name);
      if (files.has(name)) throw new Error(`it holds ${name} twice`);
      if (name !== "" && !name.endsWith("/") && !isLitter(name)) files.set(name, entry);
    }
  });
  function read(names: readonly string[]): Map<string, Uint8Array> {
    if (names.reduce((sum, name) => sum + (files.get(name)?.size ?? 0), 0) > MAX_PACK_SIZE)
      refuse({ file }, "limit", TOO_LARGE);
    return new Map(names.map((name) => [name, files.get(name)?.read() ?? new Uint8Array()]));
  }
  return { names: Array.from(files.keys()), read: (names) => unzipping(file, () => read(names)) };
}
