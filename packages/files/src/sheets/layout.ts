import type { CandidateConfig } from "@dice/core";
import type { Cell, Sheet } from "./sheet";

export type Kind = "text" | "list" | "boolean" | "number" | "formula";

type Field = Exclude<keyof CandidateConfig, "cooldownRule"> | "cooldownRule.rolls" | "cooldownRule.seconds";

/** How each field of a candidate is read from a cell. */
const KINDS: Readonly<Record<Field, Kind>> = {
  resultKey: "text",
  targetKey: "text",
  weight: "formula",
  resultSlotCount: "formula",
  enabled: "boolean",
  minLevel: "number",
  sourceFilter: "list",
  "cooldownRule.rolls": "number",
  "cooldownRule.seconds": "number",
  tutorial: "text",
  isDefault: "boolean",
};

/** Whose cells may not be empty. A weight of 1 in place of a forgotten one would change the odds in silence. */
export const REQUIRED_CELLS = ["resultKey", "targetKey", "weight"];
export const REQUIRED_COLUMNS = ["resultKey", "targetKey"];
export const FIELDS = Object.keys(KINDS);

export interface Column {
  readonly field: string;
  readonly kind: Kind;
}

/** A header without its case, spaces and punctuation: `Result Key` and `result_key` are one. */
function essence(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

const COLUMNS = new Map(Object.entries(KINDS).map(([field, kind]) => [essence(field), { field, kind }]));

export function columnOf(header: Cell): Column | undefined {
  return typeof header === "string" ? COLUMNS.get(essence(header)) : undefined;
}

/** Whether a column is for people only. */
export function isRemark(header: string): boolean {
  return /^(#|(notes?|comments?|remarks?|description|备注|说明)$)/i.test(header);
}

/** The header: the first row that names two fields, one of them a key. −1 if there is none. */
export function headerRowOf(rows: Sheet["rows"]): number {
  return rows.findIndex((row) => {
    const fields = row?.flatMap((cell) => columnOf(cell)?.field ?? []) ?? [];
    return fields.length > 1 && fields.some((field) => REQUIRED_COLUMNS.includes(field));
  });
}

export const NO_HEADER = "No row has the headers resultKey and targetKey.";
