import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import { expectClean, open, postgres, refused } from "../../test/databases";
import { race, sixPays } from "../../test/games";
import { createStudio, inBatches, studioWallet } from "../../test/studio";

/** A host with the game "g", and the players a to d with 100 coins each. The numbers after a call are its faces. */
async function seated(config = race(), options = {}) {
  const draws = [];
  const random = { int: () => draws.shift() ?? expect.unreachable("No draw was expected.") };
  const host = await open({ random, bots: { ms: 5 }, ...options });
  await createStudio(host);
  // These tests are of hosting, and some of their games pay back their cost, so the money is hardly judged.
  const accept = ["pays-back-cost", "stakes-beat-game", "return-unknown"];
  const { configHash } = await host.publish({ gameId: "g", config: { ...config, accept }, check: { budget: 1 } });
  for (const playerId of "abcd") await host.credit({ playerId, key: "welcome", amounts: { coins: 100 } });
  const throwing =
    (name, usual) =>
    (call = {}, ...faces) => {
      draws.splice(0, draws.length, ...faces.map((face) => face - 1));
      return host[name]({ matchId: "m", ...usual(call), ...call });
    };
  const standing = (playerId) => host.standing({ gameId: "g", playerId });
  return {
    host,
    configHash,
    standing,
    start: throwing("startMatch", () => ({ gameId: "g", playerIds: ["a", "b"] })),
    move: throwing("move", ({ after }) => ({ key: `move-${after}`, choiceId: "go" })),
    auto: throwing("autoMove", ({ after }) => ({ key: `auto-${after}` })),
    cancel: throwing("cancelMatch", () => ({ key: "cancel" })),
    coins: (ids = "ab") => Promise.all([...ids].map(async (id) => (await standing(id)).balances.coins)),
    credit: (playerId, coins) => host.credit({ playerId, key: `credit${coins}`, amounts: { coins } }),
  };
}

describe.each([
  ["the built-in wallet", undefined],
  ["a studio's wallet", studioWallet],
  ["a studio's wallet that takes batches", inBatches(studioWallet)],
])("a match on %s", (_, wallet) => {
  it("charges each seat, pays each step to its seat and the prize to the winner, once", async () => {
    const { host, configHash, start, move, coins } = await seated(race(), { wallet });
    const heard = [];
    host.onCommit(({ entries }) => heard.push(...entries));
    const first = await start({}, 6);
    expect(first).toEqual({ matchId: "m", turn: 1, playerIds: ["a", "b"], view: first.view, configHash });
    expect([first.view.choice.seat, await coins()]).toEqual([2, [90, 90]]);
    const second = await move({ playerId: "b", after: 1, choiceId: "skip" }, 3);
    expect([second.view.counters, await coins()]).toEqual([{ score_1: 6, score_2: 6 }, [90, 88]]);
    expect(await host.match({ matchId: "m" })).toEqual(second);
    const last = await move({ playerId: "a", after: 2 }, 5);
    expect(last.view.standings.map(({ won }) => won)).toEqual([true, false]);

    const repeats = [start(), move({ playerId: "b", after: 1, choiceId: "skip" }), move({ playerId: "a", after: 2 })];
    expect(await Promise.all(repeats)).toEqual([first, second, last]);
    expect(await host.answerOf({ playerId: "b", key: "move-1" })).toEqual(second);
    expect(await coins()).toEqual([108, 88]);
    expect((await host.history({ playerId: "b", gameId: "g" })).reverse()).toMatchObject([
      { kind: "join", key: null, matchId: "m", turn: 1, changes: { coins: -10 }, configHash },
      { kind: "move", key: "move-1", matchId: "m", turn: 2, changes: { coins: -2 } },
      { kind: "result", key: null, matchId: "m", turn: 3, changes: {} },
    ]);
    expect((await host.feed()).entries.filter(({ matchId }) => matchId === "m")).toHaveLength(5);
    expect(await host.replay("b#3")).toMatchObject({
      answer: second,
      result: { steps: [{ seat: 2 }, { faces: ["3"] }] },
    });
    expect(await host.replayMatch({ matchId: "m", after: 1 })).toMatchObject({
      gameId: "g",
      game: { configHash },
      turns: [{ answer: second }, { answer: last, result: { standings: last.view.standings } }],
    });
    expect(heard.at(-1)).toMatchObject({ entryId: "b#4", matchId: "m", turn: 3, results: [{ choice: null }] });
    expect(await host.explain("b#4")).toMatchObject({ configHash });
    expect(await host.audit()).toMatchObject({
      matches: 1,
      problems: [],
      takings: [{ byRequest: [{ rounds: 1, charged: { coins: 24 }, paid: { coins: 20 } }] }],
    });
  });

  it("refuses bad calls with a code, and moves no money", async () => {
    const { host, start, move, auto, cancel, coins, credit } = await seated(race(), { wallet });
    await host.publish({ gameId: "solo", config: sixPays() });
    await credit("c", -91);
    await refused(start({ playerIds: ["a", "b", "a"] }), "bad-request", { path: "playerIds[2]" });
    await refused(start({ playerIds: ["a"] }), "bad-request", { message: "This game seats 2 to 4, not 1." });
    await refused(start({ playerIds: [] }), "bad-request", { path: "playerIds" });
    await refused(start({ playerIds: [..."abcde"] }), "bad-request", { path: "playerIds" });
    await refused(start({ request: { seats: 3 } }), "bad-request", { path: "request.seats" });
    await refused(start({ gameId: "solo" }), "bad-request", { path: "gameId" });
    await refused(start({ playerIds: [..."abc"] }), "insufficient-funds", {
      path: "playerIds[2]",
      message: "The player in seat 3 cannot pay. Their balance is too low.",
    });
    await refused(host.roll({ gameId: "g", playerId: "a", key: "alone" }), "bad-request", { path: "gameId" });
    const calls = [host.match({ matchId: "m" }), cancel(), auto({ after: 1 }), move({ playerId: "a", after: 1 })];
    await Promise.all(calls.map((call) => refused(call, "unknown-match")));
    expect(await coins("abc")).toEqual([100, 100, 9]);

    await start({}, 1);
    await credit("b", -87);
    await refused(start({ playerIds: ["b", "a"] }), "key-reused", { path: "matchId" });
    await refused(start({ request: { multiplier: 2 } }), "key-reused", { path: "matchId" });
    await refused(move({ playerId: "a", after: 1 }), "not-your-turn");
    await refused(move({ playerId: "c", after: 1 }), "not-seated");
    await refused(move({ playerId: "b", after: 2 }), "stale");
    await refused(move({ playerId: "b", after: 1, choiceId: "fly" }), "bad-choice");
    await refused(move({ playerId: "b", after: 1, choiceId: "skip" }), "insufficient-funds");
    await refused(move({ playerId: "b", after: 1, key: "welcome" }), "key-reused");
    await move({ playerId: "b", after: 1 }, 1);
    await refused(move({ playerId: "b", after: 1, key: "second tap" }), "stale");
    await refused(move({ playerId: "b", after: 1, choiceId: "skip" }), "key-reused");
    await refused(host.credit({ playerId: "b", key: "move-1", amounts: { coins: 1 } }), "key-reused");
    await refused(auto({ after: 1 }), "stale");
    expect(await coins()).toEqual([90, 3]);
    await expectClean(host);
  });

  it("gives back what each seat has paid, less what it has been paid, once", async () => {
    const { host, start, move, auto, cancel, coins } = await seated(race({ skip: { grant: 15 } }), { wallet });
    await start({ playerIds: [..."abc"], request: { multiplier: 2 } }, 3);
    await move({ playerId: "b", after: 1, choiceId: "skip" }, 1);
    expect(await coins("abc")).toEqual([84, 102, 80]);
    const [cancelled, again] = await Promise.all([cancel(), cancel()]);
    expect(cancelled).toMatchObject({ turn: 3, cancelled: true, view: { choice: null, rewards: { coins: 36 } } });
    expect([again, await cancel(), await host.match({ matchId: "m" })]).toEqual([cancelled, cancelled, cancelled]);
    await refused(cancel({ key: "another" }), "match-over");
    await refused(move({ playerId: "c", after: 3 }), "match-over");
    await refused(auto({ after: 3 }), "match-over");
    await refused(auto({ after: 3, key: "cancel" }), "key-reused");
    expect(await coins("abc")).toEqual([100, 102, 100]);
    expect(await host.replay("c#3")).toMatchObject({ kind: "refund", answer: cancelled });
    await expectClean(host);
  });

  it("lets matches that share players, in any order, run side by side in two hosts", async () => {
    const options = { wallet, random: seededRandom(3), timeoutMs: 20_000 };
    const { host, coins, credit } = await seated(race({ prize: "10 * seat_count" }), options);
    const hosts = [host, await open({ ...options, database: host.database })];
    for (const playerId of "abcd") await credit(playerId, 900);
    async function play(players, n) {
      const matchId = `m${n}`;
      let answer = await hosts[n % 2].startMatch({ matchId, gameId: "g", playerIds: [...players] });
      let paid = 0;
      for (;;) {
        const { turn: after, view, playerIds } = answer;
        paid += (view.rewards.coins ?? 0) - view.cost.amount;
        if (!view.choice) return paid;
        const call = { matchId, playerId: playerIds[view.choice.seat - 1], after, choiceId: "go" };
        const taps = await Promise.allSettled(
          hosts.map((each, tap) => each.move({ ...call, key: `${n}/${after}/${tap}` })),
        );
        expect(taps.map(({ reason }) => reason?.code ?? "played").sort()).toEqual(["played", "stale"]);
        answer = taps.find(({ value }) => value).value;
      }
    }
    const paid = await Promise.all(["ab", "ba", "abcd", "dcba", "cd", "dc", "bca", "acb"].map(play));
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    expect(sum(await coins("abcd"))).toBe(4000 + sum(paid));
    expect(await host.audit()).toMatchObject({ matches: 8, problems: [] });
  });
});

it("publishes no match whose seats can get back their cost by working together", async () => {
  const host = await open();
  const config = race({ seats: 2, skip: { grant: 15 } });
  await refused(host.publish({ gameId: "g", config }), "bad-config", { path: "cost" });
  await host.publish({ gameId: "g", config: race({ seats: 2, prize: 10 }) });
});

describe("a bot", () => {
  it("plays for the seat in turn, once for a key, and spends nothing while a choice is free", async () => {
    const { host, start, auto, coins } = await seated();
    await start({}, 6);
    const [answer, again] = await Promise.all([auto({ after: 1 }), auto({ after: 1 }, 2)]);
    expect(answer.view.steps[0]).toMatchObject({ seat: 2, choiceId: "go" });
    expect([again, await auto({ after: 1 }), await coins()]).toEqual([answer, answer, [90, 90]]);
    expect((await host.history({ playerId: "b" }))[0]).toMatchObject({ kind: "move", key: null, turn: 2 });
    await expectClean(host);
  });

  it("keeps within the player's means, and is refused if they can pay for nothing", async () => {
    const { host, start, auto, coins, credit } = await seated(race({ go: { cost: 1 }, skip: { add: { score: 9 } } }));
    await start({}, 6);
    await credit("b", -89);
    await credit("a", -90);
    expect((await auto({ after: 1 }, 1)).view.steps[0].choiceId).toBe("go");
    await refused(auto({ after: 2 }), "insufficient-funds", { message: expect.stringContaining("seat 1") });
    expect(await coins()).toEqual([0, 0]);
    await expectClean(host);
  });

  it("is waited for by close", async () => {
    const { host, start, auto } = await seated();
    await start({}, 6);
    const [answer] = await Promise.all([auto({ after: 1 }, 2), host.close()]);
    expect(answer.turn).toBe(2);
  });
});

describe("in the middle of a match", () => {
  it("a new config and a pause touch only new matches", async () => {
    const { host, configHash, start, move, coins } = await seated();
    await start({}, 6);
    const next = await host.publish({ gameId: "g", config: race({ prize: 1 }) });
    await host.pause({ gameId: "g" });
    await refused(start({ matchId: "next" }), "paused");
    expect((await start()).turn).toBe(1);
    await move({ playerId: "b", after: 1 }, 1);
    expect((await move({ playerId: "a", after: 2 }, 6)).configHash).toBe(configHash);
    expect(await coins()).toEqual([108, 90]);
    await host.resume({ gameId: "g" });
    expect((await start({ matchId: "next" }, 1)).configHash).toBe(next.configHash);
    await expectClean(host);
  });

  it("a player may play the same game alone, under another config", async () => {
    const { host, start, move } = await seated(race(), { random: { int: () => 0 } });
    await start();
    await host.publish({ gameId: "g", config: sixPays(), fair: true });
    const who = { gameId: "g", playerId: "b" };
    await host.roll({ ...who, key: "one" });
    await move({ playerId: "b", after: 1 });
    const { entryId, ...answer } = await host.roll({ ...who, key: "two" });
    expect((await host.replay(entryId)).answer).toEqual(answer);
    await refused(host.publish({ gameId: "g", config: race() }), "bad-config", { path: "fair" });
    await refused(host.publish({ gameId: "new", config: race(), fair: true }), "bad-config", { path: "fair" });
    await expectClean(host);
  });

  it("an erased player leaves an empty seat, which a bot plays and nobody is paid for", async () => {
    const { host, start, move, auto, coins } = await seated();
    const gone = "erase-me";
    await host.credit({ playerId: gone, key: "welcome", amounts: { coins: 10 } });
    await start({ playerIds: ["a", gone] }, 1);
    await move({ playerId: gone, after: 1, key: "their-key" }, 6);
    await host.erase({ playerId: gone });
    expect((await move({ playerId: "a", after: 2 }, 1)).playerIds).toEqual(["a", null]);
    await refused(move({ playerId: gone, after: 3 }), "not-seated");
    expect((await auto({ after: 3 }, 6)).view.standings[1].won).toBe(true);
    expect((await start({ playerIds: ["a", gone] })).turn).toBe(1);
    expect([await coins("a"), await host.history({ playerId: gone })]).toEqual([[90], []]);
    for (const table of ["matches", "seats", "turns", "ledger", "players"])
      expect(JSON.stringify(await host.sql(`select * from dice_${table}`))).not.toMatch(/erase-me|their-key/);
    await expectClean(host);
  });

  it("a config that fails after a draw moves nothing, and the same choice waits, three times at most", async () => {
    const config = race({ inputs: { bonus: { range: "0..1", default: 1 } }, prize: "9 / input_bonus" });
    const { host, start, move, cancel, coins } = await seated(config);
    await start({ request: { inputs: { bonus: 0 } } }, 6);
    const { view } = await move({ playerId: "b", after: 1 }, 1);
    const failed = await move({ playerId: "a", after: 2, choiceId: "skip" }, 6);
    expect(failed).toMatchObject({ turn: 3, view: { outcome: "error", choice: view.choice, counters: view.counters } });
    for (const after of [3, 4]) await move({ playerId: "a", after, choiceId: "skip" }, 6);
    await refused(move({ playerId: "a", after: 5, choiceId: "skip" }), "paused");
    expect(await coins()).toEqual([90, 90]);
    await cancel();
    expect(await coins()).toEqual([100, 100]);
    expect(await host.audit()).toMatchObject({ errors: 0, problems: Array(3).fill({ code: "failed-call" }) });
  });

  it.runIf(postgres)("one player who is held elsewhere delays their matches, and nobody else", async () => {
    const { host, start, move, credit } = await seated(race(), { wallet: studioWallet, timeoutMs: 5000 });
    await start({}, 6);
    let moving: Promise<unknown> | undefined;
    await host.transaction(async ({ query }) => {
      await query("select 1 from bags where id = 'b' for update");
      moving = move({ playerId: "b", after: 1 }, 3);
      await sleep(50);
      expect((await credit("a", 1)).balances).toEqual({ coins: 91 });
    });
    expect(await moving).toMatchObject({ turn: 2, view: { rewards: { coins: 2 } } });
  });
});

describe.each([
  ["one call at a time", (wallet) => wallet],
  ["batches", inBatches],
])("a studio's wallet that takes %s, and refuses one player", (_, shape) => {
  async function withFrozen() {
    const frozen = { balances: new Set(), apply: new Set() };
    const unless = (method, playerId, call) =>
      frozen[method].has(playerId) ? Promise.reject(Error("Frozen.")) : call();
    const wallet = shape({
      balances: (transaction, playerId) =>
        unless("balances", playerId, () => studioWallet.balances(transaction, playerId)),
      apply: (transaction, change) => unless("apply", change.playerId, () => studioWallet.apply(transaction, change)),
    });
    return { frozen, ...(await seated(race(), { wallet })) };
  }

  it("charges nobody for the start, even where the first throw would have paid", async () => {
    const { host, frozen, start, coins, credit } = await withFrozen();
    frozen.apply.add("c");
    const starting = refused(start({ playerIds: [..."abc"] }, 3), "wallet-refused", { path: "playerIds[2]" });
    await Promise.all([credit("a", 1), starting, credit("b", 1)]);
    expect(await coins("abc")).toEqual([101, 101, 100]);
    expect(await host.sql("select id from receipts where changes like '%-10%'")).toEqual([]);
    await refused(host.match({ matchId: "m" }), "unknown-match");
    await expectClean(host);
  });

  it("lets the draw that ends the match stand, and owes the prize", async () => {
    const { host, frozen, start, move, coins, standing } = await withFrozen();
    await start({}, 6);
    await move({ playerId: "b", after: 1 }, 1);
    for (const playerId of "ab") for (const method of Object.values(frozen)) method.add(playerId);
    expect((await move({ playerId: "a", after: 2 }, 6)).view.standings[0].won).toBe(true);
    for (const method of Object.values(frozen)) method.clear();
    expect(await standing("a")).toMatchObject({ balances: { coins: 90 }, owed: { coins: 18 } });
    await host.deliver({ playerId: "a", key: "deliver" });
    expect(await coins()).toEqual([108, 90]);
    await expectClean(host);
  });
});

it.each([
  ["delete from dice_turns where turn = 2", ["match", "missing"]],
  ["delete from dice_matches", ["match", "match", "match", "match", "match"]],
  ["delete from dice_seats where seat = 1", ["match", "match"]],
  ["update dice_seats set player_id = 'c' where seat = 1", ["match", "match", "match", "match"]],
  ["update dice_turns set at = 5 where turn = 3", ["altered"]],
  ["update dice_turns set inputs = '{' where turn = 2", ["match", "altered"]],
  ["update dice_matches set turn = 2", ["altered"]],
  ["update dice_matches set progress = replace(progress, '10', '11')", ["state"]],
  ["update dice_ledger set move = replace(move, '18', '19') where kind = 'move'", ["altered", "replay", "match"]],
])("the audit finds the damage of %s", async (damage, codes) => {
  const { host, start, move } = await seated();
  await start({}, 6);
  await move({ playerId: "b", after: 1 }, 1);
  await move({ playerId: "a", after: 2 }, 6);
  await host.sql(damage);
  expect((await host.audit()).problems.map(({ code }) => code).sort()).toEqual(codes.sort());
});
