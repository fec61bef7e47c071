import { dirname, isAbsolute, join } from "node:path";
import { showValue } from "@dice/formula/runtime";
import { readBytes, readText } from "../disk/read";
import { FileError, type Place } from "../document/problems";
import { type CandidateTable, candidateTable } from "./candidates";
import type { Sheet } from "./sheet";

const SHEET_PATH = /^(?:(?<csv>.+\.(?:csv|tsv|txt))|(?<xlsx>.+?\.xls[xm])(?:#(?<worksheet>.+))?)$/is;

/** Reads the sheet that a config names at `from`, by a path from the config's own folder. */
export async function readCandidates(written: string, from: Place): Promise<CandidateTable & { file: string }> {
  const problem = (code: string, message: string): FileError =>
    new FileError([{ code, path: "luckyCandidates", message, ...from }]);
  const { csv, xlsx, worksheet } = SHEET_PATH.exec(written.trim())?.groups ?? {};
  const path = (csv ?? xlsx)?.replaceAll("\\", "/");
  if (path === undefined)
    throw problem("bad-value", `Expected a list, or the path of a .csv or .xlsx file, found ${showValue(written)}.`);
  const file = isAbsolute(path) ? path : join(dirname(from.file), path);
  let sheet: Sheet;
  try {
    sheet = csv
      ? (await import("./csv-sheet")).csvSheet(readText(file), file)
      : await (await import("./xlsx/xlsx-sheet")).xlsxSheet(readBytes(file), file, worksheet);
  } catch (error) {
    throw error instanceof FileError && error.inaccessible ? problem("unreadable", error.message) : error;
  }
  return { ...candidateTable(sheet), file };
}
