import { readFileSync, writeFileSync } from "node:fs";
import { readGame } from "@dice/files";
import { expect, test } from "vitest";
import { scratch } from "../../test/games";
import { GameFiles } from "../server/game-files";
import { read } from "./reading";

const fixture = (name) => readFileSync(new URL(`../../../files/fixtures/${name}`, import.meta.url));

test("the page reads a sheet in the encoding that the saved config names, to the same hash", async () => {
  const text = `sheetEncoding: gbk\n${String(fixture("sheets/game.yaml")).replace("SHEET", "p.csv")}`;
  const file = scratch({ "g.yaml": text, "p.csv": fixture("sheets/gbk.csv") })("g.yaml");
  const files = new GameFiles(file);
  await files.refresh();
  const { saved } = JSON.parse(JSON.stringify(files.current));
  expect((await read(text, "g.yaml", saved, {})).loaded.game.configHash).toBe((await readGame(file)).game.configHash);
  expect((await read(text.replace("gbk", "big5"), "g.yaml", saved, {})).problems).toMatchObject([
    { message: expect.stringContaining("Save this change") },
  ]);
});

test("a slip is marked where it was typed", async () => {
  const text = String(fixture("typed/treasure-tide.yaml")).replace("coins: 150", "coins: 1,500");
  expect((await read(text, "g.yaml", { sheets: [], problems: [] }, {})).problems).toMatchObject([
    { start: text.indexOf("1,500") },
  ]);
});

test("the page follows several sheets, wherever an edit moves them, and names a problem's cell", async () => {
  const sets = ["  - { diceSetId: a, diceCount: 1, faces: a.csv }", "  - { diceSetId: b, diceCount: 1, faces: b.csv }"];
  const textOf = (lines) => ["diceSets:", ...lines, "tables: [{ tableId: t, rows: t.csv }]"].join("\n");
  const path = scratch({ "g.yaml": textOf(sets), "a.csv": "key\nx", "b.csv": "key\ny", "t.csv": "at,n\n1,2" });
  const files = new GameFiles(path("g.yaml"));
  async function reading(text) {
    await files.refresh();
    return read(text, "g.yaml", JSON.parse(JSON.stringify(files.current.saved)), {});
  }
  const { config } = (await reading(textOf(sets.toReversed()))).loaded.game;
  expect(config.diceSets.map(({ faces }) => faces[0].key)).toEqual(["y", "x"]);
  expect(config.tables[0].rows).toEqual([{ at: 1, n: 2 }]);
  writeFileSync(path("b.csv"), "key,reward.amount\ny,t_m(1)");
  expect((await reading(textOf(sets))).problems).toMatchObject([
    { line: 3, message: expect.stringMatching(/^b.csv:2:2/) },
  ]);
  writeFileSync(path("t.csv"), "at,n\n1,2\nsoon,3");
  expect((await reading(textOf(sets))).problems).toMatchObject([
    { line: 4, message: expect.stringMatching(/^t.csv:3:1/) },
  ]);
});
