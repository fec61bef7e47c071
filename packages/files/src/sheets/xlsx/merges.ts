import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "../sheet";
import { refuseWorkbook } from "./archive";
import type { Position, Worksheet } from "./worksheet";

/** Makes the rows hold what the sheet shows: a merged range has its first cell's value, in each row that it spans. */
export function showMerges({ rows, elements, merges }: Worksheet, file: string): void {
  // Ranges do not overlap, so together they cover no more than the sheet.
  let room = MAX_SHEET_ROWS * MAX_SHEET_COLUMNS;
  const lastRow = ({ row }: Position): number => Math.min(row, rows.length - 1);
  for (const [first, last] of merges) {
    const end = Math.min(last.column + 1, MAX_SHEET_COLUMNS);
    room -= Math.max(0, lastRow(last) - first.row + 1) * Math.max(1, end - first.column);
    if (room < 0) refuseWorkbook(file, "its merged cells overlap");
    // LibreOffice and scripts keep the values that merging has covered.
    for (let row = first.row; row <= lastRow(last); row++)
      rows[row]?.fill(undefined, first.column + Number(row === first.row), end);
  }
  // A row with nothing of its own only makes the one above it taller.
  const hasOwn = rows.map((cells) => cells?.some((cell) => cell !== undefined));
  for (const [{ row: top, column }, last] of merges) {
    const [cell, element] = [rows[top]?.[column], elements[top]?.[column]];
    for (let row = top + 1; element && row <= lastRow(last); row++) {
      if (!hasOwn[row]) continue;
      rows[row] = Object.assign(rows[row] ?? [], { [column]: cell });
      elements[row] = Object.assign(elements[row] ?? [], { [column]: element });
    }
  }
}
