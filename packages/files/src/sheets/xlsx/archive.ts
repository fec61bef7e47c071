import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { FileError, refuse } from "../../document/problems";

/** The most that a workbook may unpack to, in bytes. */
export const MAX_UNPACKED_SIZE = 64 * 1024 * 1024;

/** The parts of a workbook, each unpacked when it is asked for. Their names match in any letter case. */
export interface Archive {
  readonly file: string;
  readonly names: readonly string[];
  read(name: string): Promise<Buffer>;
}

export function refuseWorkbook(file: string, cause: unknown): never {
  if (cause instanceof FileError) throw cause;
  const [detail] = (cause instanceof Error ? cause.message : String(cause)).split("\n");
  refuse({ file }, "bad-workbook", `This is not an xlsx workbook, or it is damaged or has a password (${detail}).`);
}

function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  return new Promise((resolve, reject) => {
    zip.on("error", reject).on("end", () => resolve(entries));
    zip.on("entry", (entry: Entry) => {
      entries.set(entry.fileName.toLowerCase(), entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

/** Sizes are checked as declared, and yauzl stops a part as soon as it outgrows its declaration. */
export async function openArchive(bytes: Uint8Array, file: string): Promise<Archive> {
  const damaged = (error: unknown): never => refuseWorkbook(file, error);
  const open = promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer);
  const zip = await open(Buffer.from(bytes), { lazyEntries: true, validateEntrySizes: true }).catch(damaged);
  const entries = await entriesOf(zip).catch(damaged);
  const size = Array.from(entries.values()).reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (size > MAX_UNPACKED_SIZE) refuse({ file }, "limit", "The workbook unpacks to more than the limit of 64 MiB.");
  const openPart = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  return {
    file,
    names: Array.from(entries.values(), ({ fileName }) => fileName),
    async read(name) {
      const entry = entries.get(name.toLowerCase()) ?? damaged(`it has no ${name}`);
      const content = await openPart(entry).then(buffer).catch(damaged);
      return crc32(content) === entry.crc32 ? content : damaged(`the checksum of ${name} is wrong`);
    },
  };
}
