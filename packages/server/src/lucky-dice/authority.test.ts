import { loadGame } from "@dice/core";
import { expect, test } from "vitest";
import { config, exampleGame, PLAIN, ROCKET, rawClient, serve, until } from "../../test/harness";

async function seated(options) {
  const server = await serve(options);
  const ann = await rawClient(server, "Ann");
  return { server, ann, roomcode: await ann.startAlone() };
}

test("a retry gets the first answer, on any socket, and moves no money", async () => {
  const { server, ann } = await seated({ draws: [ROCKET, PLAIN] });
  const rolled = await ann.play("roll", { requestId: 1, multiplier: 2 });
  expect(rolled.standing).toMatchObject({ balances: { coins: 980 }, inMode: true, lastRequestId: 1 });
  expect(await ann.play("roll", { requestId: 1, multiplier: 2 })).toEqual(rolled);
  expect((await ann.play("roll", { requestId: 1, multiplier: 10 })).error.code).toBe("bad_request_id");

  const request = { requestId: 2, rollSessionId: rolled.view.rollSessionId };
  const completed = await ann.play("complete", request);
  expect(completed).toMatchObject({ rewards: { coins: 100 }, standing: { balances: { coins: 1080 }, inMode: false } });
  const again = await rawClient(server, "Ann");
  expect(await again.play("complete", request)).toEqual(completed);
  expect((await again.play("roll", { requestId: 2, multiplier: 1 })).error.code).toBe("bad_request_id");
  expect((await again.play("complete", { ...request, requestId: 3 })).error.code).toBe("no_such_mode");
  for (const requestId of [0, 1, 9]) {
    expect((await again.play("roll", { requestId, multiplier: 1 })).error.code).toBe("bad_request_id");
  }
  expect(await server.moves("Ann")).toMatchObject([{ changes: { coins: -20 } }, { changes: { coins: 100 } }]);
});

test("a mode's payout stays secret until it is paid, and waits for a player who leaves", async () => {
  const secret = structuredClone(config);
  secret.targets[0].modes[0].payout.coins = 7_654_321;
  const { server, ann, roomcode } = await seated({ game: loadGame(secret), draws: [ROCKET] });
  const { view } = await ann.play("roll", { requestId: 1, multiplier: 1 });
  const bo = await rawClient(server, "Bo");
  expect((await bo.ask("agent", "join_room", { roomcode })).deskinfo.seats).toMatchObject([
    { seat: 0, glimpse: { faces: ["clover", "clover"], words: { en: { doing: "Slap down", won: "" } } } },
  ]);
  const back = await rawClient(server, "Ann");
  expect(back.login).toMatchObject({ isbattle: 1, deskinfo: { standing: { inMode: true, lastRoll: view } } });
  await back.ask("room", "leave_room");
  await back.startAlone();
  expect((await back.play("roll", { requestId: 2, multiplier: 1 })).error.code).toBe("mode_pending");
  expect([ann, bo, back].flatMap(({ frames }) => frames).join()).not.toMatch(
    /7654321|payout|draws|weight|counters\W*:\{[^}]|ruleId|token/,
  );
  expect((await back.play("complete", { requestId: 2, rollSessionId: view.rollSessionId })).rewards).toEqual({
    coins: 7_654_321,
  });
});

test("the client decides nothing but an allowed multiplier and dice set", async () => {
  const tuned = structuredClone(config);
  tuned.diceSets.push({ diceSetId: "loaded", setType: "Normal", diceCount: 2, faces: ["clover"] });
  tuned.defaultReward.amount = "player_level";
  tuned.targets[0].modes.push({ modeKey: "lesson", kind: "tutorial", payout: { coins: 1 } });
  const { ann } = await seated({
    game: loadGame(tuned),
    draws: [ROCKET, PLAIN, ROCKET],
    tutorialRolls: 1,
    multipliers: [1, 3],
  });
  const wishes = { playerLevel: 99, isTutorial: true, faces: ["clover", "clover"], payout: { coins: 1e6 } };
  let last = 0;
  async function play(rpc, data) {
    const answer = await ann.play(rpc, { requestId: last + 1, multiplier: 1, ...wishes, ...data });
    last = answer.standing.lastRequestId;
    return answer;
  }
  expect((await play("roll", { multiplier: 2 })).error.code).toBe("bad_multiplier");
  expect((await play("roll", { diceSetId: "loaded" })).error.code).toBe("bad_dice_set");
  const { view } = await play("roll", { isTutorial: false });
  expect(view.mode.modeKey).toBe("lesson");
  expect((await play("complete", { rollSessionId: view.rollSessionId })).rewards).toEqual({ coins: 1 });
  expect((await play("roll", { multiplier: 3 })).view).toMatchObject({ faces: ["2", "3"], rewards: { coins: 3 } });
  expect((await play("roll")).view.mode.modeKey).toBe("slap_down_normal");
});

test("each socket gets words in its own language, and a guide only when that has changed", async () => {
  const { server, ann, roomcode } = await seated({
    game: await exampleGame("lucky-dice-deluxe"),
    draws: [PLAIN, PLAIN, PLAIN, PLAIN],
  });
  const bo = await rawClient(server, "Bo");
  const { deskinfo } = await bo.ask("agent", "join_room", { roomcode });
  expect([deskinfo.guide, deskinfo.standing.stakes[0]].map(({ words }) => Object.keys(words))).toEqual(
    Array(2).fill(["en", "zh"]),
  );
  const languagesIn = (data) => new Set(JSON.stringify(data).match(/(?<=")(en|zh)(?=":)/g));

  const inChinese = await bo.play("roll", { requestId: 1, multiplier: 1, language: "zh" });
  const unknown = await ann.play("roll", { requestId: 1, multiplier: 1, language: "constructor" });
  const { view } = (await until(() => bo.heard.find(({ rpc }) => rpc === "seat_rolled"))).data;
  expect([inChinese, unknown, view].map(languagesIn)).toEqual([new Set(["zh"]), new Set(["en"]), new Set(["zh"])]);
  expect([inChinese.guide, unknown.guide]).toEqual([undefined, undefined]);

  await server.host.credit({ playerId: "guest:Ann", key: "gift", amounts: { gems: 1 } });
  const { guide, newResources } = await ann.play("roll", { requestId: 2, multiplier: 1 });
  expect(guide).toBeUndefined();
  expect(newResources).toMatchObject({ en: [{ resource: "gems" }], zh: [{ resource: "gems" }] });
  expect((await ann.play("roll", { requestId: 3, multiplier: 1 })).newResources).toBeUndefined();
});

test("one player cannot act for another", async () => {
  const { server, ann, roomcode } = await seated({ draws: [ROCKET, PLAIN] });
  const { view } = await ann.play("roll", { requestId: 1, multiplier: 1 });
  const bo = await rawClient(server, "Bo");
  await bo.ask("agent", "join_room", { roomcode });
  const asAnn = { playerid: ann.login.player.playerid, seat: 0, account: "Ann" };
  const stolen = await bo.play("complete", { ...asAnn, requestId: 1, rollSessionId: view.rollSessionId });
  expect(stolen.error.code).toBe("no_such_mode");
  await bo.play("roll", { ...asAnn, requestId: 1, multiplier: 1 });
  expect((await bo.ask("agent", "player_login", { account: "Cy", token: "x" })).error.code).toBe("already_logged_in");
  await bo.ask("room", "leave_room", asAnn);
  await ann.ask("agent", "list_rooms");
  expect([await server.moves("Ann"), await server.moves("Bo")]).toMatchObject([[{ kind: "roll" }], [{ kind: "roll" }]]);
  expect(ann.heard.filter(({ rpc }) => /^seat_|leave/.test(rpc)).map(({ rpc, data }) => [rpc, data.seat])).toEqual([
    ["seat_rolled", 1],
    ["player_leave", 1],
  ]);
});

test("a roll that cannot be paid for, or that fails, changes nothing", async () => {
  const { server, ann } = await seated({ balance: 19, draws: [[0]] });
  const poor = await ann.play("roll", { requestId: 1, multiplier: 2 });
  expect(poor).toMatchObject({
    error: { code: "insufficient_funds" },
    standing: { balances: { coins: 19 }, lastRoll: null },
  });
  const broken = await ann.play("roll", { requestId: 1, multiplier: 1 });
  expect(broken).toMatchObject({ error: { code: "roll_failed" }, standing: { balances: { coins: 19 } } });
  expect([await server.moves("Ann"), server.logs]).toMatchObject([[{ changes: {} }], [{ code: "roll_failed" }]]);
});

test("a wallet fills to 2^53 − 1, and a reward that would round it is owed", async () => {
  const rich = structuredClone(config);
  rich.defaultReward.amount = 50;
  const rollWith = async (balance) =>
    (await seated({ game: loadGame(rich), balance, draws: [PLAIN] })).ann.play("roll", { requestId: 1, multiplier: 1 });
  const room = Number.MAX_SAFE_INTEGER - 40;
  expect((await rollWith(room)).standing.balances).toEqual({ coins: Number.MAX_SAFE_INTEGER });
  expect((await rollWith(room + 1)).standing).toMatchObject({ balances: { coins: room - 9 }, owed: { coins: 50 } });
});

test("a mode's payout that the wallet cannot hold is paid at a login when it can", async () => {
  const { server, ann } = await seated({ balance: Number.MAX_SAFE_INTEGER - 39, draws: [ROCKET] });
  const { rollSessionId } = (await ann.play("roll", { requestId: 1, multiplier: 1 })).view;
  const completed = await ann.play("complete", { requestId: 2, rollSessionId });
  expect(completed.standing).toMatchObject({ inMode: false, owed: { coins: 50 } });
  await server.host.credit({ playerId: "guest:Ann", key: "shop", amounts: { coins: -1 } });
  const { standing } = (await rawClient(server, "Ann")).login.deskinfo;
  expect([standing.balances, standing.owed]).toEqual([{ coins: Number.MAX_SAFE_INTEGER }, undefined]);
});

test("a paused game refuses a roll in a player's words", async () => {
  const { server, ann } = await seated();
  await server.host.pause({ gameId: "game" });
  expect([(await ann.play("roll", { requestId: 1, multiplier: 1 })).error.code, server.logs]).toEqual(["paused", []]);
});

test.each([
  ["no state and no list", {}, [1, 2, 5, 10]],
  ["no cost and no list", { cost: undefined }, [1]],
  ["a list", { multipliers: [20, 3] }, [3, 20]],
  ["state and no list", { counters: [{ name: "dry", max: 9 }] }, [1]],
])("a game with %s is offered at its own stakes", async (_, fields, stakes) => {
  const { ann } = await seated({ game: loadGame({ ...config, ...fields }) });
  const { error, standing } = await ann.play("roll", { requestId: 1, multiplier: stakes.includes(10) ? 3 : 10 });
  expect(error.code).toBe("bad_multiplier");
  expect(standing.stakes.map(({ multiplier }) => multiplier)).toEqual(stakes);
});
