import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { dice, diceWith, example, folder } from "../../test/dice";

const LUCKY = example("lucky-dice.json");
const { out: LOG } = await dice("roll", LUCKY, "-n", "3", "--draws", "0,1,5,5,1,5,2", "--json");
const RECORDS = LOG.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const logOf = (records) => records.map((record) => JSON.stringify(record)).join("\n");
const replay = (log, game = LUCKY, ...args) =>
  diceWith({ stdin: Readable.from([Buffer.from(log)]) }, "replay", game, "-", ...args);
const changed = (from, to) => folder({ "game.json": readFileSync(LUCKY, "utf8").replace(from, to) })("game.json");

test("replays a long log of secure rolls from a file", async () => {
  const game = example("treasure-tide.yaml");
  const log = folder({ log: (await dice("roll", game, "-n", "1500", "--json")).out })("log");
  expect(await dice("replay", game, log)).toEqual({
    code: 0,
    out: "1,500 rolls replayed, with no difference.\n",
    err: "",
  });
});

test.each([
  ["a BOM, CRLF, blank lines and comments", `\uFEFF# today\r\n${LOG.replaceAll("\n", "\r\n\r\n")}`],
  ["bare traces", logOf(RECORDS.map(({ trace }) => trace))],
  ["a host's own fields", logOf(RECORDS.map((record) => ({ player: 7, ...record })))],
])("takes %s", async (_, log) => {
  expect(JSON.parse((await replay(log, LUCKY, "--json")).out)).toEqual({
    matched: 3,
    otherConfig: false,
    difference: null,
  });
});

test("replays rolls that failed", async () => {
  for (const args of [
    ["--draws", "5"],
    ["--faces", "2,nine"],
    ["--request", '{"level": 1}'],
  ])
    expect((await replay((await dice("roll", LUCKY, ...args, "--json")).out)).code).toBe(0);
});

test("names the first difference that a changed config makes", async () => {
  const game = changed('"coins": 80', '"coins": 90');
  const { code, out } = await replay(LOG, game);
  expect([code, out.replace(game, "game.json")]).toMatchInlineSnapshot(`
    [
      1,
      "stdin:2: roll-2 differs at mode.payout.coins
      logged    80
      replayed  90
    1 roll before it came out the same.
    The log was rolled with another config than game.json.
    ",
    ]
  `);
});

test("a config that changed in no way that these rolls show passes, with a note", async () => {
  expect(await replay(LOG, changed('"coins": 50', '"coins": 51'))).toMatchObject({
    code: 0,
    out: expect.stringMatching(/another config/),
  });
});

test.each([
  ["rewards.coins", (record) => ({ ...record, rewards: { coins: 999 } })],
  ["rewards", (record) => ({ ...record, rewards: undefined })],
  ["state.rollCount", (record) => ({ ...record, state: { ...record.state, rollCount: 9 } })],
  ["trace.draws[2]", (record) => ({ ...record, trace: { ...record.trace, draws: [5, 2, 0] } })],
])("finds a log that was edited at %s", async (path, edit) => {
  const { code, out } = await replay(logOf(RECORDS.with(2, edit(RECORDS[2]))), LUCKY, "--json");
  expect([code, JSON.parse(out)]).toMatchObject([
    1,
    { matched: 2, difference: { line: 3, rollSessionId: "roll-3", path } },
  ]);
});

test.each([
  ["", /stdin:1:1: error: The log is empty/],
  [
    `{"a": 1}\n${LOG}${LOG.slice(0, 15)}`,
    /stdin:1:1: error: This line is not a roll.*\nstdin:5:12: error: .*\n2 problems/,
  ],
  [JSON.stringify(RECORDS, null, 2), /^stdin:1:1: error: A log has one whole roll on each line[^\n]*\n$/],
  [logOf([{ ...RECORDS[0].trace, formatVersion: 2 }]), /stdin:1:1: error: Format version 2/],
  [LOG.replace('"rewards":', `"rewards":${"[".repeat(1e5)}${"]".repeat(1e5)},"x":`), /stdin:1:\d+: .*nested deeper/],
])("refuses a damaged log (%#)", async (log, message) => {
  expect(await replay(log)).toEqual({ code: 1, out: "", err: expect.stringMatching(message) });
});

test("a missing log is exit code 2", async () => {
  expect(await dice("replay", LUCKY, "none.jsonl")).toMatchObject({
    code: 2,
    err: expect.stringMatching(/no such file/),
  });
});
