import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { encodeUnicode } from "../disk/unicode";
import { refuse } from "../document/problems";
import { csvSheet } from "./csv-sheet";
import type { Layout } from "./layout";
import type { Sheet } from "./sheet";

const MULTI_BYTE = /^(gb|big5|euc-|shift_jis|iso-2022)/;

const CURE =
  'Save it from Excel as "CSV UTF-8", or name its encoding in the config: "sheetEncoding: gbk" for Chinese Excel, or big5, shift_jis, euc-kr or windows-1252.';

/** Reads CSV in the encoding of its byte order mark, or else in the `named` one. An edit keeps the encoding. */
export function csvFile(bytes: Uint8Array, file: string, layout: Layout, named: string): Sheet {
  const encoding = getBOMEncoding(bytes) ?? named;
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    refuse({ file }, "encoding", `This is not ${encoding.toUpperCase()} text. ${CURE}`);
  }

  function encode(edited: string): string | Uint8Array {
    if (encoding.startsWith("utf-")) return encodeUnicode(edited, encoding);
    try {
      return (MULTI_BYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(edited);
    } catch {
      refuse({ file }, "cannot-edit", `The sheet would hold a character that cannot be written as ${encoding}.`);
    }
  }

  const sheet = csvSheet(text, file, layout);
  return { ...sheet, withCell: async (...cell) => encode(String(await sheet.withCell(...cell))) };
}
