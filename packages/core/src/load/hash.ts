import { isRecord, sortedJson } from "@dice/formula";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** SHA-256 of the key-sorted config as written, before defaults. Its link to a schema is no part of it. */
export function hashConfig(config: unknown): string {
  return bytesToHex(sha256(sortedJson(isRecord(config) ? { ...config, $schema: undefined } : config)));
}
