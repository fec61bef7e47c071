import { zipSync } from "fflate";
import type { Scalar } from "../../document/edit";
import { refuse } from "../../document/problems";
import { columnOf, headerRowOf } from "../columns";
import { placeOfCell } from "../sheet";
import type { Archive } from "./archive";
import { WORKBOOK } from "./workbook";
import type { Position, Worksheet } from "./worksheet";

function escapeXml(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function cellXml(prefix: string, place: string, value: Scalar): string {
  const tag = (name: string, content: string, attributes = ""): string =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  if (typeof value === "string") return tag("c", tag("is", tag("t", escapeXml(value))), `${place} t="inlineStr"`);
  return tag("c", tag("v", String(Number(value))), typeof value === "boolean" ? `${place} t="b"` : place);
}

/** The workbook with one filled cell changed, and every other part as it was. */
export async function withCell(
  archive: Archive,
  sheet: Worksheet,
  { row, column }: Position,
  value: Scalar,
): Promise<Uint8Array> {
  const { xml, rows, elements, formulas, merges } = sheet;
  const cannot = (at: Position, cause: string): never =>
    refuse(
      placeOfCell(archive.file, at.row, at.column),
      "cannot-edit",
      `${cause} Type ${value} into the workbook yourself.`,
    );
  const headerRow = headerRowOf(rows);
  const formula = formulas.find((at) => at.row > headerRow && columnOf(rows[headerRow]?.[at.column]));
  if (formula) cannot(formula, "The table has a formula here, which only a spreadsheet can work out again.");
  if (
    merges.some(
      ([first, last]) => first.row <= row && row <= last.row && first.column <= column && column <= last.column,
    )
  )
    cannot({ row, column }, "This cell is merged with others.");
  const { start, end, attributes } = elements[row]?.[column] ?? cannot({ row, column }, "This cell is empty.");

  const [, prefix = ""] = /^<(\w+:)?/.exec(xml.slice(start, end)) ?? [];
  const place = ["r", "s"].map((key) => (attributes[key] ? ` ${key}="${escapeXml(attributes[key])}"` : "")).join("");
  const parts = new Map<string, Buffer>();
  for (const name of archive.names) parts.set(name, await archive.read(name));
  parts.set(sheet.part, Buffer.from(xml.slice(0, start) + cellXml(prefix, place, value) + xml.slice(end)));
  // Totals elsewhere may depend on the cell, so the workbook is told to work them out when it is next opened.
  const workbook = String(parts.get(WORKBOOK));
  if (!workbook.includes("fullCalcOnLoad"))
    parts.set(WORKBOOK, Buffer.from(workbook.replace(/<(\w+:)?calcPr\b/, '$& fullCalcOnLoad="1"')));
  return zipSync(Object.fromEntries(parts));
}
