import { MAX_FILE_SIZE } from "../document/limits";
import { refuse } from "../document/problems";
import { refuseAccess, systemCode } from "./access";
import { NOT_UTF8 } from "./read";

/** The lines of a UTF-8 stream of any length, a batch at a time, without their line ends. */
export async function* lineBatches(bytes: AsyncIterable<Uint8Array>, file: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let count = 0;
  let rest = "";
  let afterReturn = false;
  try {
    for await (const chunk of bytes) {
      const text = decoder.decode(chunk, { stream: true });
      if (text === "") continue;
      // A chunk may end between the two characters of a CRLF.
      const fresh: string = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
      afterReturn = text.endsWith("\r");
      const lines = fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n");
      lines[0] = rest + lines[0];
      if (lines[0].length > MAX_FILE_SIZE)
        refuse({ file, line: count + 1, column: 1 }, "limit", "This line is longer than the limit of 16 MiB.");
      rest = lines.pop() ?? "";
      count += lines.length;
      yield lines;
    }
    yield [rest + decoder.decode()];
  } catch (error) {
    if (systemCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") refuse({ file }, "encoding", NOT_UTF8);
    refuseAccess(file, "read", error);
  }
}
