import { mkdirSync, unlinkSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import "../../../cocos-tools/copy-example";
import { dice, folder } from "../../test/dice";

async function twoCommands() {
  const at = folder();
  const init = await dice("cocos", "init", at("repo"));
  const cocos = (...argv) => dice("cocos", ...argv, "--root", at("repo"));
  return { at, init, cocos, made: await cocos("new-game", "demo", "--example", "lucky-dice") };
}

test("two commands give a game, and each says what comes next", async () => {
  const { init, made } = await twoCommands();
  expect(init).toMatchObject({ code: 0, err: "", out: expect.stringContaining("dice cocos install") });
  expect(made).toMatchObject({ code: 0, err: "", out: expect.stringMatching(/Open .*games\/demo with Cocos Creator/) });
});

test("the root is the current folder unless it is named", async () => {
  const { at } = await twoCommands();
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(at("repo"));
  const { out } = await dice("cocos", "setup-links").finally(() => cwd.mockRestore());
  expect(out).toMatch(/^unchanged +games\/demo\/assets\/framework\n3 projects on Creator 3\.8\.8\.\n$/);
});

test("a project on another version fails the check until bump", async () => {
  const { at, cocos } = await twoCommands();
  writeFileSync(at("repo/games/demo/package.json"), '{"creator":\n{"version":"3.8.9"}}');
  expect(await cocos("check-version")).toMatchObject({
    code: 1,
    out: "",
    err: expect.stringMatching(/package.json:2:\d+: error: .*3\.8\.9/),
  });
  expect(JSON.parse((await cocos("check-version", "--json")).out).issues[0].code).toBe("version-mismatch");
  expect((await cocos("bump", "3.8.9")).out).toContain("3.8.8 → 3.8.9");
  expect(await cocos("check-version")).toMatchObject({ code: 0, out: "3 projects on Creator 3.8.9.\n" });
});

test("a real folder in a link's place fails setup-links", async () => {
  const { at, cocos } = await twoCommands();
  unlinkSync(at("repo/games/demo/assets/framework"));
  mkdirSync(at("repo/games/demo/assets/framework"));
  expect(await cocos("setup-links")).toMatchObject({ code: 1, err: expect.stringContaining("a real folder") });
});

test("wrong calls exit with 2", async () => {
  const { at, cocos } = await twoCommands();
  const calls = [
    cocos("new-game", "demo"),
    cocos("new-game", "a b"),
    cocos("bump", "x"),
    cocos("install", at()),
    dice("cocos", "init", at()),
    dice("cocos", "check-version", "--root", at()),
  ];
  for (const call of calls)
    expect(await call).toMatchObject({ code: 2, out: "", err: expect.stringContaining("error:") });
});
