import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dice, folder } from "../../test/dice";

test("writes a game that passes its checks and tests, with the schema that it links to", async () => {
  const { game, cases, schema } = JSON.parse((await dice("init", folder()("new/game"), "--json")).out);
  expect(JSON.parse((await dice("check", game, "--json")).out).issues).toEqual([]);
  expect(await dice("test", cases)).toMatchObject({ code: 0, out: expect.stringContaining("5 passed, 0 failed") });
  expect(readFileSync(game, "utf8")).toContain("$schema=game.schema.json");
  expect(readFileSync(schema, "utf8")).toBe((await dice("schema")).out);
});

test.each([
  ["banner", 4],
  ["board", 3],
  ["holds", 4],
])("the %s starter passes its checks and tests", async (kind, count) => {
  const { game, cases } = JSON.parse((await dice("init", folder()(), "--starter", kind, "--json")).out);
  const { issues } = JSON.parse((await dice("check", game, "--json")).out);
  expect(issues).toEqual([]);
  expect(await dice("test", cases)).toMatchObject({
    code: 0,
    out: expect.stringContaining(`${count} passed, 0 failed`),
  });
});

test("names the starters, unasked and for one that it lacks", async () => {
  expect((await dice("init", folder()())).out).toContain("--starter banner, board, holds");
  const at = folder();
  const refused = await dice("init", at(), "--starter", "slots");
  expect(refused).toMatchObject({ code: 2, err: expect.stringContaining("roll, banner, board, holds") });
  expect(readdirSync(at())).toEqual([]);
});

test("writes nothing if a name is taken", async () => {
  const at = folder({ "game.cases.yaml": "mine" });
  expect(await dice("init", at())).toMatchObject({
    code: 2,
    err: expect.stringMatching(/game.cases.yaml: .*already exists/),
  });
  expect([readdirSync(at()), readFileSync(at("game.cases.yaml"), "utf8")]).toEqual([["game.cases.yaml"], "mine"]);
});

test("quotes a folder's name in the commands that it suggests", async () => {
  expect((await dice("init", folder()("my $game"))).out).toMatch(/dice odds '.*my \$game\/game.yaml'\n/);
});
