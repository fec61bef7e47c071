import { readFileSync, statSync } from "node:fs";
import { compileGame, matchRules } from "@dice/core/runtime";
import { expect, test } from "vitest";
import { dice, example, folder } from "../../test/dice";

const TIDE = example("treasure-tide.yaml");

test("writes what the runtime entry and the other commands take", async () => {
  const file = folder()("built.json");
  const { out } = await dice("build", TIDE, "-o", file, "--json");
  const text = readFileSync(file, "utf8");
  expect(text).toBe((await dice("build", TIDE)).out);
  expect(compileGame(JSON.parse(text)).configHash).toBe(JSON.parse(out).configHash);
  const rolls = (game) => dice("roll", game, "-n", "50", "--seed", "1", "--json");
  expect(await rolls(file)).toEqual(await rolls(TIDE));
});

test("puts a sheet's rows in", async () => {
  const game = compileGame(JSON.parse((await dice("build", example("../sheets/game.yaml"))).out));
  expect(game.config.luckyCandidates).toHaveLength(4);
  expect(matchRules(game, ["clover", "clover"])).toMatchObject([{ ruleId: "two_clovers" }]);
});

test("leaves its earlier output alone when the config is broken", async () => {
  const old = (await dice("build", TIDE)).out;
  const at = folder({ "game.yaml": readFileSync(TIDE, "utf8").replace("onNoMatch", "onMatch"), "built.json": old });
  expect((await dice("build", at("game.yaml"), "-o", at("built.json"))).code).toBe(1);
  expect(readFileSync(at("built.json"), "utf8")).toBe(old);
});

const gameOf = (matcher, params, rest = {}) =>
  JSON.stringify({
    diceSets: [{ diceSetId: "main", diceCount: 1, faces: [1, 2, 3] }],
    rules: [{ ruleId: "win", matcher, actions: [{ actionType: "grant_reward", params }] }],
    onNoMatch: "none",
    ...rest,
  });
const ANY = { matcherType: "AllNumbers" };
const nested = (depth) =>
  depth === 0 ? { type: "saturn:expression", expression: "1" } : { type: "saturn:sum", summands: [nested(depth - 1)] };
const TENS = `export default { matchers: [{
  type: "Tenths",
  fields: ({ z }) => ({ least: z.number().transform((tenths) => tenths / 10) }),
  compile: ({ least }) => (roll) => roll.facts().numberSum >= least,
}] };`;
const longSums = Array.from({ length: 900 }, (_, index) => `${index}${" ".repeat(9900)}+ 1`);

test.each([
  ["past a config's 16 MiB", gameOf(ANY, { amount: { type: "saturn:sum", summands: longSums } }), "built.json"],
  ["nested to the limit, and deeper by a default", gameOf(ANY, { amount: nested(61) }), "built.json"],
  ["under a YAML name", gameOf(ANY, { amount: 1, resource: "a\u0085\u007f\ufffeb" }), "built.yaml"],
  ["with a field that an extension transforms", gameOf({ matcherType: "Tenths", least: 30 }, {}), "built.json", TENS],
])("commands read a built game %s", { timeout: 60_000 }, async (what, config, name, extensions?) => {
  const at = folder({ "game.json": config, "ext.mjs": extensions ?? "" });
  const flags = extensions ? ["--extensions", at("ext.mjs")] : [];
  expect((await dice("build", at("game.json"), "-o", at(name), ...flags)).code).toBe(0);
  expect(statSync(at(name)).size > 16 * 1024 * 1024).toBe(what.includes("MiB"));
  const odds = await dice("odds", at(name), "--json", ...flags);
  expect(odds).toEqual({ code: 0, out: (await dice("odds", at("game.json"), "--json", ...flags)).out, err: "" });
});

test("tune solves a game with a field that an extension transforms, for any number but that one", async () => {
  const at = folder({ "game.json": gameOf({ matcherType: "Tenths", least: 30 }, { amount: 3 }), "ext.mjs": TENS });
  const tune = (path) =>
    dice("tune", at("game.json"), "--vary", path, "--target", "mean:coins=30", "--json", "--extensions", at("ext.mjs"));
  expect(JSON.parse((await tune("rules[0].actions[0].params.amount")).out).value).toBe(90);
  expect(await tune("rules[0].matcher.least")).toMatchObject({ code: 2, err: expect.stringContaining("transforms") });
});
