import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { monorepo, put, readJson, scratch, snapshot } from "../test/monorepo";
import { initMonorepo, installPackages } from "./index";
import { PACKAGES } from "./install-packages";

// The release gate runs the real npm on the real tarballs.
vi.mock("node:child_process", () => ({ spawnSync: vi.fn(() => ({ status: 0 })) }));

function tarballs() {
  const folder = scratch();
  for (const name of PACKAGES) put(join(folder, `dice-${name}-0.1.0.tgz`), name);
  return folder;
}

const failOnce = () => spawnSync.mockReturnValueOnce({ status: 1, stderr: "npm error ENOTFOUND\nnpm error network\n" });

test("the list is the workspace's public packages", () => {
  const packages = fileURLToPath(new URL("../..", import.meta.url));
  const manifestOf = (name) => join(packages, name, "package.json");
  const isPublic = (name) => existsSync(manifestOf(name)) && !readJson(manifestOf(name)).private;
  expect(PACKAGES).toEqual(readdirSync(packages).filter(isPublic));
});

test("a changed tarball of the same version gets a new name, and only its old copy goes", () => {
  const [at, folder] = [monorepo(), tarballs()];
  put(at("package.json"), { dependencies: { other: "1" } });
  put(at("vendor/dice-mine-1.0.0.tgz"), "");
  const first = installPackages(at(), folder);
  put(join(folder, "dice-core-0.1.0.tgz"), "newer");
  const second = installPackages(at(), folder);
  const [renamed, ...others] = second.filter((name) => !first.includes(name));
  expect(others).toEqual([]);
  expect(readJson(at("package.json")).dependencies).toMatchObject({
    other: "1",
    "@dice/core": `file:vendor/${renamed}`,
  });
  expect(readdirSync(at("vendor")).sort()).toEqual([...second, "dice-mine-1.0.0.tgz"].sort());
  expect(installPackages(monorepo()(), at("vendor"))).toEqual(second);
});

test("an incomplete or ambiguous folder never reaches npm", () => {
  const [at, folder] = [monorepo(), tarballs()];
  spawnSync.mockClear();
  put(join(folder, "dice-server-0.2.0.tgz"), "");
  expect(() => installPackages(at(), folder)).toThrow("both dice-server-0.1.0.tgz and dice-server-0.2.0.tgz");
  rmSync(join(folder, "dice-protocol-0.1.0.tgz"));
  expect(() => installPackages(at(), folder)).toThrow("no dice-protocol-VERSION.tgz");
  expect(spawnSync).not.toHaveBeenCalled();
});

test("when npm fails, an update is undone", () => {
  const [at, folder] = [monorepo(), tarballs()];
  installPackages(at(), folder);
  const before = snapshot(at());
  put(join(folder, "dice-core-0.1.0.tgz"), "newer");
  failOnce();
  expect(() => installPackages(at(), folder)).toThrow("npm install failed: npm error ENOTFOUND; npm error network");
  expect(snapshot(at())).toEqual(before);
});

test.each(["a/b", "."])("when npm fails, init %s leaves nothing", (name) => {
  const folder = scratch();
  put(join(folder, ".git/HEAD"), "");
  const before = snapshot(folder);
  failOnce();
  expect(() => initMonorepo(join(folder, name), { packages: tarballs() })).toThrow("npm install failed");
  expect(snapshot(folder)).toEqual(before);
});

test("Ctrl+C during the install ends npm, and init lives to remove its work", () => {
  const folder = scratch();
  const listeners = [process.listenerCount("SIGINT")];
  spawnSync.mockImplementationOnce(() => {
    listeners.push(process.listenerCount("SIGINT") - 1);
    return { status: null, signal: "SIGINT", stderr: "" };
  });
  expect(() => initMonorepo(join(folder, "a"), { packages: tarballs() })).toThrow("stopped by SIGINT");
  expect(listeners).toEqual(Array(2).fill(process.listenerCount("SIGINT")));
  expect(readdirSync(folder)).toEqual([]);
});

test("the root has a name, so its lockfile is the same in a clone under any folder", () => {
  expect(readJson(monorepo()("package.json")).name).toBe("cocos-games");
});
