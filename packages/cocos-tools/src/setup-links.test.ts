import { readFileSync, readlinkSync, renameSync, symlinkSync, unlinkSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { monorepo, put, snapshot } from "../test/monorepo";
import { setupLinks } from "./index";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, symlinkSync: vi.fn(fs.symlinkSync) };
});

const statuses = (root) => setupLinks(root).links.map(({ status }) => status);

test("missing and stale links are mended, what is real is left alone, and a second run changes nothing", () => {
  const names = ["a-missing", "b-dangling", "c-elsewhere", "d-folder", "e-file"];
  const at = monorepo(...names, "f-sound");
  const [, dangling, elsewhere, folder, file] = names.map((name) => at(`games/${name}/assets/framework`));
  for (const name of names) unlinkSync(at(`games/${name}/assets/framework`));
  symlinkSync("gone", dangling);
  put(at("old/framework/mine.ts"), "old");
  symlinkSync(at("old/framework"), elsewhere);
  put(`${folder}/mine.ts`, "folder");
  put(file, "file");
  put(at("games/notes/readme.txt"), "not a project");

  const { links, findings } = setupLinks(at());
  expect(links.map(({ status }) => status)).toEqual([
    "created",
    "repaired",
    "repaired",
    "blocked",
    "blocked",
    "unchanged",
  ]);
  expect(findings.filter(({ severity }) => severity === "error").map((found) => found.file)).toEqual([folder, file]);
  expect([at("old/framework/mine.ts"), `${folder}/mine.ts`, file].map((path) => readFileSync(path, "utf8"))).toEqual([
    "old",
    "folder",
    "file",
  ]);
  expect(readlinkSync(elsewhere)).toBe("../../../host/assets/framework");
  const before = snapshot(at());
  expect(statuses(at())).toEqual(["unchanged", "unchanged", "unchanged", "blocked", "blocked", "unchanged"]);
  expect(snapshot(at())).toEqual(before);
});

test("links survive a move of the monorepo, and are repaired after the host is renamed", () => {
  const at = monorepo("one");
  const moved = at("../moved");
  renameSync(at(), moved);
  expect(statuses(moved)).toEqual(["unchanged"]);
  renameSync(`${moved}/host`, `${moved}/Nexus`);
  expect(statuses(moved)).toEqual(["repaired"]);
});

test("it runs the version check", () => {
  const at = monorepo("one");
  put(at("games/one/package.json"), { creator: { version: "3.8.7" } });
  expect(setupLinks(at()).findings[0].code).toBe("version-mismatch");
});

test("on Windows it asks for a junction, with an absolute target", () => {
  const at = monorepo("one");
  const link = at("games/one/assets/framework");
  const { platform } = process;
  unlinkSync(link);
  Object.defineProperty(process, "platform", { value: "win32" });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  setupLinks(at());
  expect(symlinkSync).toHaveBeenLastCalledWith(at("host/assets/framework"), link, "junction");
});
