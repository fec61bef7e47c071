import { writeAtomic } from "@dice/files";
import { expect, test, vi } from "vitest";
import { monorepo, put, snapshot } from "../test/monorepo";
import { bumpVersion } from "./index";

vi.mock("@dice/files", async (original) => {
  const files = await original();
  return { ...files, writeAtomic: vi.fn(files.writeAtomic) };
});

test("only creator.version changes, to the byte", async () => {
  const at = monorepo("one", "two");
  put(
    at("games/one/package.json"),
    '\uFEFF{\r\n\t"version": "3.8.8", "名": 1.0,\r\n\t"creator":{"version" : "3.8.7"}}',
  );
  const expected = snapshot(at());
  for (const project of ["host", "templates/game-seed", "games/one", "games/two"]) {
    const file = `${project}/package.json`;
    expected[file] = expected[file].replace(/("creator":\s*\{\s*"version" ?: )"3\.8\.\d"/, '$1"3.10.0"');
  }
  const { changed } = await bumpVersion(at(), "3.10.0");
  expect(changed.map(({ from }) => from)).toEqual(["3.8.8", "3.8.8", "3.8.7", "3.8.8"]);
  expect(snapshot(at())).toEqual(expected);
  expect((await bumpVersion(at(), "3.10.0")).changed).toEqual([]);
});

test("a bad version, a failed write or a broken project changes nothing", async () => {
  const at = monorepo("one");
  const before = snapshot(at());
  for (const version of ["3.8", "v3.8.9", "latest", '3.8.9"', ""]) {
    await expect(bumpVersion(at(), version)).rejects.toThrow("is no version of Creator");
  }
  writeAtomic.mockImplementationOnce(writeAtomic.getMockImplementation()).mockImplementationOnce(() => {
    throw new Error("The disk is full.");
  });
  await expect(bumpVersion(at(), "3.8.9")).rejects.toThrow("The disk is full.");
  put(at("games/one/package.json"), "{}");
  await expect(bumpVersion(at(), "3.8.9")).rejects.toThrow("games/one/package.json:1:1");
  expect(snapshot(at())).toEqual({ ...before, "games/one/package.json": "{}" });
});
