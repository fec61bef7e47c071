import { statSync } from "node:fs";
import { basename } from "node:path";
import {
  type ConfigFile,
  configOf,
  type Document,
  FileError,
  formatPlace,
  parseDocument,
  readText,
  sheetsOf,
} from "@dice/files";
import { isRecord, joinPath } from "@dice/formula/runtime";
import type { SheetSnapshot, SheetsSnapshot, Snapshot } from "./snapshot";

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return "absent";
  }
}

function fileError(error: unknown): FileError {
  if (error instanceof FileError) return error;
  throw error;
}

const NO_SHEETS: SheetsSnapshot = { sheets: [], problems: [] };

/** The paths of a value's fields, and of theirs. */
function pathsIn(value: unknown, path: string): string[] {
  const fields = isRecord(value) ? Object.entries(value) : [];
  return [path, ...fields.flatMap(([name, part]) => pathsIn(part, joinPath(path, name)))];
}

function snapshotOf(sheet: ConfigFile["sheets"][number], { locate }: ConfigFile): SheetSnapshot {
  const { entries } = sheet;
  const paths = entries.flatMap((entry, index) => pathsIn(entry, joinPath("", index)));
  const placeOf = (path: string): string => {
    const place = locate(sheet.path + path);
    return formatPlace({ ...place, file: basename(place.file) });
  };
  return { ...sheet, places: Object.fromEntries(paths.map((path) => [path, placeOf(path)])) };
}

/** A config and its sheets, followed by their names and not their inodes: editors save by replacing a file. */
export class GameFiles {
  private text: string;
  private unreadable: string | null = null;
  private saved = NO_SHEETS;
  private sheetFiles: readonly string[] = [];
  private stamp: string | undefined;
  private lastParsed: Document | undefined;

  /** Throws a `FileError` if the config cannot be read at all. What it holds may be anything. */
  constructor(private readonly file: string) {
    this.text = readText(file);
  }

  get current(): Pick<Snapshot, "name" | "text" | "unreadable" | "saved"> {
    return { name: basename(this.file), text: this.text, unreadable: this.unreadable, saved: this.saved };
  }

  /** Reads the files again if they may have changed, and says whether it did. */
  async refresh(): Promise<boolean> {
    const stamp = [this.file, ...this.sheetFiles].map(stampOf).join(" ");
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    try {
      this.text = readText(this.file);
      this.unreadable = null;
    } catch (error) {
      this.unreadable = fileError(error).message;
    }
    // While the config has a syntax error, the sheets that it last named are followed: the page's own copy may be sound.
    const document = await parseDocument(this.text, this.file).catch((error: unknown) => void fileError(error));
    this.lastParsed = document ?? this.lastParsed;
    if (this.lastParsed) this.saved = await this.readSheets(this.lastParsed);
    return true;
  }

  private async readSheets(document: Document): Promise<SheetsSnapshot> {
    const { sheets: named, sheetEncoding: encoding } = sheetsOf(document.value);
    if (named.length === 0) return NO_SHEETS;
    try {
      const source = await configOf(document);
      this.sheetFiles = source.files.slice(1);
      return { encoding, sheets: source.sheets.map((sheet) => snapshotOf(sheet, source)), problems: [] };
    } catch (error) {
      const { problems } = fileError(error);
      this.sheetFiles = Array.from(new Set(problems.map(({ file }) => file)));
      // A sheet that is missing has no stamp to follow, so it is tried again each time.
      if (this.sheetFiles.includes(this.file)) this.stamp = undefined;
      return {
        encoding,
        sheets: named.map((sheet) => ({ ...sheet, entries: [], places: {} })),
        problems: problems.map((problem) => ({ ...problem, file: basename(problem.file) })),
      };
    }
  }
}
