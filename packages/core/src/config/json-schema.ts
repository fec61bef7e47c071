import { isRecord } from "@dice/formula";
import * as z from "zod";
import type { Extensions } from "../extensions/definitions";
import { gameSchema } from "./schema";

/** The JSON Schema of a config file, for editors. It knows field names only in their usual letter case. */
export function gameJsonSchema(extensions: Extensions = {}): Record<string, unknown> {
  const schema = z.toJSONSchema(gameSchema(extensions), { io: "input", target: "draft-7", unrepresentable: "any" });
  const table = schema.properties?.luckyCandidates;
  const sheet = { type: "string" as const, description: "The path of a CSV or xlsx file, one row a candidate." };
  const luckyCandidates = isRecord(table) ? { anyOf: [table, sheet] } : sheet;
  const sheetEncoding = { type: "string", description: "The encoding of CSV sheets that are not UTF-8, such as gbk." };
  return { ...schema, title: "@dice game", properties: { ...schema.properties, luckyCandidates, sheetEncoding } };
}
