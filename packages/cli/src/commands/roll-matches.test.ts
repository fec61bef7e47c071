import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { dice, folder } from "../../test/dice";

const PIG = fileURLToPath(new URL("../../../../examples/matches/pig.yaml", import.meta.url));

test("tells whose turn it is, and each seat's counters", async () => {
  const { out } = await dice("roll", PIG, "--seats", "3", "--draws", "3,0,1", "--choices", "hold");
  expect(out).toMatch(/Chooses +hold \(seat 1\)\n +Says +Hold 4\n.*\n +Turn +passes to seat 2\n/);
  expect(out).toMatch(/Throws +\[1\] at start \(seat 2\)/);
  expect(out).toMatch(/Waits +at decide, for seat 3\n.*\n.*\n +Showing +pot 2\n +Seat 1 +score 4\n +Seat 2 +score 0\n/);
});

test("lists each pick whose label is its own", async () => {
  const open = async (name, ...more) =>
    (await dice("roll", PIG.replace(/pig\.yaml$/, name), "--choices", "", ...more)).out.split("Open")[1];
  expect(await open("race.yaml", "--faces", "2,5")).toMatch(/^ +move by=2 +Move to 2\n +move by=5 +Move to 5\n$/);
  expect(await open("yahtzee.yaml", "--draws", "1,1,1,4,4")).toMatch(
    /Throw again \(needs .*score box=9 +Full house · Score 25/s,
  );
});

test("a match's shard that has lost its seats is refused", async () => {
  const args = ["simulate", PIG, "-n", "20", "--play", "random", "--threads", "1", "--seed", "s", "--shard", "1/1"];
  const { shard } = JSON.parse((await dice(...args)).out);
  const at = folder({
    "whole.json": JSON.stringify({ shard }),
    "cut.json": JSON.stringify({ shard: { ...shard, totals: { ...shard.totals, seats: undefined } } }),
  });
  expect((await dice("merge", at("whole.json"))).code).toBe(0);
  expect((await dice("merge", at("cut.json"))).err).toContain("its counts do not add up");
});

test("tells who won, and its log replays", async () => {
  const sixes = ["--draws", Array(17).fill(5).join(), "--choices", Array(16).fill("roll").join()];
  const { out } = await dice("roll", PIG, ...sixes);
  expect(out).toMatch(/Ends +seat 1 wins\n +Scores +seat 1 +100 +is paid 18 coins\n +seat 2 +0\n/);
  expect(out).toContain("Seat 1 had 1 win, spent 10 coins and was paid 18 coins.\nSeat 2 had 0 wins");

  const log = folder({})("match.jsonl");
  const logged = (await dice("roll", PIG, ...sixes, "--json")).out;
  expect(JSON.parse(logged.trim().split("\n").at(-1)).standings[0]).toEqual({ seat: 1, score: 100, won: true });
  writeFileSync(log, logged);
  expect((await dice("replay", PIG, log)).code).toBe(0);
  writeFileSync(log, logged.replace('"score":100,"won":true', '"score":100,"won":false'));
  expect((await dice("replay", PIG, log)).code).toBe(1);
});

test("refuses a number of seats that the game lacks", async () => {
  expect(await dice("roll", PIG, "--seats", "5")).toMatchObject({ code: 1, err: expect.stringMatching(/2 to 4/) });
});

test("lets bots play the seats that --bots names, the same way for a seed", async () => {
  const againstBot = await dice("roll", PIG, "--bots", "2", "--draws", "3,4,0,2", "--choices", "hold");
  expect(againstBot.out).toMatch(/Chooses +hold \(seat 1\)[\s\S]*Chooses +roll \(seat 2\)/);
  expect(againstBot.out).toMatch(/Waits +at decide, for seat 1\n(?![\s\S]*Waits)/);

  const game = folder({ "pig.yaml": readFileSync(PIG, "utf8").replaceAll("100", "15") })("pig.yaml");
  const allBots = ["roll", game, "--seats", "3", "--bots", "1,2,3", "--seed", "s"];
  const { out, code } = await dice(...allBots);
  expect([code, out]).toEqual([0, expect.stringMatching(/Ends +seat \d wins/)]);
  expect((await dice(...allBots)).out).toBe(out);
});

test("refuses a bot in a seat that the match lacks", async () => {
  const refusal = /--bots names seat 3, and the game is played with 2 seats/;
  expect(await dice("roll", PIG, "--bots", "3")).toMatchObject({ code: 2, err: expect.stringMatching(refusal) });
});
