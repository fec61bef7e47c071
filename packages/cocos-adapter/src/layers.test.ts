import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

/** Lowest first. A file imports from its own layer or a lower one. "." is the files directly in src/. */
const LAYERS = ["core", "net", "protocol", "platform", "ui", "sdk", "."];
/** Entries of their own, above all layers. Nothing else imports them. */
const ENTRIES = ["testing", "cc"];
const PACKAGES = ["@dice/protocol", "@preact/signals-core"];

const layerOf = (path) =>
  [...LAYERS, ...ENTRIES].find((name) => path.split("/")[0] === name) ?? (path.includes("/") ? path : ".");

function allowed(file, specifier) {
  const from = layerOf(file);
  if (!specifier.startsWith(".")) return PACKAGES.includes(specifier) || (specifier === "cc" && from === "cc");
  const to = layerOf(posix.join(posix.dirname(file), specifier));
  if (to === from) return true;
  return LAYERS.includes(to) && (ENTRIES.includes(from) || LAYERS.indexOf(to) < LAYERS.indexOf(from));
}

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => ({ file, text: readFileSync(new URL(file, folder), "utf8") }));
}

const sources = sourcesIn(new URL("./", import.meta.url));

test.each([
  ["net/a.ts", "../platform/stores"],
  ["core/a.ts", "../client"],
  ["index.ts", "./testing"],
  ["ui/a.ts", "cc"],
  ["sdk/a.ts", "@dice/core"],
  ["sdk/a.ts", "../../../core/src"],
])("the rule forbids %s to import %s", (file, specifier) => {
  expect(allowed(file, specifier)).toBe(false);
});

test("imports go one way", () => {
  const imports = sources.flatMap(({ file, text }) =>
    ts.preProcessFile(text).importedFiles.map(({ fileName }) => [file, fileName]),
  );
  expect(imports.length).toBeGreaterThan(50);
  expect(imports.filter(([file, specifier]) => !allowed(file, specifier))).toEqual([]);
});

test("the framework names no game", () => {
  const all = [...sources, ...sourcesIn(new URL("../../protocol/src/", import.meta.url))];
  expect(all.filter(({ text }) => /lucky/i.test(text)).map(({ file }) => file)).toEqual([]);
});
