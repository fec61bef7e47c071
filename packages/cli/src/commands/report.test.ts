import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dice, diceWith, example, folder, sink } from "../../test/dice";

test("a game that never pays in its cost's resource is given no return", async () => {
  const page = folder()("odds.html");
  const game = folder({
    "game.json": readFileSync(example("lucky-dice.json"), "utf8").replace(/("cost":[^}]*)"coins"/, '$1"gems"'),
  })("game.json");
  expect((await dice("report", game, "-o", page)).out).toBe(`Wrote ${page}: exact odds.\n`);
});

test("on a terminal the page goes to a file beside the config, but never over another kind of file", async () => {
  const at = folder({ "game.json": readFileSync(example("lucky-dice.json"), "utf8") });
  const stdout = sink(true);
  await diceWith({ stdout }, "report", at("game.json"));
  expect(stdout.text()).toBe(`Wrote ${at("game.odds.html")}: exact odds, RTP 95.83%.\n`);
  expect(readFileSync(at("game.odds.html"), "utf8")).toBe((await dice("report", at("game.json"))).out);
  writeFileSync(at("game.odds.html"), "mine");
  expect((await diceWith({ stdout }, "report", at("game.json"))).code).toBe(2);
  expect(readFileSync(at("game.odds.html"), "utf8")).toBe("mine");
});

test("the session and the play are the user's to set", async () => {
  const argv = ["--balance", "35", "--rounds", "12", "--play", "worst", "--json"];
  const sheet = JSON.parse((await dice("report", example("lucky-dice-deluxe.yaml"), ...argv)).out);
  expect(sheet).toMatchObject({ play: "worst", session: { balance: 35, rounds: 12, odds: { play: "worst" } } });
  expect(new Set(sheet.cases.map(({ play }) => play))).toEqual(new Set(["worst"]));
});
