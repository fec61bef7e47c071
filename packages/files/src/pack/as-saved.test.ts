import { expect, test } from "vitest";
import { folder } from "../../test/disk";
import { inspectPack } from ".";

const PLAN = "data/demo/spb/plan/start.json";
const plan = (more) => JSON.stringify({ title: "起点", resources: [], groups: [], ...more });

test.each(["utf8", "utf16le"])("a pack's file may be %s with a byte order mark", (encoding) => {
  const { pack } = inspectPack(folder({ [PLAN]: Buffer.from(`\uFEFF${plan()}`, encoding) })());
  expect(JSON.stringify(pack)).toContain("起点");
});

test("null hides neither a misspelt field nor an empty entry", () => {
  const problemsOf = (more) => inspectPack(folder({ [PLAN]: plan(more) })()).problems;
  expect(problemsOf({ presets: null })).toEqual([]);
  expect(problemsOf({ prestes: null })).toMatchObject([{ severity: "error", code: "unknown-field" }]);
  expect(problemsOf({ inputs: { level: null } })).toMatchObject([{ severity: "error", code: "empty-entry" }]);
});
