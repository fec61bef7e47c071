import { joinPath, parsePath, showValue, unknownName } from "@dice/formula/runtime";
import type { Scalar } from "../document/edit";
import { type LocatedProblem, type Place, refuse } from "../document/problems";
import { readCell } from "./cells";
import {
  type Column,
  columnOf,
  FIELDS,
  headerRowOf,
  isRemark,
  NO_HEADER,
  REQUIRED_CELLS,
  REQUIRED_COLUMNS,
} from "./columns";
import { hasTwoReadings, provenMark, readNumber, writeNumber } from "./numbers";
import { type Cell, placeOfCell, type Sheet } from "./sheet";

/** A sheet read as `luckyCandidates`. Paths start with `luckyCandidates`. */
export interface CandidateTable {
  /** One for each filled row. A cell that has a problem is left out. */
  readonly candidates: readonly Record<string, unknown>[];
  readonly problems: readonly LocatedProblem[];
  locate(path: string): Place;
  /** The file's content with the cell of `path` changed. */
  edit(path: string, value: Scalar): Promise<string | Uint8Array>;
}

type Report = (column: number, code: string, message: string) => void;

/** By index: what each column with a header holds, or null if it is not read. */
function readHeader(header: readonly Cell[], report: Report): Map<number, Column | null> {
  const columns = new Map<number, Column | null>();
  const seen = new Set<string>();
  header.forEach((cell, index) => {
    if (cell === undefined) return;
    const name = typeof cell === "object" ? "" : String(cell);
    const column = isRemark(name) ? null : columnOf(name);
    columns.set(index, column && !seen.has(column.field) ? column : null);
    if (column === undefined) {
      const { message } = unknownName("column", name, FIELDS, "");
      report(index, "unknown-column", `${message} Start a header with # to have its column ignored.`);
    } else if (column && seen.has(column.field))
      report(index, "repeated-field", `There are two ${column.field} columns.`);
    else if (column) seen.add(column.field);
  });
  for (const field of REQUIRED_COLUMNS)
    if (!seen.has(field)) report(0, "missing-field", `There is no ${field} column.`);
  return columns;
}

/** Reads the rows below a sheet's header. Throws a `FileError` only if there is no header. */
export function candidateTable(sheet: Sheet): CandidateTable {
  const { file, rows } = sheet;
  const headerRow = headerRowOf(rows);
  const header = rows[headerRow] ?? refuse(placeOfCell(file, 0, 0), "no-header", NO_HEADER);
  const problems: LocatedProblem[] = [];
  const report = (row: number, column: number, path: string, code: string, message: string): void =>
    void problems.push({ code, path, message, ...placeOfCell(file, row, column) });
  const columns = readHeader(header, (column, code, message) => report(headerRow, column, "", code, message));
  const fields = Array.from(columns).flatMap(([index, column]) => (column ? [{ index, ...column }] : []));
  const body = rows.flatMap((cells, row) =>
    row > headerRow && cells?.some((cell, index) => cell !== undefined && columns.get(index) !== null)
      ? [{ row, cells }]
      : [],
  );
  const numeric = fields.filter(({ kind }) => kind === "number" || kind === "formula");
  const texts = body
    .flatMap(({ cells }) => numeric.map(({ index }) => cells[index]))
    .filter((cell) => typeof cell === "string");
  const proven = provenMark(texts);

  const candidates = body.map(({ row, cells }, position) => {
    const rowPath = joinPath("luckyCandidates", position);
    const candidate: Record<string, unknown> = {};
    for (const { index, field, kind } of fields) {
      const cell = cells[index];
      const path = `${rowPath}.${field}`;
      if (cell === undefined) {
        if (REQUIRED_CELLS.includes(field)) report(row, index, path, "empty-cell", `The ${field} cell is empty.`);
        continue;
      }
      const reading = readCell(cell, kind, (text) => readNumber(text, proven));
      const [outer = field, inner] = field.split(".");
      if ("fault" in reading) report(row, index, path, "bad-cell", reading.fault);
      else candidate[outer] = inner ? Object.assign({}, candidate[outer], { [inner]: reading.value }) : reading.value;
    }
    const stray = cells.findIndex((cell, index) => cell !== undefined && !columns.has(index));
    if (stray >= 0) {
      const what = typeof cells[stray] === "object" ? "This cell" : showValue(cells[stray]);
      report(row, stray, rowPath, "stray-cell", `${what} is in a column that has no header.`);
    }
    return candidate;
  });

  function find(path: string): { row: number; column: number; exact: boolean } {
    const [, position, ...keys] = parsePath(path) ?? [];
    const entry = body[Number(position)];
    const name = keys.join(".").toLowerCase();
    const exact = fields.find(({ field }) => field.toLowerCase() === name);
    const akin = fields.filter(({ field }) => field.split(".")[0]?.toLowerCase() === name.split(".")[0]);
    const nearest = exact ?? akin.find(({ index }) => entry?.cells[index] !== undefined) ?? fields[0];
    return { row: entry?.row ?? headerRow, column: nearest?.index ?? 0, exact: Boolean(entry && exact) };
  }

  function locate(path: string): Place {
    const { row, column } = find(path);
    return placeOfCell(file, row, column);
  }

  async function edit(path: string, value: Scalar): Promise<string | Uint8Array> {
    const { row, column, exact } = find(path);
    if (!exact) refuse(locate(path), "cannot-edit", `The sheet has no cell that holds just ${path}.`);
    // The old value may have been all that told how to read another cell.
    const mustProve = texts.some(hasTwoReadings);
    const mark = proven ?? sheet.decimalMark ?? ".";
    return sheet.withCell(row, column, value, (number) => writeNumber(number, mark, mustProve));
  }

  return { candidates, problems, locate, edit };
}
