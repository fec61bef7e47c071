import assert from "node:assert/strict";
import type { Host } from "@dice/host";
import { postgresByHand, sqliteByHand } from "../host/by-hand";
import { bytesOf, databaseKinds, type Kind } from "../host/databases";
import { matchesOn } from "../host/matches";
import { checkFirstRoll, hostOfBanner, playerIds, raceRolls, rolling, rollOn } from "../host/players";
import { batchWallet, plainWallet } from "../host/wallets";
import { type Row, TWICE } from "../race";

const TARGETS = { SQLite: TWICE, PostgreSQL: 8 };
const WALLETS = [
  { label: "a wallet of the studio's that takes batches", wallet: batchWallet, target: 0.5 },
  { label: "one that takes a call at a time", wallet: plainWallet, target: undefined },
];

const WEIGHED_ROLLS = 16_384;

const players = playerIds(64);
const items = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`item_${n}`, 1]));

async function bytesARoll(host: Host): Promise<number> {
  const before = await bytesOf(host);
  await rolling(rollOn(host), players.length, (place) => players[place] ?? "")(WEIGHED_ROLLS);
  return Math.round(((await bytesOf(host)) - before) / WEIGHED_ROLLS);
}

async function closeAudited(host: Host): Promise<void> {
  assert.deepEqual((await host.audit()).problems, []);
  await host.close();
}

async function* rowsOn({ name, make }: Kind): AsyncIterable<Row> {
  const ours = await hostOfBanner(await make("ours"), players);
  const byHand = await (name === "SQLite" ? sqliteByHand : postgresByHand)(await make("theirs"), players);
  const beside = "a transaction for each roll";
  const [player = ""] = players;
  checkFirstRoll(JSON.stringify(await rollOn(ours)(player, "first")));
  checkFirstRoll((await byHand.roll(player, "first")).answer);
  const work = `a roll of ${await bytesARoll(ours)} bytes on ${name}, 64 players at once`;
  yield { work, beside, ...(await raceRolls(players, rollOn(ours), byHand.roll)), target: TARGETS[name] };
  const alone = await raceRolls(players.slice(0, 1), rollOn(ours), byHand.roll);
  yield { work: `a roll on ${name}, one player alone`, beside, ...alone, target: 1 / 1.3 };
  await byHand.close();

  for (const [place, { label, wallet, target }] of WALLETS.entries()) {
    const own = await hostOfBanner(await make(`wallet${place}`), players, { wallet });
    const times = await raceRolls(players, rollOn(own), rollOn(ours));
    yield { work: `64 at once on ${name}, with ${label}`, beside: "the built-in wallet", ...times, target };
    await closeAudited(own);
  }

  const rich = await hostOfBanner(await make("rich"), players);
  await Promise.all(players.map((playerId) => rich.credit({ playerId, key: "items", amounts: items(300) })));
  const heavy = `a roll of ${await bytesARoll(rich)} bytes on ${name}, 64 at once who hold 300 kinds of item`;
  yield { work: heavy, beside: "who hold a few", ...(await raceRolls(players, rollOn(rich), rollOn(ours))) };

  const moves = await raceRolls(players.slice(0, 32), await matchesOn(ours, players), rollOn(ours));
  yield { work: `a move of Pig on ${name}, in 32 matches at once`, beside: "a roll, 32 at once", ...moves };
  await Promise.all([closeAudited(ours), rich.close()]);
}

export default async function* host(): AsyncIterable<Row> {
  for await (const kind of databaseKinds()) yield* rowsOn(kind);
}
