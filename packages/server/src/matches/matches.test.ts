import { loadGame } from "@dice/core";
import { describe, expect, test } from "vitest";
import { newDatabase, open } from "../../../host/test/databases";
import { config as lucky, pigTo, rawClient, serve, until } from "../../test/harness";

const PIG = await pigTo(10);
/** Every throw is a 6, so whoever first throws twice in one turn wins. */
const SIXES = { int: () => 5 };

async function start(options = {}) {
  const database = options.database ?? (await newDatabase());
  return serve({ game: loadGame(PIG), random: SIXES, botPauseMs: 0, ...options, database });
}

async function player(server, name) {
  const client = await rawClient(server, name);
  let requestId = 0;
  const standing = () => client.heard.map(({ data }) => data.standing ?? data.deskinfo?.standing).findLast(Boolean);
  function request(rpc, data) {
    const id = ++requestId;
    return client.ask("lucky_dice", rpc, { ...data, requestId: id }, (answer) => answer.data.requestId === id);
  }
  const match = () => standing().table.match;
  const turn = () => ({ matchId: match().matchId, after: match().turn });
  return {
    ...{ ...client, standing, request, match, turn },
    ready: () => request("ready", { terms: standing().table.lineup.terms }),
    choose: (choiceId, seen = turn()) => request("choose", { choiceId, turn: seen }),
    coins: () => standing().balances.coins,
  };
}

async function table(server, names, bots = 0) {
  const players = [];
  let roomcode: string;
  for (const name of names) {
    const next = await player(server, name);
    roomcode = (await next.ask("agent", roomcode ? "join_room" : "create_room", { roomcode, roomtype: [] })).room
      .roomcode;
    players.push(next);
  }
  await players[0].request("arrange", { bots, multiplier: 1 });
  await until(() => players.every((each) => each.standing().table.lineup.entrants.length === names.length + bots));
  return Object.assign(players, { roomcode });
}

async function playing(server, names, bots = 0) {
  const players = await table(server, names, bots);
  for (const each of players) await each.ready();
  await until(() => players.every((each) => each.match()));
  return players;
}

const coinsOf = async (server, playerId) => (await server.host.standing({ gameId: "game", playerId })).balances.coins;
const expectClean = async (server) => expect([(await server.host.audit()).problems, server.logs]).toEqual([[], []]);

test("a match begins when all are ready, pays its winner once, and the next has another first seat", async () => {
  const server = await start();
  const [ann, bo] = await table(server, ["Ann", "Bo"]);
  expect((await ann.ready()).standing.table).toMatchObject({ match: null, lineup: { prize: { coins: 18 } } });
  await bo.ask("room", "set_ready", { ready: true });
  await until(() => ann.match());
  expect([ann.coins(), ann.standing().lastRoll.cost.amount]).toEqual([990, 10]);

  const seen = ann.turn();
  await ann.choose("roll", seen);
  expect(await ann.choose("roll", seen)).not.toHaveProperty("error");
  await until(() => bo.match().status === "finished");
  expect([ann.coins(), bo.coins(), bo.match().seats[0].paid]).toEqual([1008, 990, { coins: 18 }]);
  expect(bo.frames.join()).not.toMatch(/guest:|1008/);
  expect(bo.standing().table.lineup.entrants.map(({ name }) => name)).toEqual(["Bo", "Ann"]);
  await expectClean(server);
});

test("a bad request gets a coded error, and moves no money", async () => {
  const server = await start();
  const players = await table(server, ["Ann", "Bo"]);
  const [ann, bo] = players;
  const codeOf = async (asked) => (await asked).error?.code;
  expect([
    await codeOf(bo.request("arrange", { bots: 1, multiplier: 1 })),
    await codeOf(ann.request("arrange", { bots: 4, multiplier: 1 })),
    await codeOf(ann.request("arrange", { bots: 0, multiplier: 3 })),
    await codeOf(ann.request("ready", { terms: "cheaper" })),
    await codeOf(ann.request("choose", { choiceId: "roll" })),
  ]).toEqual(["not_owner", "bad_bots", "bad_multiplier", "terms_changed", "too_late"]);
  await ann.ready();
  await bo.ready();
  const cy = await player(server, "Cy");
  await cy.ask("agent", "join_room", { roomcode: players.roomcode });
  const first = bo.turn();
  expect([await codeOf(bo.choose("roll")), await codeOf(cy.choose("roll"))]).toEqual(["not_your_turn", "not_seated"]);
  expect(await codeOf(ann.choose("cheat", first))).toBe("bad_choice");
  await ann.choose("hold", first);
  expect([await codeOf(bo.choose("roll", first)), await codeOf(ann.choose("roll", first))]).toEqual([
    "too_late",
    "too_late",
  ]);
  expect([ann.coins(), bo.coins(), cy.coins(), bo.match().turn]).toEqual([990, 990, 1000, 2]);
  await expectClean(server);
});

test("nobody is held to a stake or a price that they did not see", async () => {
  const server = await start();
  const [ann, bo] = await table(server, ["Ann", "Bo"]);
  await bo.ready();
  await ann.request("arrange", { bots: 0, multiplier: 10 });
  expect((await ann.ready()).standing.table.match).toBeNull();
  await server.host.publish({ gameId: "game", config: { ...PIG, cost: { resource: "coins", amount: 200 } } });
  const { standing } = await bo.ready();
  expect([standing.table.match, standing.stakes.at(-1).cost.amount]).toEqual([null, 2000]);
  expect([(await bo.ready()).error.code, await coinsOf(server, "guest:Bo")]).toEqual(["insufficient_funds", 1000]);
});

test("when the clock runs out a bot plays for that player, until they are back", async () => {
  const server = await start({ game: loadGame(await pigTo(60)), turnMs: 300, botPauseMs: 60_000 });
  const [ann, bo] = await playing(server, ["Ann", "Bo"]);
  await until(() => bo.match().turn === 2);
  expect(bo.match().seats[0].presence).toBe("auto");
  expect((await ann.request("back")).standing.table.match.seats[0].presence).toBe("here");
  await expectClean(server);
});

test("a match that everyone has left is played out, and paid", async () => {
  const server = await start();
  const [ann] = await playing(server, ["Ann"], 2);
  const { matchId } = ann.match();
  await ann.ask("room", "leave_room");
  const saved = () => server.host.transaction(({ query }) => query("select * from dice_serve_tables"));
  await expect.poll(saved, { timeout: 20_000 }).toEqual([]);
  const { view } = await server.host.match({ matchId });
  expect(await coinsOf(server, "guest:Ann")).toBe(view.standings[0].won ? 1017 : 990);
  await expectClean(server);
});

test("dissolving the room cancels its match, and gives the stakes back", async () => {
  const server = await start();
  const [ann, bo] = await playing(server, ["Ann", "Bo"], 1);
  const { matchId } = ann.match();
  await ann.ask("room", "dissolve_room");
  await bo.ask("room", "vote_dissolve", { agree: true });
  await until(async () => (await server.host.match({ matchId })).cancelled);
  expect([await coinsOf(server, "guest:Ann"), await coinsOf(server, "guest:Bo")]).toEqual([1000, 1000]);
  await expectClean(server);
});

test("with real money a bot has only what it is credited, and a match against one cannot be called off", async () => {
  const server = await start({ authenticate: ({ account }) => ({ playerId: account }), balance: 10 });
  const [ann] = await table(server, ["Ann"], 1);
  expect([(await ann.ready()).error.code, ann.coins()]).toEqual(["seat_cannot_pay", 10]);
  await server.host.credit({ playerId: "serve:bot:1", key: "float", amounts: { coins: 10 } });
  const { matchId, isCancellable } = (await ann.ready()).standing.table.match;
  await ann.ask("room", "dissolve_room");
  await until(async () => (await server.host.match({ matchId })).view.standings);
  expect([isCancellable, (await coinsOf(server, "Ann")) + (await coinsOf(server, "serve:bot:1"))]).toEqual([false, 18]);
  await expectClean(server);
});

test("with real money a match cannot be called off once another player has left it", async () => {
  const server = await start({ authenticate: ({ account }) => ({ playerId: account }), balance: 10 });
  const [ann, bo] = await playing(server, ["Ann", "Bo"]);
  const { matchId, isCancellable } = bo.match();
  await bo.ask("room", "dissolve_room");
  await ann.ask("room", "leave_room");
  await until(async () => (await server.host.match({ matchId })).view.standings);
  expect([isCancellable, (await coinsOf(server, "Ann")) + (await coinsOf(server, "Bo"))]).toEqual([true, 18]);
  await expectClean(server);
});

describe("a player who can pay for no choice, and lets their time run out", () => {
  async function broke(options) {
    const phases = PIG.phases.map((phase) => ({
      ...phase,
      choices: phase.choices.map((own) => ({ ...own, cost: 1 })),
    }));
    const server = await start({ game: loadGame({ ...PIG, phases }), balance: 10, turnMs: 50, ...options });
    const [ann] = await playing(server, ["Ann", "Bo"]);
    await until(() => server.logs.length > 0);
    return { server, ann };
  }

  test("has the match cancelled, with play money", async () => {
    const { ann } = await broke();
    await until(() => ann.match().status === "cancelled");
    expect(ann.coins()).toBe(10);
  });

  test("gets no real money back, and is played for once they can pay", async () => {
    const { server, ann } = await broke({ authenticate: ({ account }) => ({ playerId: account }) });
    const told = ann.heard.length;
    await until(() => ann.heard.length > told + 2);
    expect([ann.match().status, ann.coins(), server.logs.length]).toEqual(["on", 0, 1]);
    await server.host.credit({ playerId: "Ann", key: "top-up", amounts: { coins: 1 } });
    await until(() => ann.match().turn > 1);
  });
});

test("a restart keeps the room, its seats and its match, and an operator's cancellation reaches the table", async () => {
  const database = await newDatabase();
  const first = await start({ database, languages: ["en"] });
  const players = await playing(first, ["Ann", "Bo"]);
  const before = (await players[0].choose("hold")).standing;
  await first.close();

  const second = await start({ database, languages: ["en"] });
  const ann = await player(second, "Ann");
  const { room, notice, deskinfo } = ann.login;
  expect([room.roomcode, room.players.map(({ online }) => online), notice]).toEqual([
    players.roomcode,
    [true, false],
    undefined,
  ]);
  const [then, now] = [before, deskinfo.standing].map(({ table, ...rest }) => [rest, table.match.turn]);
  expect(now).toEqual(then);

  const bo = await player(second, "Bo");
  await second.host.cancelMatch({ matchId: bo.match().matchId, key: "operator" });
  await bo.choose("roll");
  await until(() => ann.match().status === "cancelled");
  expect([ann.coins(), bo.coins()]).toEqual([1000, 1000]);
  await expectClean(second);
});

test("a restart with a game for one gives the stakes of its old matches back", async () => {
  const database = await newDatabase();
  const first = await start({ database });
  await playing(first, ["Ann", "Bo"]);
  await first.close();
  expect(await coinsOf(await start({ database, game: loadGame(lucky) }), "guest:Ann")).toBe(1000);
});

test("a saved table names nobody, and after a restart a bot plays the seat of a player who has been erased", async () => {
  const database = await newDatabase();
  const first = await start({ database });
  await playing(first, ["Ann", "Bo"]);
  await first.close();
  const host = await open({ database });
  await host.erase({ playerId: "guest:Ann" });
  expect(JSON.stringify(await host.sql("select * from dice_serve_tables"))).not.toMatch(/Ann|Bo|guest/);

  const second = await start({ database });
  const bo = await player(second, "Bo");
  await until(() => bo.match().turn > 1);
  expect([bo.login.room.players.length, bo.match().seats.map(({ name }) => name)]).toEqual([1, ["?", "Bo"]]);
  await expectClean(second);
});
