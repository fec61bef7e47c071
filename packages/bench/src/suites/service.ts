import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { databaseKinds } from "../host/databases";
import { openCaller } from "../host/http-client";
import { checkFirstRoll, playerIds, type Roll, raceRolls, rolling } from "../host/players";
import { type Row, TWICE } from "../race";

const SERVER = fileURLToPath(new URL("../host/http-server.ts", import.meta.url));
const API_KEY = randomUUID();
const BODY = JSON.stringify({ request: { multiplier: 1 } });
const WARM_UP_ROLLS = 10_000;
const players = playerIds(64);

/** A server in its own process, with a connection for each player. */
async function serve(side: "ours" | "by-hand", database: string): Promise<{ roll: Roll; close(): Promise<unknown> }> {
  const child = fork(SERVER, [side, database, API_KEY, String(players.length)]);
  const exit = once(child, "exit");
  const [port] = await Promise.race([once(child, "message"), exit]);
  assert.equal(child.exitCode, null, "The server did not start.");
  const callers = new Map(players.map((playerId) => [playerId, openCaller(port, API_KEY)]));
  const roll = (playerId: string, key: string): Promise<string> =>
    (callers.get(playerId) ?? assert.fail(playerId)).post(`/v1/games/banner/players/${playerId}/rolls`, key, BODY);

  const [player = ""] = players;
  const first = await roll(player, "first");
  checkFirstRoll(first);
  assert.equal(await roll(player, "first"), first);
  await rolling(roll, players.length, (place) => players[place] ?? "")(WARM_UP_ROLLS);
  return {
    roll,
    close() {
      for (const caller of callers.values()) caller.close();
      child.disconnect();
      return exit;
    },
  };
}

export default async function* service(): AsyncIterable<Row> {
  const beside = "Fastify, with a transaction for each roll";
  for await (const { name, make } of databaseKinds()) {
    const ours = await serve("ours", await make("ours"));
    const theirs = await serve("by-hand", await make("theirs"));
    const together = await raceRolls(players, ours.roll, theirs.roll);
    yield { work: `a roll over HTTP on ${name}, 64 players at once`, beside, ...together, target: TWICE };
    const alone = await raceRolls(players.slice(0, 1), ours.roll, theirs.roll);
    yield { work: `a roll over HTTP on ${name}, one player alone`, beside, ...alone };
    await Promise.all([ours.close(), theirs.close()]);
  }
}
