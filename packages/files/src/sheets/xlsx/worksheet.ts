import { errorFault, IS_DATE } from "../cells";
import { type Cell, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS, textCell } from "../sheet";
import { refuseWorkbook } from "./archive";
import { runText, type Workbook } from "./workbook";
import { type Element, walkXml } from "./xml";

export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Worksheet {
  readonly part: string;
  readonly xml: string;
  readonly rows: (Cell[] | undefined)[];
  /** The `<c>` of each filled cell, by row and column. */
  readonly elements: readonly (readonly Element[] | undefined)[];
  readonly formulas: readonly Position[];
  /** The corners of each merged range. */
  readonly merges: readonly (readonly [Position, Position])[];
  /** The first filled cell past the limits, which are no fault in a worksheet that is not used. */
  readonly beyond: Position | undefined;
}

const UNCOMPUTED = "This formula was saved without its value. Open the workbook in a spreadsheet and save it again.";

function cellOf({ strings, dateStyles }: Workbook, { t: type, s: style }: Element["attributes"], text: string): Cell {
  if (type === "s") return textCell(strings[Number(text)] ?? "");
  if (type === "str" || type === "inlineStr") return textCell(text);
  if (type === "b") return text === "1" || text === "true";
  if (type === "e") return errorFault(text);
  if (type === "d" || dateStyles[Number(style ?? 0)]) return { fault: IS_DATE };
  // A spreadsheet shows 15 digits, and its sums leave noise beyond them: 0.30000000000000004.
  const number = Number(text);
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}

export async function readWorksheet(workbook: Workbook, part: string): Promise<Worksheet> {
  const { archive } = workbook;
  const rows: Worksheet["rows"] = [];
  const elements: Element[][] = [];
  const formulas: Position[] = [];
  const merges: [Position, Position][] = [];
  let beyond: Position | undefined;
  const next = { row: 0, column: 0 };
  let text = "";
  let isFormula = false;

  function positionOf(name: string): Position {
    const [, letters = "", digits] =
      /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(name) ?? refuseWorkbook(archive.file, `a cell is named ${name}`);
    return {
      row: Number(digits) - 1,
      column: Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    };
  }

  function endCell(element: Element): void {
    const { attributes, parent } = element;
    const rowName = parent?.attributes.r;
    const implied = { row: rowName ? positionOf(`A${rowName}`).row : next.row, column: next.column };
    const { row, column } = attributes.r ? positionOf(attributes.r) : implied;
    const uncomputed = isFormula && attributes.t !== "str" ? { fault: UNCOMPUTED } : undefined;
    const cell = text === "" ? uncomputed : cellOf(workbook, attributes, text);
    if (isFormula) formulas.push({ row, column });
    [next.column, text, isFormula] = [column + 1, "", false];
    if (cell === undefined) return;
    if (row >= MAX_SHEET_ROWS || column >= MAX_SHEET_COLUMNS) beyond ??= { row, column };
    else {
      rows[row] = Object.assign(rows[row] ?? [], { [column]: cell });
      elements[row] = Object.assign(elements[row] ?? [], { [column]: element });
    }
  }

  const xml = await walkXml(archive, part, (element) => {
    const { name, attributes, parent } = element;
    if (name === "v" && parent?.name === "c") text = element.text;
    else if (name === "t") text += runText(element);
    else if (name === "f" && parent?.name === "c") isFormula = true;
    else if (name === "c") endCell(element);
    else if (name === "row") [next.row, next.column] = [attributes.r ? Number(attributes.r) : next.row + 1, 0];
    else if (name === "mergeCell") {
      const [first = "", last = first] = (attributes.ref ?? "").split(":");
      merges.push([positionOf(first), positionOf(last)]);
    }
  });
  return { part, xml, rows, elements, formulas, merges, beyond };
}
