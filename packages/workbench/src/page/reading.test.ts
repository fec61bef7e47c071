import { readFileSync } from "node:fs";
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
  const { sheet } = JSON.parse(JSON.stringify(files.current));
  expect((await read(text, "g.yaml", sheet, {})).loaded.game.configHash).toBe((await readGame(file)).game.configHash);
  expect((await read(text.replace("gbk", "big5"), "g.yaml", sheet, {})).problems).toMatchObject([
    { message: expect.stringContaining("Save this change") },
  ]);
});

test("a slip is marked where it was typed", async () => {
  const text = String(fixture("typed/treasure-tide.yaml")).replace("coins: 150", "coins: 1,500");
  expect((await read(text, "g.yaml", null, {})).problems).toMatchObject([{ start: text.indexOf("1,500") }]);
});
