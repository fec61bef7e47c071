import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assetsOf, faultsOf, monorepo, put, readJson, scratch, snapshot } from "../test/monorepo";
import { compressUuid, initMonorepo } from "./index";

test("a uuid is shortened as Creator does it", () => {
  expect(compressUuid("0eec0b38-aab6-45ee-89cf-95806b0fecbe")).toBe("0eec0s4qrZF7onPlYBrD+y+");
});

test("the host holds the framework and the mock game, and it and the seed are sound", () => {
  const { root, host } = initMonorepo(join(scratch(), "a/b"));
  expect(host).toBe(join(root, "YouleNexus"));
  expect(readdirSync(join(host, "assets"))).toEqual(["_dev", "_dev.meta", "framework", "framework.meta"]);
  expect(readJson(join(host, "assets/framework/ui/default.meta")).userData).toEqual({
    isBundle: true,
    bundleName: "framework-default",
  });
  expect([...faultsOf(host), ...faultsOf(join(root, "templates/game-seed"))]).toEqual([]);
  const { modules } = readJson(join(root, "templates/game-seed/settings/v2/packages/engine.json"));
  expect(modules.configs[modules.globalConfigKey].includeModules).toEqual(
    expect.arrayContaining(["websocket", "graphics", "ui"]),
  );
});

test("the check of soundness can fail", () => {
  const at = monorepo();
  rmSync(at("host/assets/_dev/dev-main.ts.meta"));
  expect(faultsOf(at("host"))).toEqual([at("host/assets/_dev/dev-main.ts"), expect.stringContaining("__type__")]);
});

test("the framework names no game", () => {
  const framework = snapshot(monorepo()("host/assets/framework"));
  expect(Object.keys(framework).filter((file) => /lucky|\/game\//i.test(framework[file]))).toEqual([]);
});

test("git ignores links and caches, and no asset or project of any name", () => {
  const at = monorepo("build");
  const caches = ["host/library/a", "games/build/temp/a", "templates/game-seed/profiles/a", "node_modules/a"];
  for (const file of [...caches, "games/build/assets/game/library/a.ts"]) put(at(file), "");
  const git = (...args) => execFileSync("git", args, { cwd: at(), encoding: "utf8", stdio: "pipe" });
  git("init");
  const ignored = git("ls-files", "--others", "--ignored", "--exclude-standard").trim().split("\n");
  expect(ignored.sort()).toEqual([...caches, "games/build/assets/framework"].sort());
  expect(assetsOf(at("games/build"))).toContain(at("games/build/assets/framework.meta"));
});

test("a fresh git repository counts as empty", () => {
  const folder = scratch();
  put(join(folder, ".git/HEAD"), "x");
  initMonorepo(folder);
  expect(existsSync(join(folder, ".git/HEAD"))).toBe(true);
});

test.each([
  ["full", {}, "is not empty: it holds notes.txt"],
  ["full/notes.txt", {}, "is a file"],
  ["new", { host: "Games" }, "reserved"],
  ["new", { host: "../x" }, "cannot name a project"],
  ["new", { packages: "absent" }, "absent has no dice-analysis-VERSION.tgz"],
])("init %s %j is refused and writes nothing", (name, options, message) => {
  const folder = scratch();
  put(join(folder, "full/notes.txt"), "mine");
  const before = snapshot(folder);
  expect(() => initMonorepo(join(folder, name), options)).toThrow(message);
  expect(snapshot(folder)).toEqual(before);
});
