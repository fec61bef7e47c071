import { readFileSync } from "node:fs";
import { compileGame, gameJsonSchema, initialState } from "@dice/core";
import { describe, expect, test } from "vitest";
import { inRepo } from "../test/disk";
import { openStateFile, playRolls, readGame, replayLog, streamFor } from ".";

// Users hold files like these. Every release must read them as they are: never write the fixtures again.
const fixture = (name) => inRepo(`packages/files/fixtures/format-1/${name}`);
const built = compileGame(JSON.parse(readFileSync(fixture("built.json"), "utf8")));

test("the log replays on the config and on the built game", async () => {
  for (const game of [built, (await readGame(fixture("built.json"))).game, (await readGame(fixture("game.yaml"))).game])
    expect(await replayLog(game, fixture("rolls.jsonl"))).toEqual({
      matched: 32,
      breaks: [],
      secondPlayerAt: 31,
      unchecked: [],
      otherConfig: false,
      difference: null,
    });
});

test("the log's seed gives the log's draws", () => {
  const logged = readFileSync(fixture("rolls.jsonl"), "utf8")
    .split("\n", 30)
    .map((line) => JSON.parse(line).trace);
  const rolls = playRolls(built, { count: 30, random: streamFor("fixture", logged[0].stateBefore) });
  expect(Array.from(rolls, ({ trace }) => trace.draws)).toEqual(logged.map(({ draws }) => draws));
});

test("the state plays on, with its pending mode and its cooldown", () => {
  const { state } = openStateFile(fixture("state.json"), built);
  const [record] = playRolls(built, { state, faces: ["clover", "clover", 1], random: { int: () => 0 } });
  expect(record.resumed).toMatchObject({ modeKey: "kraken_fight", payout: { coins: 300 } });
  expect(record.trace.luckyDiceFilteredCandidates).toEqual(["chest", "pearl"]);
  expect(record.state.rollCount).toBe(3);
  expect(streamFor("fixture", state).int(2 ** 32)).toMatchInlineSnapshot(`2326502563`);
});

describe("a game whose weight and face version 1 misread", async () => {
  const { game } = await readGame(fixture("fine.yaml"));
  const oldBuilt = (await readGame(fixture("fine.built.json"))).game;
  const logged = readFileSync(fixture("fine.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const fate = (game) =>
    playRolls(game, { faces: ["+1", "+1", "0"], random: { int: (bound) => bound - 1 } }).next().value;

  test("replays its log, on the config and on the built game", async () => {
    for (const played of [game, oldBuilt])
      expect(await replayLog(played, fixture("fine.jsonl"))).toMatchObject({
        matched: 12,
        difference: null,
        breaks: [],
      });
  });

  test("gives that very log again from its built game and its seed", () => {
    const random = streamFor("fine", initialState(oldBuilt));
    expect(Array.from(playRolls(oldBuilt, { count: 12, random }))).toEqual(logged);
  });

  test("now plays exactly from its config", () => {
    const chanceOf = ({ trace }) => [
      trace.luckyDiceWeights[1].to - trace.luckyDiceWeights[1].from,
      trace.luckyDiceDraw + 1,
    ];
    expect([chanceOf(fate(oldBuilt)), fate(oldBuilt).rewards]).toEqual([[2, 1_000_001], { coins: 10 }]);
    expect([chanceOf(fate(game)), fate(game).rewards]).toEqual([[15, 10_000_000], { coins: 12 }]);
  });
});

test("game.schema.json is current (write it with: dice schema -o packages/core/game.schema.json)", () => {
  expect(JSON.parse(readFileSync(inRepo("packages/core/game.schema.json"), "utf8"))).toEqual(gameJsonSchema());
});
