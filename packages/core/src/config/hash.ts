import { isRecord, sortedEntries } from "@dice/formula";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** JSON with sorted keys. It is written out here because objects put whole-number keys first, however they were made. */
function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const fields = sortedEntries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${sortedJson(field)}`).join(",")}}`;
}

/** SHA-256 of the key-sorted config as written, before defaults. Its link to a schema is no part of it. */
export function hashConfig(config: unknown): string {
  return bytesToHex(sha256(sortedJson(isRecord(config) ? { ...config, $schema: undefined } : config)));
}
