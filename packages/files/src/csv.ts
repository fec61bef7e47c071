/** A cell to write. Absent is empty. */
export type CsvCell = string | number | boolean | null | undefined;

/** What a spreadsheet would run: it skips leading spaces, and takes the full-width signs too. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** One cell, quoted if any usual separator is in it. */
export function csvCell(cell: CsvCell): string {
  const text = typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : String(cell ?? "");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180 CSV. Text that a spreadsheet would run as a formula gets a leading `'`; numbers stay numbers. */
export function makeCsv(rows: readonly (readonly CsvCell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
}
