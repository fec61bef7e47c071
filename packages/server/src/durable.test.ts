import { loadGame } from "@dice/core";
import { expect, test, vi } from "vitest";
import { newDatabase, open } from "../../host/test/databases";
import { again, grant } from "../../host/test/games";
import { COIN, config, DELUXE, exampleGame, PLAIN, ROCKET, rawClient, serve, until } from "../test/harness";

const deluxe = await exampleGame("lucky-dice-deluxe");
const priced = (amount) => ({ ...config, cost: { resource: "coins", amount } });

async function seated(options, name = "Ann") {
  const server = await serve(options);
  const ann = await rawClient(server, name);
  await ann.startAlone();
  const { deskinfo } = ann.heard.find(({ rpc }) => rpc === "battle_start").data;
  return { server, ann, ...deskinfo };
}

test("a restart keeps the account, the wallet, the open round and the last answer", async () => {
  const options = { game: deluxe, database: await newDatabase(), languages: ["zh"] };
  const first = await seated({ ...options, draws: [DELUXE.thief, COIN] });
  await first.ann.play("roll", { requestId: 1, multiplier: 2 });
  const request = { requestId: 2, choiceId: "open", spot: 6 };
  const chosen = await first.ann.play("choose", request);
  expect(chosen.standing.round.turns.at(-1)).toMatchObject({ phaseId: "door", faces: ["coin"], threw: true, spot: 6 });
  await first.server.close();

  const { server, ann, standing } = await seated({ ...options, balance: 5, draws: [COIN, COIN] });
  expect({ ...standing, refill: null }).toEqual(chosen.standing);
  expect(await ann.play("choose", { ...request, spot: 1 })).toEqual(chosen);
  const thief = await (await rawClient(server)).ask("agent", "player_login", { account: "Ann", token: "guess" });
  expect(thief.error.code).toBe("bad_token");
  expect((await ann.play("roll", { requestId: 3, multiplier: 1 })).error.code).toBe("choice_pending");
  expect((await ann.play("choose", { requestId: 3, choiceId: "take" })).error.code).toBe("bad_choice");
  await ann.play("choose", { requestId: 3, choiceId: "open" });
  expect((await ann.play("choose", { requestId: 4, choiceId: "open" })).standing.balances).toEqual({ coins: 1080 });
  expect((await server.host.audit()).problems).toEqual([]);
});

test("a roll that ended the tutorial can be repeated after a restart", async () => {
  const options = { database: await newDatabase(), tutorialRolls: 1 };
  const first = await seated({ ...options, draws: [PLAIN] });
  const rolled = await first.ann.play("roll", { requestId: 1, multiplier: 1 });
  await first.server.close();
  expect(await (await seated(options)).ann.play("roll", { requestId: 1, multiplier: 1 })).toEqual(rolled);
});

test("two servers on one database play a request once", async () => {
  const options = { database: await newDatabase(), draws: [PLAIN], languages: ["en"] };
  const [one, two] = [await seated(options), await seated(options)];
  const rolled = await one.ann.play("roll", { requestId: 1, multiplier: 1 });
  const late = await two.ann.play("roll", { requestId: 1, multiplier: 2 });
  expect(late).toMatchObject({ error: { code: "bad_request_id" }, standing: rolled.standing });
  const { standing } = await two.ann.play("roll", { requestId: 2, multiplier: 1 });
  expect([standing.balances, (await rawClient(one.server, "Ann")).login.deskinfo.standing]).toEqual([
    { coins: 990 },
    standing,
  ]);
});

test("erasing a player, from any process, ends their session, leaves nothing of them, and frees their name", async () => {
  const database = await newDatabase();
  const { server, ann } = await seated({ game: deluxe, database, draws: [DELUXE.thief, COIN, PLAIN] });
  await ann.play("roll", { requestId: 1, multiplier: 1 });
  await ann.play("choose", { requestId: 2, choiceId: "open", spot: 6 });
  const other = await open({ database });
  const stored = async () =>
    (
      await Promise.all(
        ["accounts", "remembered", "spots"].map((name) => other.sql(`select * from dice_serve_${name}`)),
      )
    ).flat();
  expect(await stored()).toHaveLength(3);
  await other.erase({ playerId: "guest:Ann" });
  expect((await until(() => ann.heard.find(({ rpc }) => rpc === "kicked"))).data.code).toBe("erased");
  expect(await stored()).toEqual([]);

  const newcomer = await rawClient(server);
  await newcomer.ask("agent", "player_login", { account: "Ann", token: "another" });
  await newcomer.startAlone();
  await newcomer.play("refill", { requestId: 1 });
  expect((await newcomer.play("roll", { requestId: 1, multiplier: 1 })).standing.balances).toEqual({ coins: 995 });
  for (const token of ["Ann's token", ann.login.rememberToken])
    expect((await (await rawClient(server)).ask("agent", "player_login", { account: "Ann", token })).error.code).toBe(
      "bad_token",
    );
});

test("an account of the first release keeps its keys, so its last request can still be repeated", async () => {
  const host = await open();
  await host.sql(
    "create table dice_serve_accounts (playerid integer primary key, player_id text not null unique, nickname text not null, secret text)",
  );
  await host.sql("insert into dice_serve_accounts values (7, 'Ann', '', null)");
  await host.publish({ gameId: "game", config });
  await host.credit({ playerId: "Ann", key: "bought", amounts: { coins: 10 } });
  const request = { playerLevel: 1, isTutorial: false, multiplier: 1 };
  const { view } = await host.roll({ gameId: "game", playerId: "Ann", key: "serve:game#1", request });
  const { server, ann } = await seated({
    database: host.database,
    authenticate: ({ account }) => ({ playerId: account }),
  });
  expect((await ann.play("roll", { requestId: 1, multiplier: 1 })).view).toMatchObject(view);
  expect([await host.history({ playerId: "Ann" }), (await rawClient(server, "Bo")).login.player]).toMatchObject([
    [{}, {}],
    { playerid: 8 },
  ]);
});

test("tokens are stored salted and hashed", async () => {
  const server = await serve({ database: await newDatabase() });
  for (const account of ["Ann", "Bo"])
    await (await rawClient(server)).ask("agent", "player_login", { account, token: "hunter2" });
  const rows = await server.host.transaction(({ query }) => query("select * from dice_serve_accounts"));
  expect(new Set(rows.map(({ secret }) => secret)).size).toBe(2);
  expect(JSON.stringify(rows)).not.toContain("hunter2");
});

test("a publish by another process is played, is announced, and outlasts a restart; an edited file replaces it", async () => {
  const database = await newDatabase();
  const { server, ann } = await seated({ database, draws: [ROCKET, PLAIN] });
  const { view } = await ann.play("roll", { requestId: 1, multiplier: 1 });
  const next = priced(20);
  next.targets = JSON.parse(JSON.stringify(next.targets).replace('"coins":50', '"coins":51'));
  const { configHash } = await (await open({ database })).publish({ gameId: "game", config: next });
  const { guide } = (await until(() => ann.heard.find(({ rpc }) => rpc === "published"))).data;
  const completed = await ann.play("complete", { requestId: 2, rollSessionId: view.rollSessionId });
  expect([guide.configHash, completed.guide.configHash]).toEqual([loadGame(config).configHash, configHash]);
  expect([completed.rewards, completed.standing.stakes[0].cost.amount]).toEqual([{ coins: 50 }, 20]);
  expect((await ann.play("roll", { requestId: 3, multiplier: 1 })).view.cost.amount).toBe(20);
  await server.close();

  const price = async (game) => {
    const { server, standing } = await seated({ database, game: loadGame(game) });
    await server.close();
    return standing.stakes[0].cost.amount;
  };
  expect([await price(config), await price(priced(30)), await price(config)]).toEqual([20, 30, 10]);
});

test("the hook decides who a player is, and its players get no play money", async () => {
  const authenticate = vi.fn(async ({ account, token }) => {
    if (account === "Cy") throw new Error("The login service is down.");
    return token === "Ann's token" ? { playerId: "u-1", nickname: "Annie" } : null;
  });
  const { server, ann, standing } = await seated({ database: await newDatabase(), authenticate, draws: [PLAIN] });
  expect([ann.login.player.nickname, standing.balances, standing.refill]).toEqual(["Annie", {}, null]);
  await server.host.credit({ playerId: "u-1", key: "bought", amounts: { coins: 10 } });
  expect((await ann.play("roll", { requestId: 1, multiplier: 1 })).standing.balances).toEqual({ coins: 5 });
  expect((await ann.play("refill", { requestId: 2 })).standing.balances).toEqual({ coins: 5 });
  expect((await rawClient(server, "Bo")).login.error.code).toBe("bad_token");
  const cy = await rawClient(server);
  cy.send("agent", "player_login", { account: "Cy", token: "t" });
  await until(() => cy.socket.readyState === cy.socket.CLOSED);
  expect([cy.heard, server.logs]).toMatchObject([[], [{ code: "handler_failed" }]]);
});

test("a guest cannot reach the wallet of a studio's player of the same name, and is refilled once", async () => {
  const database = await newDatabase();
  await (await open({ database })).credit({ playerId: "Ann", key: "bought", amounts: { coins: 9999 } });
  const { ann, standing } = await seated({ database, balance: 8, refill: 100 });
  expect([standing.balances, standing.refill]).toEqual([{ coins: 8 }, { resource: "coins", amount: 100 }]);
  await ann.play("refill", { requestId: 1 });
  expect((await ann.play("refill", { requestId: 1 })).standing).toMatchObject({
    balances: { coins: 108 },
    refill: null,
  });
});

test("a choice is refused if the round has moved elsewhere since the player was shown it", async () => {
  const { server, ann } = await seated({ database: await newDatabase(), game: loadGame(again()), draws: [0, 4] });
  await ann.play("roll", { requestId: 1, multiplier: 1 });
  await server.host.choose({ gameId: "game", playerId: "guest:Ann", key: "elsewhere", choiceId: "again" });
  const take = () => ann.play("choose", { requestId: 2, choiceId: "take" });
  expect(await take()).toMatchObject({ error: { code: "bad_request_id" }, standing: { choice: { faces: ["5"] } } });
  expect((await take()).view.rewards).toEqual({ coins: 5 });
});

test("a fair game stays fair when the server restarts with an edited file", async () => {
  const database = await newDatabase();
  const host = await open({ database });
  await host.publish({ gameId: "game", config, fair: true });
  const edited = priced(20);
  await expect(serve({ database, game: loadGame(edited) })).rejects.toThrow(/provably fair.*as written/);
  const { ann } = await seated({ database, game: loadGame(edited), config: edited });
  expect((await ann.play("roll", { requestId: 1, multiplier: 1 })).view.cost.amount).toBe(20);
  expect((await host.commitment({ gameId: "game", playerId: "guest:Ann" })).count).toBe(1);
});

test("a choice carries its pick, and is charged in its own resource", async () => {
  const bet = {
    choiceId: "bet",
    pick: { n: [1, 2, 3] },
    cost: { resource: "gems", amount: "n" },
    actions: [grant("n")],
  };
  const game = loadGame({ ...again(), phases: [{ phaseId: "decide", choices: [bet] }] });
  const { server, ann } = await seated({ database: await newDatabase(), game, draws: [0] });
  await server.host.credit({ playerId: "guest:Ann", key: "gems", amounts: { gems: 2 } });
  const { standing } = await ann.play("roll", { requestId: 1, multiplier: 1 });
  expect(standing.choice.options[0].picks.map(({ pick }) => pick.n)).toEqual([1, 2]);
  const pick = (n) => ann.play("choose", { requestId: 2, choiceId: "bet", pick: { n } });
  expect((await pick(3)).error.code).toBe("insufficient_funds");
  const chosen = await pick(2);
  expect([chosen.standing.balances, await pick(2)]).toEqual([{ coins: 992, gems: 0 }, chosen]);
});
