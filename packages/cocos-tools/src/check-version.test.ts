import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { monorepo, put } from "../test/monorepo";
import { checkVersion } from "./index";

function installed(...games) {
  const at = monorepo(...games);
  put(at("node_modules/@dice/cocos-adapter/package.json"), {});
  return at;
}

test("a sound monorepo has no finding, and one not yet installed has a warning", () => {
  const { version, projects, findings } = checkVersion(installed("one")());
  expect([version, projects.length, findings]).toEqual(["3.8.8", 3, []]);
  expect(checkVersion(monorepo()()).findings).toMatchObject([{ severity: "warning", code: "not-installed" }]);
});

test("every project that differs or cannot be read is named at once, with its line", () => {
  const at = installed("a", "b", "c");
  put(at("templates/game-seed/package.json"), '\uFEFF{\r\n"creator": {\r\n"version": "3.8.7"}}');
  put(at("games/a/package.json"), '{\n"creator": {"version": 3.8}}');
  put(at("games/b/package.json"), '{\n\n\n"name" "b"}');
  expect(checkVersion(at()).findings).toMatchObject([
    { severity: "error", code: "no-version", file: at("games/a/package.json"), line: 2 },
    { severity: "error", code: "syntax", file: at("games/b/package.json"), line: 4 },
    { severity: "error", code: "version-mismatch", file: at("templates/game-seed/package.json"), line: 3 },
  ]);
});

test.each([
  "games/one/node_modules/@dice/core",
  "games/node_modules/@dice/core",
  "games/one/assets/game/node_modules/@dice/protocol",
  "host/node_modules/@dice/cocos-adapter",
  "node_modules/@dice/cocos-adapter/node_modules/@dice/protocol",
  "node_modules/other/node_modules/@dice/core",
])("%s is a second copy", (copy) => {
  const at = installed("one");
  put(at(`${copy}/package.json`), {});
  expect(checkVersion(at()).findings).toMatchObject([{ severity: "error", code: "second-copy", file: at(copy) }]);
});

test("a game may have other packages of its own, but may not depend on ours", () => {
  const at = installed("one");
  put(at("games/one/node_modules/other/package.json"), {});
  put(at("games/one/package.json"), { creator: { version: "3.8.8" }, dependencies: { other: "1", "@dice/core": "1" } });
  expect(checkVersion(at()).findings).toMatchObject([{ code: "second-copy", path: "dependencies" }]);
});

test("pnpm's layout and a game that follows symlinks are reported", () => {
  const at = monorepo("one");
  for (const folder of [".pnpm/adapter", "@dice"]) mkdirSync(at(`node_modules/${folder}`), { recursive: true });
  symlinkSync(at("node_modules/.pnpm/adapter"), at("node_modules/@dice/cocos-adapter"));
  rmSync(at("games/one/settings"), { recursive: true });
  expect(checkVersion(at()).findings.map(({ code }) => code)).toEqual(["not-flat", "follows-symlinks"]);
});
