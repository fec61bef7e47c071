/** A cell to write. Absent is empty. */
export type CsvCell = string | number | boolean | null | undefined;

/** What a spreadsheet would run: it skips leading spaces, and takes the full-width signs too. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** What it would turn into a date, a time or a number that reads otherwise: `1-2`, `3/4`, `1:30`, `007`, `1e5`, a long id. */
const CONVERTED = /^(?:\d{1,4}(?:[-/:]\d{1,4}){1,2}|0\d+|\d+e[+-]?\d+|\d{12,})$/i;

const needsGuard = (text: string): boolean => FORMULA.test(text) || CONVERTED.test(text);

/** A cell's text without the apostrophe that kept it text. */
export function unguarded(text: string): string {
  return text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;
}

/** One cell, quoted if any usual separator is in it. */
export function csvCell(cell: CsvCell): string {
  const text = typeof cell === "string" && needsGuard(cell) ? `'${cell}` : String(cell ?? "");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180 CSV. Text that a spreadsheet would run or convert gets a leading `'`; numbers stay numbers. */
export function makeCsv(rows: readonly (readonly CsvCell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
}

/** `makeCsv` as a whole file. Without the byte order mark, Excel reads it in the system's own encoding. */
export function makeCsvFile(rows: readonly (readonly CsvCell[])[]): string {
  return `\uFEFF${makeCsv(rows)}`;
}
