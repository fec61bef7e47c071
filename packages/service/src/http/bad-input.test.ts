import { Agent } from "node:http";
import { expect, it } from "vitest";
import { operations } from "../../test/contract";
import { KEYS, P, serving } from "../../test/serving";

const id = encodeURIComponent;
const ROLLS = `${P}/rolls`;
const CREDITS = "/v1/players/p/credits";
const large = JSON.stringify({ segment: "x".repeat(4 << 20) });
const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;

// biome-ignore format: a table
const REFUSED = [
  ["a body over the limit", "POST", ROLLS, { raw: large }, 413, "too-large", "256 KiB"],
  ["the same in chunks", "POST", ROLLS, { raw: large, headers: { "transfer-encoding": "chunked" } }, 413, "too-large", "256 KiB"],
  ["bad JSON", "POST", ROLLS, { raw: '{"times": 10' }, 400, "bad-request", "not JSON"],
  ["a form", "POST", ROLLS, { raw: "times=10" }, 400, "bad-request", "not JSON"],
  ["a list", "POST", ROLLS, { raw: "[]" }, 400, "bad-request", "must be a JSON object"],
  ["null", "POST", ROLLS, { raw: "null" }, 400, "bad-request", "must be a JSON object"],
  ["GBK", "POST", ROLLS, { raw: Buffer.from('{"segment":"\xcd\xe6"}', "latin1") }, 400, "bad-request", "not UTF-8"],
  ["a broken type", "POST", ROLLS, { raw: "{}", headers: { "content-type": "json" } }, 400, "bad-request", "Media Type"],
  ["an unknown field", "POST", ROLLS, { raw: '{"time":10}' }, 400, "bad-request", 'Did you mean "times"'],
  ["one like no other", "POST", ROLLS, { raw: '{"multiplier":2}' }, 400, "bad-request", "Known: request, segment, times, maxCost."],
  ["no config", "POST", "/v1/games/g/publications", {}, 400, "bad-request", "config must be an object, and is missing."],
  ["a bare #", "DELETE", "/v1/players/p#2", {}, 400, "bad-request", "%23"],
  ["one further in", "POST", ROLLS, { raw: '{"request":{"multipler":2}}' }, 400, "bad-request", '"multiplier"'],
  ["__proto__", "POST", ROLLS, { raw: '{"__proto__":{"times":10}}' }, 400, "bad-request", "__proto__"],
  ["deep nesting", "POST", ROLLS, { raw: `{"times":${deep}}` }, 400, "bad-request", "times must be"],
  ["deep tags", "POST", ROLLS, { raw: `{"request":{"runtimeTags":{"a":${deep}}}}` }, 400, "bad-request", "request"],
  ["another player in the body", "POST", ROLLS, { raw: '{"playerId":"q"}' }, 400, "bad-request", "goes in the path"],
  ["a key in the body", "POST", ROLLS, { raw: '{"key":"k"}' }, 400, "bad-request", "Idempotency-Key"],
  ["a query on a POST", "POST", `${ROLLS}?times=10`, {}, 400, "bad-request", "in the body"],
  ["a body on a GET", "GET", P, { raw: '{"segment":"a"}' }, 400, "bad-request", "in the query"],
  ["an unknown parameter", "GET", "/v1/entries?cursor=1", {}, 400, "bad-request", "cursor"],
  ["a repeated one", "GET", "/v1/entries?limit=1&limit=2", {}, 400, "bad-request", "limit must be"],
  ["an empty number", "GET", "/v1/players/p/entries?until=", {}, 400, "bad-request", "until must be"],
  ["no key", "POST", ROLLS, { key: null }, 400, "bad-request", "Idempotency-Key"],
  ["an empty key", "POST", CREDITS, { key: "", raw: '{"amounts":{"coins":1}}' }, 400, "bad-request", "Idempotency-Key"],
  ["two keys", "POST", ROLLS, { key: ["a", "b"] }, 400, "bad-request", "only once"],
  ["a long key", "POST", ROLLS, { key: "k".repeat(201) }, 400, "bad-request", "1 to 200"],
  ["a key in Latin-1", "POST", ROLLS, { key: "caf\xe9", raw: Buffer.from("{}") }, 400, "bad-request", "not UTF-8"],
  ["a used key", "POST", ROLLS, { key: "welcome" }, 422, "key-reused", "other arguments"],
  ["a long id", "POST", `/v1/games/g/players/${id("玩".repeat(201))}/rolls`, {}, 400, "bad-request", "playerId must be"],
  ["an empty id", "POST", "/v1/games/g/players//rolls", {}, 400, "bad-request", "playerId must be"],
  ["a bare %", "POST", "/v1/games/g/players/100%/rolls", {}, 400, "bad-request", "%25"],
  ["a bare slash", "POST", "/v1/games/g/players/a/b/rolls", {}, 404, "unknown-route", "Percent-encode"],
  ["a huge URL", "GET", `${P}${"p".repeat(17_000)}`, {}, 431, "too-large", "16 KiB"],
  ["another method", "GET", CREDITS, {}, 405, "wrong-method", "takes POST"],
  ["a fraction", "POST", CREDITS, { raw: '{"amounts":{"coins":0.5}}' }, 400, "bad-amount", "amounts.coins"],
  ["a long that JSON rounds", "POST", CREDITS, { raw: '{"amounts":{"coins":9007199254740993}}' }, 400, "bad-amount", "2^53"],
  ["an overdraft", "POST", CREDITS, { raw: '{"amounts":{"coins":-1001}}' }, 402, "insufficient-funds", "1001"],
  ["no funds", "POST", "/v1/games/g/players/q/rolls", {}, 402, "insufficient-funds", "coins"],
  ["an unknown game", "POST", "/v1/games/h/players/p/rolls", {}, 404, "unknown-game", '"h"'],
  ["an unknown dice set", "POST", ROLLS, { raw: '{"request":{"diceSetId":"d"}}' }, 400, "unknown-dice-set", '"d"'],
  ["a choice with no after", "POST", `${P}/choices`, { raw: '{"choiceId":"take"}' }, 400, "bad-request", "after"],
  ["an unknown match", "GET", "/v1/matches/m", {}, 404, "unknown-match", '"m"'],
  ["a match of a game for one", "PUT", "/v1/matches/m", { raw: '{"gameId":"g","playerIds":["p","q"]}' }, 400, "bad-request", "seats"],
  ["no mode", "POST", `${P}/completions`, {}, 409, "no-pending-mode", "mode"],
  ["a state from the future", "POST", "/v1/games/g/players/q/imports", { raw: '{"state":{"formatVersion":99}}' }, 400, "format-version", "99"],
  ["no API key", "POST", ROLLS, { as: null }, 401, "unauthorized", "Authorization"],
  ["a wrong one", "POST", ROLLS, { as: `${KEYS.play}x` }, 401, "unauthorized", "no such key"],
  ["none, on no route", "GET", "/", { as: null }, 401, "unauthorized", "Authorization"],
];

it("refuses bad input with its status and cause, and changes nothing", async () => {
  const { host, call, ok } = await serving();
  const agent = new Agent({ keepAlive: true });
  const before = await host.feed();
  for (const [what, method, path, options, status, code, cause] of REFUSED) {
    const { body, headers } = await call(method, path, undefined, { agent, ...options });
    expect.soft(body, what).toMatchObject({ status, code, detail: expect.stringContaining(cause) });
    expect(headers["content-type"]).toMatch(/^application\/problem\+json/);
  }
  expect(await host.feed()).toEqual(before);
  expect(await ok("GET", "/metrics")).toContain("\ndice_calls_in_flight 0\n");
});

it.each(["a/b", "a%2Fb", "玩家一", "玩".repeat(200), "a b+c?d#1&e;f", "../admin", "__proto__", "\0", "😀"])(
  "keeps the id %j as it is",
  async (playerId) => {
    const { host, ok } = await serving();
    const key = playerId.replace("\0", "0");
    const header = { key: Buffer.from(key).toString("latin1") };
    await ok("POST", `/v1/players/${id(playerId)}/credits`, { amounts: { coins: 10 } }, header);
    const { entryId } = await ok("POST", `/v1/games/g/players/${id(playerId)}/rolls`);
    expect(await ok("GET", `/v1/players/${id(playerId)}/entries?before=${id(entryId)}`)).toMatchObject([{ key }]);
    expect(await ok("GET", `/v1/players/${id(playerId)}/answers/${id(key)}`)).toEqual({ balances: { coins: 10 } });
    expect((await ok("GET", `/v1/entries/${id(entryId)}`)).kind).toBe("roll");
    expect(await host.history({ playerId })).toHaveLength(2);
  },
);

it("reads a body as curl, .NET and PowerShell send it", async () => {
  const { ok } = await serving();
  for (const [type, raw] of [
    ["application/x-www-form-urlencoded", '{"times":2}'],
    ["text/plain; charset=utf-8", '{\r\n  "times": 2\r\n}\r\n'],
    ["application/json", '\ufeff{"times":2}'],
    [null, '{"times":2}'],
  ])
    expect((await ok("POST", ROLLS, undefined, { raw, headers: { "content-type": type } })).views).toHaveLength(2);
  await ok("POST", ROLLS, undefined, { headers: { "content-type": "application/json" } });
});

it("opens two routes to all, and to the play key only play, credits and a player's history", async () => {
  const { call } = await serving();
  const [open, forPlay] = [[], []];
  for (const { operationId, method, path } of operations) {
    const filled = path.replace(/\{\w+\}/g, "1");
    if ((await call(method, filled, undefined, { as: null })).status !== 401) open.push(operationId);
    else if ((await call(method, filled, undefined, { as: KEYS.play })).status !== 403) forPlay.push(operationId);
  }
  expect(open).toEqual(["health", "readiness"]);
  expect(forPlay.join(" ")).toBe(
    "roll choose complete standing commitment rotateSeed exportRolls startMatch match move autoMove cancelMatch credit deliver history answerOf openApi",
  );
});
