import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { Zip, ZipDeflate, zipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { FileError } from "../document/problems";
import { inspectPack, readPack } from ".";

const EXAMPLE = fileURLToPath(new URL("../../../../examples/packs/adventurer", import.meta.url));
const ARCHERY = "data/example/spb/option/archery.json";
const clean = readPack(EXAMPLE).pack.checked;
const files = Object.fromEntries(
  readdirSync(EXAMPLE, { recursive: true })
    .filter((name) => name.includes("."))
    .map((name) => [name, readFileSync(join(EXAMPLE, name), "utf8")]),
);

const scratch = mkdtempSync(join(tmpdir(), "dice-pack-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const changed = (change, from = files) =>
  Object.fromEntries(Object.entries(from).map(([name, text]) => change(name, text)));
const wrapped = (folder) => changed((name, text) => [`${folder}/${name}`, text]);
const zipped = (contents, options) =>
  zipSync(
    changed((name, text) => [name, Buffer.from(text)], contents),
    { mtime: "2024-01-01", ...options },
  );

function asFolder(contents) {
  const root = mkdtempSync(join(scratch, "pack-"));
  for (const [name, text] of Object.entries(contents)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}
function saved(bytes) {
  writeFileSync(join(scratch, "pack.zip"), bytes);
  return join(scratch, "pack.zip");
}
const asZip = (contents) => saved(zipped(contents));

describe.each([
  ["a folder", asFolder],
  ["a zip", asZip],
])("%s", (_, pack) => {
  it.each([
    ["as it is", files],
    ["in a wrapping folder", wrapped("My Pack 冒险")],
    ["in a wrapping folder named data", wrapped("data")],
    [
      "from macOS",
      {
        ...wrapped("p"),
        ...changed((name) => [`__MACOSX/p/${name}`, "\0"]),
        "p/data/example/spb/option/._archery.json": "\0",
        "p/data/.DS_Store": "\0",
      },
    ],
    ["with a BOM and CRLF", changed((name, text) => [name, `\uFEFF${text.replaceAll("\n", "\r\n")}`])],
    [
      "with comments and other broken files",
      { ...changed((name, text) => [name, `// ours\n${text}`]), "data/example/recipe/a.json": "{", "pack.png": "\0" },
    ],
  ])("loads %s", (_, contents) => {
    expect(inspectPack(pack(contents))).toMatchObject({ problems: [], pack: { checked: clean } });
  });

  it("gives every fault its file and line, with no echo of a broken file", () => {
    const path = pack({
      ...files,
      "data/example/spb/option/warrior.json": '{\n  "name": "Warrior"\n  "hard_max": 1\n}',
      "data/example/spb/option/runes.json": Buffer.from([0x22, 0xb7, 0xfb, 0x22]),
      "data/example/spb/option/cursed.json": "",
      [ARCHERY]: '{\n  "name": "A",\n  "resource_changes": {\n    "example:points": "selected_example_warior"\n  }\n}',
    });
    const { problems } = inspectPack(path);
    expect(problems).toMatchObject([
      {
        file: join(path, ARCHERY),
        line: 4,
        column: 5,
        message: expect.stringContaining('"selected_example_warrior"?'),
      },
      { code: "empty" },
      { code: "encoding" },
      { line: 3, message: "A comma is missing before this." },
    ]);
    expect(() => readPack(path)).toThrow(FileError);
  });

  it.each([
    [{ "readme.txt": "" }, 'no "data" folder'],
    [{ ...wrapped("one"), ...wrapped("two") }, "several packs: one/, two/"],
    [changed((name, text) => [name.replace("/plan/", "/plans/"), text]), "no plan"],
    [
      { ...files, [ARCHERY]: " ".repeat(9 << 20), "data/example/spb/option/b.json": " ".repeat(9 << 20) },
      "limit of 16 MiB",
    ],
    [
      Object.fromEntries(["a", "b"].map((name) => [`data/x/spb/option/${name}.json`, `"${",".repeat(1.3e6)}"`])),
      "too many values",
    ],
  ])("refuses what is no pack (%#)", (contents, words) => expect(() => readPack(pack(contents))).toThrow(words));
});

it("says which folder to give", () => expect(() => readPack(join(EXAMPLE, "data/example"))).toThrow(`try ${EXAMPLE}.`));

it("tells a missing pack from a faulty one", () => {
  expect(() => readPack(join(scratch, "absent"))).toThrow(expect.objectContaining({ inaccessible: true }));
});

it("follows links, but not in circles", () => {
  const root = asFolder({ "data/readme.txt": "" });
  symlinkSync(join(EXAMPLE, "data/example"), join(root, "data/example"));
  symlinkSync(join(root, "data"), join(root, "data/loop"));
  symlinkSync(join(root, "absent"), join(root, "data/dangling"));
  expect(readPack(root).pack.checked).toEqual(clean);
});

describe("zips", () => {
  function streamed(entries) {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const [name, text] of entries) {
      const entry = new ZipDeflate(name);
      zip.add(entry);
      entry.push(Buffer.from(text), true);
    }
    zip.end();
    return Buffer.concat(chunks);
  }

  it.each([
    ["backslashes", zipped(changed((name, text) => [`pack\\${name.replaceAll("/", "\\")}`, text]))],
    ["a leading ./", zipped(wrapped("."))],
    ["no compression", zipped(files, { level: 0 })],
    ["sizes after the data", streamed(Object.entries(files))],
  ])("load with %s", (_, bytes) => expect(readPack(saved(bytes)).pack.checked).toEqual(clean));

  it.each([
    ["text", "not a zip", "not a folder or a sound .zip"],
    ["half a zip", zipped(files).subarray(0, 2000), "not a folder or a sound .zip"],
    ["a file twice", streamed([...Object.entries(files), [ARCHERY, "{}"]]), "twice"],
    ["two wrapping folders", zipped(wrapped("a/b")), "no plan"],
  ])("refuse %s", (_, bytes, words) => expect(() => readPack(saved(bytes))).toThrow(words));

  it("stop at the limit though the sizes lie", () => {
    const bytes = Buffer.from(zipped({ [ARCHERY]: Buffer.alloc(20 << 20, " ") }));
    bytes.writeUInt32LE(10, 22);
    bytes.writeUInt32LE(10, bytes.lastIndexOf("PK\x01\x02") + 24);
    expect(() => readPack(saved(bytes))).toThrow("limit of 16 MiB");
  });

  it("with damaged bytes load as they were, or are refused in words", () => {
    const sound = zipped(files, { level: 0 });
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }),
        (flips) => {
          const bytes = sound.slice();
          for (const [at, value] of flips) bytes[at] = value;
          let pack: unknown;
          try {
            pack = readPack(saved(bytes)).pack;
          } catch (error) {
            return void expect(error).toBeInstanceOf(FileError);
          }
          expect(pack.checked).toEqual(clean);
        },
      ),
      { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 100) },
    );
  }, 600_000);
});
