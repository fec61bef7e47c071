import { readdirSync } from "node:fs";
import { createClient } from "@dice/cocos-adapter";
import { seededRandom } from "@dice/random";
import { expect, onTestFinished, test } from "vitest";
import { clientOptions, exampleGame, serve, until } from "../../packages/server/test/harness";
import { createLuckyDice } from "./game/module";
import { screenOf } from "./game/screen";

const REQUESTS = 60;
const games = readdirSync(new URL("../games", import.meta.url)).flatMap(
  (file) => /^([^.]+)\.yaml$/.exec(file)?.[1] ?? [],
);

test.each(games)("%s can be played by tapping what is lit, and nothing lit is refused", async (name) => {
  const random = seededRandom(name);
  const server = await serve({ game: await exampleGame(name), random, framesPerSecond: 10_000 });
  const game = createLuckyDice();
  const client = createClient({ ...clientOptions(server), game });
  onTestFinished(() => client.logout());
  await client.login({ account: "Ann", token: "t" });
  await client.createRoom();
  await client.setReady();

  for (let requests = 0; requests < REQUESTS; ) {
    await until(() => game.serialize().action);
    expect(game.serialize().message).toBe("");
    const { dice, doors, stakes, buttons } = screenOf(game.serialize());
    const lit = [...dice, ...doors, ...stakes, ...buttons].filter(({ move, enabled = true }) => move && enabled);
    expect(game.play(lit[random.int(lit.length)].move)).toBe(true);
    if (!game.serialize().action) requests++;
  }
  await until(() => game.serialize().action);
  const { balances } = await server.host.standing({ gameId: "game", playerId: "guest:Ann" });
  expect([game.serialize().scene.balances, server.logs, (await server.host.audit()).problems]).toEqual([
    balances,
    [],
    [],
  ]);
});
