import { LOG_LINE } from "../document/limits";
import { refuse } from "../document/problems";
import { refuseAccess, systemCode } from "./access";
import { encodingOf, refuseEncoding } from "./unicode";

/** The same bytes, with enough in the first chunk to hold UTF-16's byte order mark. */
async function* withWholeMark(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let head: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of bytes) {
    const whole: Uint8Array = head ? Buffer.concat([head, chunk]) : chunk;
    head = head && whole.length < 2 ? whole : undefined;
    if (!head) yield whole;
  }
  if (head) yield head;
}

/** The lines of a UTF-8 or UTF-16 stream of any length, a batch at a time, without their line ends. */
export async function* lineBatches(bytes: AsyncIterable<Uint8Array>, file: string): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let count = 0;
  let rest = "";
  let afterReturn = false;
  try {
    for await (const chunk of withWholeMark(bytes)) {
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      const text = decoder.decode(chunk, { stream: true });
      if (text === "") continue;
      // A chunk may end between the two characters of a CRLF.
      const fresh: string = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
      afterReturn = text.endsWith("\r");
      const lines = fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n");
      lines[0] = rest + lines[0];
      if (lines[0].length > LOG_LINE.size) refuse({ file, line: count + 1, column: 1 }, "limit", LOG_LINE.tooLarge);
      rest = lines.pop() ?? "";
      count += lines.length;
      yield lines;
    }
    yield [rest + (decoder?.decode() ?? "")];
  } catch (error) {
    if (decoder && systemCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") refuseEncoding(file, decoder.encoding);
    refuseAccess(file, "read", error);
  }
}
