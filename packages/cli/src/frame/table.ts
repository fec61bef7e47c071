import { eastAsianWidth } from "get-east-asian-width";
import { escapeControls, paint, unstyled } from "./text";

interface TableOptions {
  readonly head?: readonly string[];
  /** One letter a column: `l` or `r`. Left where none is given. */
  readonly align?: string;
  readonly indent?: string;
}

/** Terminal columns: a Chinese character takes two, and a combining mark none. */
function widthOf(cell: string): number {
  const text = unstyled(cell);
  if (/^[ -~]*$/.test(text)) return text.length;
  const characters = Array.from(text.replace(/[\p{Mn}\p{Cf}]/gu, ""));
  return characters.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

/** Aligned columns as text for `print`. Cells may be painted, and may hold users' text as it is. */
export function table(
  rows: readonly (readonly string[])[],
  { head, align = "", indent = "" }: TableOptions = {},
): string {
  const lines = (head ? [head.map(paint.dim), ...rows] : rows).map((row) =>
    row.map((cell) => escapeControls(cell).replaceAll("\n", "\\n")),
  );
  const widths: number[] = [];
  for (const row of lines) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, column: number): string => {
    if (column === widths.length - 1 && align[column] !== "r") return cell;
    const gap = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return align[column] === "r" ? gap + cell : cell + gap;
  };
  return lines.map((row) => (indent + row.map(pad).join("  ")).trimEnd()).join("\n");
}
