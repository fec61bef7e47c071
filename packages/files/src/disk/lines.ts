import { MAX_FILE_SIZE } from "../document/limits";
import { refuse } from "../document/problems";
import { refuseAccess, systemCode } from "./access";
import { NOT_UTF8 } from "./read";

/** The lines of a UTF-8 stream of any length, a batch at a time, without their line ends. */
export async function* lineBatches(bytes: AsyncIterable<Uint8Array>, file: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let count = 0;
  let rest = "";
  try {
    for await (const chunk of bytes) {
      const lines = decoder.decode(chunk, { stream: true }).split("\n");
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
