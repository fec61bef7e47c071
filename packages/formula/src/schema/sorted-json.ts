import { sortedEntries } from "../basics/sorted-entries";
import { isRecord } from "../problems/problem";

/** JSON with sorted keys. It is written out here because objects put whole-number keys first, however they were made. */
export function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const fields = sortedEntries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${sortedJson(field)}`).join(",")}}`;
}
