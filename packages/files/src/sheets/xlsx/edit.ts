import type { Scalar } from "../../document/edit";
import { refuse } from "../../document/problems";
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
export function withCell(archive: Archive, sheet: Worksheet, { row, column }: Position, value: Scalar): Uint8Array {
  const { xml, elements, merges } = sheet;
  const cannot = (cause: string): never =>
    refuse(placeOfCell(archive.file, row, column), "cannot-edit", `${cause} Type ${value} into the workbook yourself.`);
  if (
    merges.some(
      ([first, last]) => first.row <= row && row <= last.row && first.column <= column && column <= last.column,
    )
  )
    cannot("This cell is merged with others.");
  const { start, end, attributes } = elements[row]?.[column] ?? cannot("This cell is empty.");

  const [, prefix = ""] = /^<(\w+:)?/.exec(xml.slice(start, end)) ?? [];
  const place = ["r", "s"].map((key) => (attributes[key] ? ` ${key}="${escapeXml(attributes[key])}"` : "")).join("");
  // Totals elsewhere may depend on the cell, so the workbook is told to work them out when it is next opened.
  const workbook = String(archive.read(WORKBOOK));
  return archive.with({
    [sheet.part]: xml.slice(0, start) + cellXml(prefix, place, value) + xml.slice(end),
    [WORKBOOK]: workbook.includes("fullCalcOnLoad")
      ? workbook
      : workbook.replace(/<(\w+:)?calcPr\b/, '$& fullCalcOnLoad="1"'),
  });
}
