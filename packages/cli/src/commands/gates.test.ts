import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { dice, example, folder } from "../../test/dice";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
const LUCKY = example("lucky-dice.json");
const FAIL = fixture("fail.yaml");
const AMOUNT = ["--vary", "rules[0].actions[0].params.amount#1"];

describe("a game in which one roll in six fails", () => {
  test.each([
    ["test", fixture("fail.cases.yaml")],
    ["check", FAIL],
    ["odds", FAIL],
    ["odds", FAIL, "--disclosure", "md"],
    ["simulate", FAIL, "-n", "600", "--seed", "1"],
    ["simulate", FAIL, "-n", "600", "--seed", "1", "--shard", "1/1"],
    ["report", FAIL],
    ["diff", LUCKY, FAIL],
    ["diff", FAIL, FAIL, "--markdown"],
    ["tune", FAIL, ...AMOUNT, "--target", "rtp=95%"],
  ])("fails %s (%#)", async (...argv) => {
    const { code, out, err } = await dice(...argv);
    expect([code, out + err]).toEqual([1, expect.stringContaining("Division by zero")]);
    if (!argv.includes("--markdown")) expect((await dice(...argv, "--json")).code).toBe(1);
  });

  test("fails merge", async () => {
    const { out } = await dice("simulate", FAIL, "-n", "600", "--seed", "1", "--shard", "1/1");
    expect((await dice("merge", folder({ "1.json": out })("1.json"))).code).toBe(1);
  });

  test("is refused by tune at the line of the cause", async () => {
    const { err } = await dice("tune", FAIL, ...AMOUNT, "--target", "rtp=95%");
    expect(err).toMatch(/fail\.yaml:8:\d+: error: 16\.67% of rolls fail/);
  });

  test("may be the old side of a diff", async () => {
    expect((await dice("diff", FAIL, LUCKY)).code).toBe(0);
  });
});

describe("a number that seems to lack its %", () => {
  test("fails its bound", async () => {
    const { code, out } = await dice("test", fixture("percent.cases.yaml"), "--game", LUCKY);
    expect([code, out]).toEqual([
      1,
      expect.stringMatching(/Did you mean 96%\?.*Did you mean 2%\?.*0 passed, 2 failed/s),
    ]);
  });

  test.each([
    ["--max-rtp-change", "0.5", "Did you mean 0.5%?"],
    ["--max-chance-change", "0.1", "0.1% or 10%"],
    ["--max-mean-change", "2", "Did you mean 2%?"],
    ["--max-chance-change", "100%", "cannot fail"],
  ])("is refused in diff %s %s", async (flag, limit, message) => {
    expect(await dice("diff", LUCKY, LUCKY, flag, limit)).toMatchObject({
      code: 2,
      err: expect.stringContaining(message),
    });
  });

  test.each([
    [["--target", "rtp=95"], "Did you mean 95%?"],
    [["--target", "rocket=1"], "1% or 100%"],
    [["--target", "rtp=50%", "--tolerance", "0.5"], "Did you mean 0.5%?"],
    [["--target", "rocket=4%", "--tolerance", "0.05"], "Did you mean 0.05%?"],
    [["--target", "rocket=4%", "--tolerance", "100%"], "Every chance is within"],
  ])("is refused in tune %j, and nothing is written", async (flags, message) => {
    const text = readFileSync(LUCKY, "utf8");
    const file = folder({ "game.json": text })("game.json");
    const run = await dice("tune", file, "--vary", "targets[0].modes[0].payout.coins", ...flags, "--write");
    expect(run).toMatchObject({ code: 2, err: expect.stringContaining(message) });
    expect(readFileSync(file, "utf8")).toBe(text);
  });

  test.each(["rtp=9500%", "rtp=1.2", "mean:coins=95"])("is not seen in the target %s", async (target) => {
    expect((await dice("tune", LUCKY, "--vary", "targets[0].modes[0].payout.coins", "--target", target)).code).toBe(0);
  });
});

test("check passes a warning, unless it is --strict", async () => {
  const file = folder({
    "game.yaml":
      "cost: { resource: coin, amount: 1 }\ndiceSets: [{ diceSetId: d, diceCount: 1, faces: [1] }]\nrules: [{ ruleId: r, actions: [{ actionType: grant_reward }] }]",
  })("game.yaml");
  expect(await dice("check", file)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/game\.yaml:1:\d+: warning: The game costs "coin"/),
  });
  expect([(await dice("check", file, "--strict")).code, (await dice("check", LUCKY, "--strict")).code]).toEqual([1, 0]);
});

test("diff tells what stored players lose, with --fail-on-loss fails on it, and tells it of a game that it refuses", async () => {
  const game = (name, amount) =>
    `diceSets: [{ diceSetId: d, diceCount: 1, faces: [1] }]\ncounters: [{ name: ${name}, max: 3 }]\ndefaultReward: { amount: ${amount} }`;
  const half = '{ type: "saturn:uniform", min: 1, max: 9 }';
  const at = folder({
    "a.yaml": game("dry", 1),
    "b.yaml": game("wet", 1),
    "c.yaml": game("wet", `{ type: "saturn:sum", summands: [${half}, ${half}] }`),
  });
  const told = expect.stringContaining('The counter "dry" is no longer kept');
  expect(await dice("diff", at("a.yaml"), at("b.yaml"))).toMatchObject({ code: 0, out: told });
  expect((await dice("diff", at("a.yaml"), at("b.yaml"), "--fail-on-loss")).code).toBe(1);
  expect(await dice("diff", at("a.yaml"), at("c.yaml"))).toMatchObject({ code: 1, err: told });
  expect((await dice("diff", at("c.yaml"), at("b.yaml"))).err).toMatch(/c\.yaml:3:\d+: error/);
});
