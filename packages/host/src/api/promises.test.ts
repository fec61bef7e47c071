import { initialState, loadGame, replay } from "@dice/core";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { expectClean, open, playing, postgres, refused } from "../../test/databases";
import { again, gameWith, grant, heist, pity, sixPays } from "../../test/games";
import { callSchemas } from "../index";

const MAX = Number.MAX_SAFE_INTEGER;

describe("once", () => {
  it("charges, pays every resource, and gives a key's first answer in any host", async () => {
    const { host, roll, who, configHash, credit } = await playing(sixPays());
    const call = { key: "r1", request: { multiplier: 2, playerLevel: 3 } };
    const first = await roll(call, 6);
    expect(first).toMatchObject({ configHash, balances: { coins: 176, gems: 2 }, view: { faces: ["6"] } });
    await credit({ coins: -100 });
    const other = await open({ database: host.database });
    expect(await other.roll({ ...who, key: "r1", request: { playerLevel: 3, multiplier: 2, now: 5 } })).toEqual(first);
    expect(await other.credit({ playerId: "p", key: "welcome", amounts: { coins: 100 } })).toEqual({
      balances: { coins: 100 },
    });
    expect((await other.standing(who)).balances).toEqual({ coins: 76, gems: 2 });
  });

  it("refuses a key with other arguments, and lets another player use it", async () => {
    const { host, roll, complete, publish } = await playing(sixPays());
    await publish(sixPays(), { gameId: "other" });
    await roll({ key: "r" }, 1);
    for (const call of [{ request: { multiplier: 2 } }, { segment: "vip" }, { gameId: "other" }])
      await refused(roll({ key: "r", ...call }), "key-reused");
    await refused(complete({ key: "r" }), "key-reused");
    await refused(host.credit({ playerId: "p", key: "welcome", amounts: { coins: 101 } }), "key-reused");
    expect(await host.credit({ playerId: "q", key: "r", amounts: { coins: 1 } })).toEqual({ balances: { coins: 1 } });
  });

  it("plays a burst of one player's calls in order, each key once, and never past their funds", async () => {
    const { host, who } = await playing(sixPays(), { coins: 3000, random: { int: () => 0 } });
    const calls = Array.from({ length: 700 }, (_, n) => host.roll({ ...who, key: `r${n >> 1}` }));
    const outcomes = (await Promise.allSettled(calls)).map((one) => one.value?.balances.coins ?? one.reason.code);
    expect(outcomes).toEqual(calls.map((_, n) => (n < 600 ? 2990 - 10 * (n >> 1) : "insufficient-funds")));
    await expectClean(host);
  });

  it("is not reached by later edits to an argument or an answer", async () => {
    const { host, standing } = await playing(sixPays());
    const call = { playerId: "p", key: "c", amounts: { coins: 5 } };
    const [credited, seen] = [host.credit(call), standing()];
    call.amounts.coins = 500;
    (await credited).balances.coins = 0;
    expect((await seen).balances).toEqual({ coins: 105 });
  });
});

describe("a refusal", () => {
  it("draws nothing, changes nothing and leaves its key free", async () => {
    const { roll, choose, complete, endRound, credit, kinds } = await playing(sixPays(), { coins: 9 });
    await refused(roll({ key: "r" }), "insufficient-funds");
    await refused(roll({ key: "r", gameId: "none" }), "unknown-game");
    await refused(roll({ key: "r", request: { multiplier: 0.5 } }), "bad-request", { path: "request.multiplier" });
    await refused(choose({ key: "r", choiceId: "take" }), "no-pending-choice");
    await refused(endRound({ key: "r" }), "no-pending-choice");
    await refused(complete({ key: "r" }), "no-pending-mode");
    await refused(credit({ gems: 5, coins: -10 }), "insufficient-funds");
    expect(await kinds()).toEqual(["credit"]);
    await credit({ coins: 1 });
    expect((await roll({ key: "r" }, 1)).balances).toEqual({ coins: 0 });
  });

  it("takes a banner's gems out of gems", async () => {
    const { roll, credit } = await playing(gameWith({ cost: { resource: "gems", amount: 3 } }));
    await refused(roll(), "insufficient-funds", { path: "balances.gems" });
    await credit({ gems: 3 });
    expect((await roll({}, 1)).balances).toEqual({ coins: 100, gems: 0 });
  });

  it("does not fail its neighbours, even when the database is what refuses", async () => {
    const { host } = await playing(sixPays(), { random: { int: () => 5 } });
    const players = ["a", "poor", "clashing", "damaged", "b"];
    for (const playerId of players)
      await host.credit({ playerId, key: "c", amounts: { coins: playerId === "poor" ? 1 : 10 } });
    await host.sql("update dice_players set seq = 0 where player_id = 'clashing'");
    await host.sql("update dice_players set balances = '{' where player_id = 'damaged'");
    const outcomes = await Promise.allSettled(
      players.map((playerId) => host.roll({ gameId: "g", playerId, key: "r" })),
    );
    expect(outcomes.map(({ value }) => value?.balances.coins)).toEqual([48, undefined, undefined, undefined, 48]);
  });

  it("meets a stake above 1 in a free game with no list", async () => {
    const { roll } = await playing({ ...sixPays(), cost: undefined });
    await refused(roll({ request: { multiplier: 1e12 } }), "bad-request", { path: "request.multiplier" });
    expect((await roll({ request: { multiplier: 1 } }, 6)).view.rewards.coins).toBe(48);
  });

  it("meets a stake above 1 in a game with state and no list", async () => {
    const { roll, publish } = await playing(pity());
    await refused(roll({ request: { multiplier: 2 } }), "bad-request");
    await publish(pity({ perStake: true }, { multipliers: [1, 2] }));
    await refused(roll({ request: { multiplier: 3 } }), "bad-request");
    expect((await roll({ request: { multiplier: 2 } }, 1)).balances).toEqual({ coins: 80 });
  });
});

describe("a draw stands", () => {
  it("where a balance has no room for its reward, which is owed", async () => {
    const { host, roll, credit, standing } = await playing(sixPays(), { coins: MAX - 5 });
    const answer = await roll({ key: "r" }, 6);
    const holdings = { balances: { coins: MAX - 15, gems: 1 }, owed: { coins: 48 } };
    expect(answer).toMatchObject({ view: { outcome: "reward", rewards: { coins: 48, gems: 1 } }, ...holdings });
    expect([await roll({ key: "r" }), await standing()]).toMatchObject([answer, holdings]);
    expect(await host.deliver({ playerId: "p", key: "d1" })).toEqual({ entryId: "p#3", delivered: {}, ...holdings });
    expect(await host.audit()).toMatchObject({ playersOwed: 1, problems: [] });
    await credit({ coins: -100 });
    const delivered = await host.deliver({ playerId: "p", key: "d2" });
    expect(delivered).toEqual({ entryId: "p#5", delivered: { coins: 48 }, balances: { coins: MAX - 67, gems: 1 } });
    expect([await host.deliver({ playerId: "p", key: "d2" }), await roll({ key: "r" })]).toEqual([delivered, answer]);
    expect((await host.history({ playerId: "p" }))[3]).toMatchObject({
      changes: { coins: -10, gems: 1 },
      withheld: { coins: 48 },
    });
    expect(await host.audit()).toMatchObject({ playersOwed: 0, problems: [] });
  });

  it("and uses its key where the engine fails after it, while a failure before any draw is a refusal", async () => {
    const rules = [{ ruleId: "odd", actions: [grant("player_level * number_sum")] }];
    const { host, roll, kinds } = await playing(gameWith({ rules }));
    const answer = await roll({ request: { playerLevel: 1e16 } }, 2);
    expect(answer).toMatchObject({ view: { outcome: "error" }, balances: { coins: 100 } });
    expect(await host.explain(answer.entryId)).toMatchObject({ error: { path: expect.stringContaining("rules[0]") } });
    await refused(roll({ request: { playerLevel: 1 } }), "random");
    expect(await host.audit()).toMatchObject({
      errors: 0,
      problems: [{ code: "failed-call", entryId: answer.entryId }],
    });
    expect(await kinds()).toEqual(["credit", "roll"]);
  });

  it("but a config that keeps failing gives a player only three free tries a day", async () => {
    let now = Date.now();
    const failing = (config) => {
      config.phases[1].rules.unshift({ ruleId: "one", when: "number_sum == 1", actions: [grant("player_level")] });
      return config;
    };
    const { host, roll, choose, publish, draws } = await playing(failing(again()), { now: () => now });
    const begin = () => roll({ request: { playerLevel: 1e17 } }, 2);
    await begin();
    for (let tries = 0; tries < 3; tries++) expect((await choose({ choiceId: "again" }, 1)).view.outcome).toBe("error");
    await refused(choose({ choiceId: "again" }), "paused", { path: "playerId" });
    expect((await choose({ choiceId: "take" })).balances).toEqual({ coins: 92 });
    await refused(roll(), "paused");

    now += 24 * 3600 * 1000;
    await begin();
    for (let tries = 0; tries < 3; tries++) await choose({ choiceId: "again" }, 1);
    await choose({ choiceId: "take" });
    await refused(roll(), "paused");
    await publish(again());
    expect([(await begin()).view.faces, draws]).toEqual([["2"], []]);
    expect(await host.audit()).toMatchObject({ errors: 0, warnings: 6 });
  });
});

describe("a round", () => {
  it("is refused if it costs more than the player saw, unless its key has been answered", async () => {
    const { roll, publish, kinds } = await playing(gameWith({ rules: [] }));
    const seen = { key: "first", maxCost: { coins: 10 } };
    const answer = await roll(seen, 1);
    await publish(gameWith({ rules: [], cost: { resource: "coins", amount: 11 } }));
    expect(await roll(seen)).toEqual(answer);
    for (const maxCost of [{ coins: 10 }, { gems: 99 }, {}]) await refused(roll({ maxCost }), "price-changed");
    expect((await roll({ maxCost: { coins: 12 } }, 1)).balances).toEqual({ coins: 79 });
    await refused(roll({ times: 2, maxCost: { coins: 21 } }), "price-changed");
    expect((await roll({ times: 2, maxCost: { coins: 22 } }, 1, 1)).balances).toEqual({ coins: 57 });
    expect(await kinds()).toEqual(["credit", "roll", "roll", "roll"]);
  });

  it("charges for choices, and ends under the config that began it", async () => {
    const { host, roll, choose, publish, standing, configHash } = await playing(again());
    await roll({}, 2);
    await publish(again({ bonus: 1 }));
    await refused(roll(), "choice-pending");
    await refused(choose({ choiceId: "flee" }), "bad-choice");
    expect((await choose({ choiceId: "again" }, 5)).balances).toEqual({ coins: 86 });
    expect((await standing()).choice).toMatchObject({ faces: ["5"], options: [{}, { cost: { amount: 4 } }] });
    expect(await choose({ choiceId: "take" })).toMatchObject({ configHash, balances: { coins: 91 } });
    await roll({}, 5);
    expect((await choose({ choiceId: "take" })).view.rewards).toEqual({ coins: 6 });
    await expectClean(host);
  });

  it("plays only the first of two taps on one choice", async () => {
    const { roll, choose, credit, standing } = await playing(again());
    const { entryId: after } = await roll({}, 2);
    await credit({ coins: 1 });
    expect((await standing()).entryId).toBe(after);
    const tap = (key, ...faces) => choose({ key, choiceId: "again", after }, ...faces);
    const [first] = await Promise.all([tap("one", 6), refused(tap("two"), "stale", { path: "after" })]);
    expect([await tap("one"), await standing()]).toMatchObject([first, { entryId: first.entryId }]);
    const take = () => choose({ choiceId: "take", after: first.entryId });
    expect((await take()).view.rewards).toEqual({ coins: 6 });
    await roll({}, 1);
    await refused(take(), "stale");
  });

  it("takes a pick, and charges its price in another resource", async () => {
    const bet = {
      choiceId: "bet",
      pick: { n: Array.from({ length: 90 }, (_, n) => n + 1) },
      cost: { resource: "gems", amount: "n" },
      actions: [grant("n")],
    };
    const { host, roll, choose, credit } = await playing({
      ...again(),
      phases: [{ phaseId: "decide", choices: [bet] }],
    });
    await credit({ gems: 80 });
    const rolled = await roll({ key: "r" }, 1);
    const { picks } = rolled.view.choice.options[0];
    expect([picks.length, picks[79]]).toEqual([80, { pick: { n: 80 }, cost: { resource: "gems", amount: 80 } }]);
    await refused(choose({ choiceId: "bet", pick: { n: 81 } }), "insufficient-funds", { path: "balances.gems" });
    for (const pick of [undefined, { n: 91 }, { n: "1" }])
      await refused(choose({ choiceId: "bet", pick }), "bad-choice");
    const chosen = await choose({ key: "c", choiceId: "bet", pick: { n: 7 } });
    expect(chosen).toMatchObject({ balances: { coins: 97, gems: 73 }, view: { steps: [{ pick: { n: 7 } }] } });
    expect([await choose({ key: "c", choiceId: "bet", pick: { n: 7 } }), await roll({ key: "r" })]).toEqual([
      chosen,
      rolled,
    ]);
    await refused(choose({ key: "c", choiceId: "bet", pick: { n: 8 } }), "key-reused");
    await roll({}, 1);
    await credit({ gems: -73 });
    expect((await roll({}, 1)).view.choice).toBeNull();
    await expectClean(host);
  });

  it("closes the choices that cannot be paid for, and ends with none open", async () => {
    const { host, roll, choose, credit, standing } = await playing(again({ mustPay: true }), { coins: 13 });
    expect((await roll({}, 3)).view.choice.options.map(({ choiceId }) => choiceId)).toEqual(["take"]);
    await refused(choose({ choiceId: "again" }), "insufficient-funds");
    await credit({ coins: 1 });
    expect((await choose({ choiceId: "again" }, 1)).view).toMatchObject({ outcome: "none", choice: null });
    await credit({ coins: 50 });
    expect((await standing()).choice).toBeNull();
    await expectClean(host);
  });

  it("lapses when its last choice's price has been spent elsewhere", async () => {
    const { host, roll, credit, standing, kinds } = await playing(again({ mustPay: true }));
    await roll({}, 1);
    await credit({ coins: -90 });
    expect((await standing()).choice).toBeNull();
    await credit({ coins: 10 });
    await roll({}, 2);
    expect(await kinds()).toEqual(["credit", "roll", "credit", "lapse", "credit", "roll"]);
    await expectClean(host);
  });

  it("can be given up by an operator, as an entry", async () => {
    const { host, roll, endRound, standing, kinds } = await playing(again());
    await roll({}, 2);
    expect(await endRound()).toMatchObject({ rewards: {}, balances: { coins: 90 } });
    expect([(await standing()).choice, await kinds()]).toEqual([null, ["credit", "roll", "end"]]);
    await expectClean(host);
  });
});

describe("a mode", () => {
  it("keeps its payout secret, and pays it once under the config that began it", async () => {
    const { host, roll, complete, publish, standing, configHash } = await playing(heist());
    const [rolled, seen] = [await roll({}, 6), await standing()];
    expect(seen).toEqual({
      balances: { coins: 90 },
      choice: null,
      mode: { targetKey: "vault", modeKey: "heist", resultKey: null },
      counters: {},
    });
    expect(JSON.stringify([rolled.view, await host.history({ playerId: "p" })])).not.toMatch(/:37|draws|payout|"six"/);
    await publish(heist({ payout: { coins: 1 }, maxPayout: { coins: 50 } }));
    await refused(roll(), "mode-pending");
    await refused(complete({ payout: { coins: 1 } }), "bad-payout");
    const done = await complete({ key: "c" });
    expect(done).toMatchObject({ configHash, rewards: { coins: 37 }, balances: { coins: 127 } });
    expect(await complete({ key: "c" })).toEqual(done);
    await refused(complete(), "no-pending-mode");
    await expectClean(host);
  });

  it("takes a payout of the caller's within its maxPayout", async () => {
    const { host, roll, complete } = await playing(heist({ maxPayout: { coins: 50 } }));
    await roll({ request: { multiplier: 2 } }, 6);
    for (const payout of [{ coins: 51 }, { gems: 1 }]) await refused(complete({ payout }), "bad-payout");
    for (const coins of [-1, 1.5]) await refused(complete({ payout: { coins } }), "bad-amount");
    expect((await complete({ payout: { coins: 50 } })).balances).toEqual({ coins: 180 });
    await expectClean(host);
  });
});

describe("history", () => {
  it("pages newest first, and explains an entry under the config that played it", async () => {
    let time = 1000;
    const { host, roll, publish, configHash } = await playing(sixPays(), { now: () => time++ });
    const { entryId } = await roll({ key: "lucky" }, 6);
    await publish(sixPays(30));
    await roll({}, 1);
    const [newest, ...rest] = await host.history({ playerId: "p" });
    expect(rest).toEqual([
      {
        entryId,
        key: "lucky",
        kind: "roll",
        at: expect.any(Number),
        gameId: "g",
        configHash,
        changes: { coins: 38, gems: 1 },
      },
      expect.objectContaining({ key: "welcome", kind: "credit", gameId: null, configHash: null }),
    ]);
    expect(await host.history({ playerId: "p", before: newest.entryId, limit: 1 })).toEqual([rest[0]]);
    expect(await host.history({ playerId: "p", until: newest.at, gameId: "g" })).toEqual([rest[0]]);
    const trace = await host.explain(entryId);
    expect(trace).toMatchObject({ configHash, matchedRuleId: "six", draws: [5] });
    expect(replay(loadGame(sixPays()), trace).rewards).toEqual({ coins: 48, gems: 1 });
    expect(await host.explain(rest[1].entryId)).toBeNull();
    await refused(host.explain("p#9"), "unknown-entry");
    await refused(host.history({ playerId: "q", before: entryId }), "bad-request");
  });
});

describe("importing", () => {
  const stored = {
    formatVersion: 1,
    revision: 12,
    rollCount: 11,
    counters: { dry: 8 },
    cooldowns: {},
    pendingMode: {
      ...{ targetKey: "vault", modeKey: "old", resultKey: null, multiplier: 1, triggerSource: "normal_roll" },
      ...{ rollSessionId: "roll-11", boost: 1, payout: { coins: 7 } },
    },
  };

  it("goes on from a state of version 1, once", async () => {
    const { host, importState, complete, roll } = await playing(pity());
    await refused(importState({ state: { ...stored, counters: { dry: "8" } } }), "bad-state");
    await refused(importState({ state: { ...stored, formatVersion: 99 } }), "format-version");
    await importState({ state: stored });
    await refused(importState({ state: initialState(loadGame(pity())) }), "already-playing");
    expect((await complete()).balances).toEqual({ coins: 107 });
    expect((await roll({}, 1)).view).toMatchObject({ rollSessionId: "roll-12", counters: { dry: 9 } });
    await expectClean(host);
  });
});

describe("bad input", () => {
  it("takes ids and keys as data, whatever they hold", async () => {
    const host = await open({ random: { int: () => 0 } });
    const noise = Array.from({ length: 200 }, (_, n) => String.fromCharCode(0xd800 + ((n * n * 7919) % 1024))).join("");
    const ids = [
      "'; drop table dice_entries; --",
      "\0",
      "\\u0000",
      "\ud800",
      "\ud801",
      "\ufffd",
      "玩家🎲",
      "a",
      "A",
      "a ",
    ];
    ids.push("__proto__", "constructor", "$1?", "a#1", "1", "1.0", "null", "\n", '"', noise);
    for (const id of ids) {
      await host.publish({ gameId: id, config: sixPays(), segment: id });
      await host.credit({ playerId: id, key: id, amounts: { coins: 11, constructor: 1 } });
    }
    for (const id of ids) {
      const key = id.slice(1).padEnd(5, "!");
      const { entryId, balances } = await host.roll({ gameId: id, playerId: id, key, segment: id });
      expect(balances).toEqual({ coins: 1, constructor: 1 });
      expect(await host.history({ playerId: id })).toMatchObject([{ entryId, key, gameId: id }, { key: id }]);
      expect(await host.explain(entryId)).toMatchObject({ normalFaces: ["1"] });
    }
    expect(await host.audit()).toMatchObject({ entries: 2 * ids.length, players: ids.length, problems: [] });
  });

  it("names the field that is wrong", async () => {
    const { host, roll, credit, kinds } = await playing(sixPays());
    const cyclic = {};
    cyclic.self = cyclic;
    for (const [call, path] of [
      [{ key: "" }, "key"],
      [{ key: undefined }, "key"],
      [{ key: "k".repeat(201) }, "key"],
      [{ playerId: 7 }, "playerId"],
      [{ segmnet: "vip" }, "segmnet"],
      [{ request: "x" }, "request"],
      [{ request: { multiplyer: 2 } }, "request.multiplyer"],
      [{ times: 101 }, "times"],
      [{ request: { multiplier: Number.NaN } }, "request.multiplier"],
      [{ request: { runtimeTags: { text: "x".repeat(20_000) } } }, "request"],
      [{ request: { runtimeTags: cyclic } }, expect.stringContaining("request.runtimeTags")],
    ])
      await refused(roll(call), "bad-request", { path });
    await refused(host.roll(), "bad-request");
    await refused(roll({ key: undefined, kye: "k" }), "bad-request", { message: expect.stringMatching(/kye.*key/) });
    await refused(roll({ playerId: 7 }), "bad-request", {
      message: "playerId must be text of 1 to 200 characters, not 7.",
    });
    await refused(credit(JSON.parse('{"__proto__": 5}')), "bad-request", { path: "amounts" });
    await refused(credit({ "": 5 }), "bad-request", { path: "amounts" });
    for (const coins of [0.5, MAX + 1, Number.NaN, "5", 5n]) await refused(credit({ coins }), "bad-amount");
    await refused(credit(new Map([["coins", 5]])), "bad-request");
    await refused(credit({ coins: MAX - 99 }), "wallet-full");
    expect(await kinds()).toEqual(["credit"]);
    expect(await credit({ coins: MAX - 100 })).toEqual({ balances: { coins: MAX } });
  });
});

it("has a JSON Schema for each call's argument", () => {
  const schemaOf = (schema) => z.toJSONSchema(schema, { io: "input" });
  for (const schema of Object.values(callSchemas)) expect(schemaOf(schema).additionalProperties).toBe(false);
  expect(schemaOf(callSchemas.roll.omit({ gameId: true, playerId: true }))).toMatchObject({
    required: ["key"],
    properties: { times: { maximum: 100 }, request: { properties: { multiplier: {} } } },
  });
});

it("answers the calls that were made before it closes, and no others", async () => {
  const { host, roll } = await playing(sixPays());
  const [rolled] = await Promise.all([roll({}, 1), host.close()]);
  expect(rolled.balances).toEqual({ coins: 90 });
  await refused(roll(), "closed");
  await refused(host.history({ playerId: "p" }), "closed");
});

if (!postgres) {
  process.stderr.write("Skipped: @dice/host's tests on PostgreSQL. They need its server: npm run test:postgres\n");
}
