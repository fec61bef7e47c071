import { showValue } from "@dice/formula/runtime";
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Document } from "../document/document";
import { FileError } from "../document/problems";

/** The encoding that a config's `sheetEncoding` names, by a label of the WHATWG Encoding Standard. */
export function encodingNamed(label: unknown, document: Document): string {
  const name = typeof label === "string" ? normalizeEncoding(label) : null;
  if (name !== null && name !== "replacement") return name;
  const message = `Expected an encoding, such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1252, found ${showValue(label)}.`;
  throw new FileError([{ code: "bad-value", path: "sheetEncoding", message, ...document.locate("sheetEncoding") }]);
}
