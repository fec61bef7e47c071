import { loadGame } from "@dice/core";
import { seededRandom } from "@dice/random";
import { expect, test } from "vitest";
import { config, ROCKET, rawClient, serve, until } from "../test/harness";
import { Lobby } from "./platform/lobby";
import { rateLimit } from "./rate-limit";

test.each(["x", "安", "🎲"])("a name may be 32 of %s, and not 33", async (character) => {
  const server = await serve();
  const login = async (length) => (await rawClient(server, character.repeat(length))).login;
  expect((await login(32)).player.nickname).toBe(character.repeat(32));
  expect((await login(33)).error.message).toContain("1 to 32 characters");
});

test("past 100,000 accounts, only known players get in", async () => {
  const server = await serve();
  await server.host.transaction(({ query }) => query("update dice_serve_numbering set last_given = 99999"));
  expect((await rawClient(server, "Ann")).login.player.playerid).toBe(100_000);
  expect((await rawClient(server, "Bo")).login.error.message).toContain("100000 accounts at most");
  expect((await rawClient(server, "Ann")).login.player.playerid).toBe(100_000);
});

test("there are 10,000 rooms at most, and the newest 100 are listed", () => {
  const lobby = new Lobby({ seats: 4, game: {} });
  const owners = Array.from({ length: 10_001 }, (_, playerid) => ({ playerid, nickname: `p${playerid}` }));
  const latecomer = owners.pop();
  for (const owner of owners) lobby.create(owner, []);
  expect(() => lobby.create(latecomer, [])).toThrow("10000 rooms at most");
  lobby.roomOf(owners[0]).leave(owners[0]);
  lobby.create(latecomer, []);
  expect(lobby.list().map(({ owner }) => owner)).toEqual(Array.from({ length: 100 }, (_, age) => `p${10_000 - age}`));
});

test("a rate allows a burst of two seconds' worth, and saves up no more than that", () => {
  let now = 0;
  const delay = rateLimit(10, () => now);
  const burst = () => Array.from({ length: 22 }, delay).slice(19);
  expect(burst()).toEqual([0, 100, 200]);
  now += 60_000;
  expect(burst()).toEqual([0, 100, 200]);
});

test("a socket over its rate is slowed, loses nothing, and holds nobody else up", async () => {
  const server = await serve({ framesPerSecond: 10 });
  const [ann, bo] = [await rawClient(server, "Ann"), await rawClient(server, "Bo")];
  for (let count = 0; count < 50; count++) ann.send("agent", "list_rooms");
  await bo.ask("agent", "list_rooms");
  expect(ann.heard.length).toBeLessThan(51);
  await until(() => ann.heard.length === 51);
  expect(server.logs).toMatchObject([{ code: "rate_limited" }]);
});

test("the deskinfo of 100 seats with 1,000 slots each fits a frame", async () => {
  const wide = structuredClone(config);
  wide.luckyCandidates[0].resultSlotCount = 1000;
  const authenticate = ({ account }) => ({ playerId: account });
  const server = await serve({
    game: loadGame(wide),
    seats: 100,
    balance: 10,
    authenticate,
    draws: Array(100).fill(ROCKET),
  });
  let roomcode: string | undefined;
  for (let seat = 0; seat < 100; seat++) {
    const player = await rawClient(server, `p${seat}`);
    if (roomcode) await player.ask("agent", "join_room", { roomcode });
    else roomcode = await player.startAlone();
    await player.play("roll", { requestId: 1, multiplier: 1 });
    player.socket.close();
  }
  const { deskinfo } = (await rawClient(server, "p0")).login;
  expect([deskinfo.seats.length, deskinfo.standing.lastRoll.slots.slotCount]).toEqual([99, 1000]);
});

test("a call of 5,000 steps fits a frame, and is paid in full", async () => {
  const pay = { actionType: "grant_reward", params: { amount: 1 } };
  const again = [
    pay,
    { actionType: "add_counter", params: { name: "n" } },
    { actionType: "go_to", params: { phaseId: "start" } },
  ];
  const game = loadGame({
    defaultReward: { resource: "coins", amount: 1 },
    diceSets: [{ diceSetId: "many", diceCount: 50, faces: ["heads", "tails"] }],
    counters: [{ name: "n", max: 5000, scope: "round" }],
    rules: [{ ruleId: "again", when: "counter_n < 5000", actions: again }, { ruleId: "stop" }],
  });
  const ann = await rawClient(await serve({ game, random: seededRandom("long") }), "Ann");
  await ann.startAlone();
  const { view, standing } = await ann.play("roll", { requestId: 1, multiplier: 1 });
  expect([view.steps.length, standing.round.won, standing.balances]).toEqual([40, { coins: 5000 }, { coins: 5000 }]);
});
