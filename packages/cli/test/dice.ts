import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type Io, runCli } from "../src";

/** The path of a file in examples/games. */
export const example = (name: string) => fileURLToPath(new URL(`../../../examples/games/${name}`, import.meta.url));

/** A stream that keeps what is written to it. */
export function sink(isTTY = false) {
  const chunks: Buffer[] = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
  return Object.assign(stream, { isTTY, text: () => Buffer.concat(chunks).toString() });
}

/** Runs the command in this process. */
export async function diceWith(io: Partial<Io>, ...argv: string[]) {
  const [stdout, stderr] = [sink(), sink()];
  const code = await runCli(argv, { stdout, stderr, ...io });
  return { code, out: stdout.text(), err: stderr.text() };
}

export const dice = (...argv: string[]) => diceWith({}, ...argv);

export { folder } from "../../files/test/disk";
