import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { folder, problemsOf } from "../../test/disk";
import { MAX_FILE_SIZE, readBytes, readText, writeAtomic } from "..";
import { lineBatches } from "./lines";

test("reads 16 MiB and refuses one byte more", async () => {
  const file = folder({ big: "" })("big");
  truncateSync(file, MAX_FILE_SIZE);
  expect(readBytes(file).length).toBe(MAX_FILE_SIZE);
  truncateSync(file, MAX_FILE_SIZE + 1);
  expect(await problemsOf(() => readBytes(file))).toMatchObject([{ code: "limit", file }]);
});

test("names why a file cannot be read", async () => {
  const at = folder({ latin: Buffer.from("café", "latin1"), wide: Buffer.from("\uFEFF{}", "utf16le").subarray(0, 5) });
  const cause = async (name) => (await problemsOf(() => readText(at(name))))[0].message;
  expect(await cause("none")).toMatch(/no such file/);
  expect(await cause("")).toMatch(/it is a folder/);
  expect(await cause("latin")).toMatch(/not UTF-8/);
  expect(await cause("wide")).toMatch(/not UTF-16LE/);
});

test("an atomic write follows a link, keeps permissions and leaves nothing behind", async () => {
  const at = folder({ real: "old" });
  chmodSync(at("real"), 0o600);
  symlinkSync(at("real"), at("link"));
  writeAtomic(at("link"), "new");
  expect(readFileSync(at("real"), "utf8")).toBe("new");
  expect([lstatSync(at("link")).isSymbolicLink(), statSync(at("real")).mode & 0o777]).toEqual([true, 0o600]);
  expect(await problemsOf(() => writeAtomic(at("no/file"), ""))).toMatchObject([{ code: "unwritable" }]);
  expect(readdirSync(at())).toEqual(["link", "real"]);
});

async function linesOf(chunks) {
  const lines = [];
  for await (const batch of lineBatches(Readable.from(chunks), "log")) lines.push(...batch);
  return lines;
}

const LINES = "\uFEFF骰子\r\nb\r\rc\n";
test.each([
  ["UTF-8", Buffer.from(LINES)],
  ["UTF-16LE", Buffer.from(LINES, "utf16le")],
  ["UTF-16BE", Buffer.from(LINES, "utf16le").swap16()],
])("lines of %s are the same wherever the chunks end", async (_, bytes) => {
  for (let cut = 0; cut < bytes.length; cut++)
    expect(await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(["骰子", "b", "", "c", ""]);
});

test("a line may have 128 MiB and no more", async () => {
  const full = [Buffer.from("a\n"), Buffer.alloc(8 * MAX_FILE_SIZE, "x")];
  expect(await linesOf(full)).toHaveLength(2);
  expect(await problemsOf(() => linesOf([...full, Buffer.from("x")]))).toMatchObject([{ code: "limit", line: 2 }]);
});
