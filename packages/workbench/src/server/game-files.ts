import { statSync } from "node:fs";
import { basename } from "node:path";
import { configOf, type Document, FileError, formatPlace, parseDocument, readText, sheetsOf } from "@dice/files";
import { isRecord, joinPath } from "@dice/formula/runtime";
import type { SheetSnapshot, Snapshot } from "./snapshot";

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

/** A config and its sheet, followed by their names and not their inodes: editors save by replacing a file. */
export class GameFiles {
  private text: string;
  private unreadable: string | null = null;
  private sheet: SheetSnapshot | null = null;
  private sheetFile: string | undefined;
  private stamp: string | undefined;

  /** Throws a `FileError` if the config cannot be read at all. What it holds may be anything. */
  constructor(private readonly file: string) {
    this.text = readText(file);
  }

  get current(): Pick<Snapshot, "name" | "text" | "unreadable" | "sheet"> {
    return { name: basename(this.file), text: this.text, unreadable: this.unreadable, sheet: this.sheet };
  }

  /** Reads the files again if they may have changed, and says whether it did. */
  async refresh(): Promise<boolean> {
    const stamp = [this.file, this.sheetFile].map((file) => file && stampOf(file)).join(" ");
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    try {
      this.text = readText(this.file);
      this.unreadable = null;
    } catch (error) {
      this.unreadable = fileError(error).message;
    }
    // While the config has a syntax error, its last sheet stays: the page's own copy may be sound.
    const document = await parseDocument(this.text, this.file).catch((error: unknown) => void fileError(error));
    if (document) this.sheet = await this.readSheet(document);
    return true;
  }

  private async readSheet(document: Document): Promise<SheetSnapshot | null> {
    const { sheet: field, sheetEncoding: encoding } = sheetsOf(document.value);
    if (!field) return null;
    const { key, written } = field;
    try {
      const { config, files, locate } = await configOf(document);
      this.sheetFile = files[1];
      const candidates = isRecord(config) ? config[key] : [];
      const paths = (Array.isArray(candidates) ? candidates : []).flatMap((row, index) => [
        joinPath("", index),
        ...Object.keys(row).map((name) => joinPath("", index, name)),
      ]);
      const placeOf = (path: string): string => {
        const place = locate(`luckyCandidates${path}`);
        return formatPlace({ ...place, file: basename(place.file) });
      };
      return {
        written,
        encoding,
        candidates,
        places: Object.fromEntries(paths.map((path) => [path, placeOf(path)])),
        problems: [],
      };
    } catch (error) {
      const { problems } = fileError(error);
      this.sheetFile = problems.find(({ file }) => file !== this.file)?.file;
      // A sheet that is missing has no stamp to follow, so it is tried again each time.
      if (this.sheetFile === undefined) this.stamp = undefined;
      return {
        written,
        encoding,
        candidates: [],
        places: {},
        problems: problems.map((problem) => ({ ...problem, file: basename(problem.file) })),
      };
    }
  }
}
