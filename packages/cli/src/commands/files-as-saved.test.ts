import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepo } from "../../../files/test/disk";
import { dice, example, folder } from "../../test/dice";

test("a case whose expectation has lost a space is an error, and no pass", async () => {
  const { code, err } = await dice("test", inRepo("packages/files/fixtures/typed/nospace.cases.yaml"));
  expect(code).toBe(1);
  expect(err).toMatch(/:3:\d+: .*Put a space after the colon: "cost: 999"/);
});

test("a case file in JSON may not hide a field behind null, but may hold a state's", async () => {
  const run = (fields) => {
    const cases = [{ faces: [2, 3], expect: { outcome: "reward" }, ...fields }];
    return dice("test", folder({ "a.json": JSON.stringify({ game: example("lucky-dice.json"), cases }) })("a.json"));
  };
  expect(await run({ state: { pendingMode: null } })).toMatchObject({ code: 0 });
  expect(await run({ expect: { outcome: "reward", cots: null } })).toMatchObject({
    code: 1,
    err: expect.stringContaining('Did you mean "cost"?'),
  });
  expect(await run({ expect: { rewards: { coins: null } } })).toMatchObject({
    code: 1,
    err: expect.stringContaining('"coins" has no value'),
  });
});

const GAME = example("lucky-dice.json");

/** As PowerShell's `>` saves output: version 5 as UTF-16, and later ones with `-Encoding utf8BOM`. */
test.each(["utf16le", "utf8"])("logs, shards, states and configs in %s with a byte order mark", async (encoding) => {
  const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
  const shard = async (index) =>
    (await dice("simulate", GAME, "-n", "2000", "--seed", "1", "--shard", `${index}/2`, "--threads", "1")).out;
  const [first, second] = [await shard(1), await shard(2)];
  const plain = folder({ "1.json": first, "2.json": second });
  await dice("roll", GAME, "-n", "3", "--seed", "1", "--state", plain("state.json"));
  const at = folder({
    "game.json": saved(readFileSync(GAME, "utf8")),
    "log.jsonl": saved((await dice("roll", GAME, "-n", "5", "--seed", "1", "--json")).out),
    "state.json": saved(readFileSync(plain("state.json"), "utf8")),
    "1.json": saved(first),
    "2.json": saved(second),
  });
  const replayed = await dice("replay", at("game.json"), at("log.jsonl"), "--json");
  expect(JSON.parse(replayed.out)).toMatchObject({ matched: 5, otherConfig: false, difference: null });
  const merged = async (path) => JSON.parse((await dice("merge", path("1.json"), path("2.json"), "--json")).out);
  expect(await merged(at)).toEqual(await merged(plain));
  await dice("roll", GAME, "--seed", "1", "--state", at("state.json"));
  expect(JSON.parse(readFileSync(at("state.json"), "utf8")).rollCount).toBe(4);
});

test("a disclosure's CSV tells Excel that it is UTF-8, and its names stay text", async () => {
  const config = { diceSets: [{ diceSetId: "a", diceCount: 1, faces: ["火箭", "1-2", "=A1", 7] }] };
  const { out } = await dice("odds", folder({ "g.json": JSON.stringify(config) })("g.json"), "--disclosure", "csv");
  expect(out).toMatch(/^\uFEFFStage,/);
  for (const item of ["火箭", "'1-2", "'=A1", "7"]) expect(out).toContain(`,${item},`);
});

test("tune writes a percentage into a GBK sheet that has Luban's rows, and changes no other byte", async () => {
  const fixture = (name) => readFileSync(inRepo(`packages/files/fixtures/sheets/${name}`), "latin1");
  const [, note] = /,([^,\r\n]+)\r?\n/.exec(fixture("gbk.csv"));
  const sheet = (weight) =>
    Buffer.from(
      `##var,resultKey,targetKey,weight,${note}\r\n##type,string,string,float\r\n##,chest,t,9\r\n,rocket,t,${weight},${note}\r\n,thief,t,25%\r\n`,
      "latin1",
    );
  const at = folder({
    "g.yaml": `sheetEncoding: gbk\n${fixture("game.yaml").replace("SHEET", "p.csv")}`,
    "p.csv": sheet("75%"),
  });
  const tuned = await dice(
    "tune",
    at("g.yaml"),
    "--vary",
    "luckyCandidates[0].weight",
    "--target",
    "result:rocket=50%",
    "--write",
  );
  expect(tuned).toMatchObject({ code: 0 });
  expect(readFileSync(at("p.csv"))).toEqual(sheet("25%"));
});
