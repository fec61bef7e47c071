import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { initialState, roll } from "@dice/core";
import { playRolls, readGame, recordOf } from "@dice/files";
import { scriptedRandom, seededRandom } from "@dice/random";
import { describe, expect, test } from "vitest";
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
    breaks: [],
    secondPlayerAt: null,
    unchecked: [],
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
  [logOf([{ ...RECORDS[0].trace, formatVersion: 3 }]), /stdin:1:1: error: Format version 3/],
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

describe("a mode that an earlier roll started", () => {
  const DRAWN = ['"coins": 80', '"coins": "40 * dice_count"'] as const;
  /** A host's roll that leaves the heist pending, and the command's roll that goes on from it. */
  async function resume(file, draws = [0, 1]) {
    const { game } = await readGame(file);
    const first = roll(game, initialState(game), { multiplier: 2 }, scriptedRandom([5, 5, 1]));
    const [second] = playRolls(game, { state: first.state, random: scriptedRandom(draws) });
    return [recordOf(game, first), second];
  }
  const differenceOf = async (records, game = LUCKY) =>
    JSON.parse((await replay(logOf(records), game, "--json")).out).difference;
  const paying = (record, payout) => ({ ...record, resumed: { ...record.resumed, payout } });

  test("with a payout edited to 999999 is a difference", async () => {
    const { code, out } = await replay(readFileSync(new URL("../../fixtures/resumed-edited.jsonl", import.meta.url)));
    expect([code, out]).toEqual([
      1,
      expect.stringMatching(/at resumed.payout.coins\n +logged +999999\n +replayed +50\n/),
    ]);
  });

  test("is checked against the config, with its multiplier", async () => {
    const [, line] = await resume(LUCKY);
    expect(await replay(logOf([line]))).toMatchObject({ code: 0, out: "1 roll replayed, with no difference.\n" });
    expect(await differenceOf([paying(line, { coins: 80 })])).toMatchObject({ expected: 80, actual: 160 });
    expect(await differenceOf([paying(line, { coins: 160, gems: 1 })])).toMatchObject({ path: "resumed.payout.gems" });
    expect(await differenceOf([paying(line, { coins: "9" })])).toMatchObject({ path: "resumed" });
    const unknown = { ...line, resumed: { ...line.resumed, modeKey: "jackpot" } };
    expect(await differenceOf([unknown])).toMatchObject({ path: "resumed.modeKey" });
  });

  test("with a payout that varies is checked against its roll, or else named as unchecked", async () => {
    const game = changed(...DRAWN);
    const [first, line] = await resume(game);
    expect((await replay(logOf([first, line]), game)).out).toBe("2 rolls replayed, with no difference.\n");
    expect(await differenceOf([first, paying(line, { coins: 9 })], game)).toMatchObject({ line: 2, expected: 9 });
    expect((await replay(logOf([line]), game)).out).toMatch(/in what could be checked.*stdin:1: .* was not checked/s);
  });

  test("is a difference after a roll that started none", async () => {
    const [, { resumed }] = await resume(LUCKY);
    expect(await differenceOf([RECORDS[0], { ...RECORDS[1], resumed }])).toMatchObject({ line: 2, path: "resumed" });
  });

  test("stays pending, and checked, when the roll fails", async () => {
    const [, failed] = await resume(LUCKY, []);
    const { state } = failed;
    expect(await differenceOf([failed])).toBe(null);
    expect(await differenceOf([{ ...failed, resumed: state.pendingMode }])).toMatchObject({ path: "resumed" });
    const richer = { ...state, pendingMode: { ...state.pendingMode, payout: { coins: 999 } } };
    expect(await differenceOf([{ ...failed, state: richer }])).toMatchObject({
      path: "state.pendingMode.payout.coins",
    });
  });
});

describe("the sequence of a log", async () => {
  const TIDE = example("treasure-tide.yaml");
  const { game } = await readGame(TIDE);
  const play = (seed, count, state?) => Array.from(playRolls(game, { random: seededRandom(seed), count, state }));
  const [a, b] = [play("a", 30), play("b", 30)];
  const reportOf = async (records, ...flags) => {
    const { code, out } = await replay(logOf(records), TIDE, "--json", ...flags);
    return { code, ...JSON.parse(out) };
  };
  const failed = playRolls(game, { random: scriptedRandom([]), state: a[3].state }).next().value;

  test.each([
    ["missing", a.toSpliced(4, 3), { line: 5, from: 5, to: 7 }],
    [
      "missing",
      a
        .slice(20)
        .toSpliced(1, 1)
        .map(({ trace }) => trace),
      { line: 2, from: 22, to: 22 },
    ],
    ["repeated", a.toSpliced(5, 0, a[4]), { line: 6, from: 5, to: 5 }],
    ["repeated", [a[0], ...a], { line: 2, from: 1, to: 1 }],
    ["repeated", a.toSpliced(25, 0, a[2]), { line: 26, from: 3, to: 3 }],
    ["repeated", [...a, ...a], { line: 31, from: 1, to: 30 }],
    ["repeated", [...a, ...play("again", 3, a[27].state)], { line: 31, from: 29, to: 30 }],
  ])("names %s rolls (%#)", async (kind, records, place) => {
    expect(await reportOf(records)).toMatchObject({ code: 1, difference: null, breaks: [{ kind, ...place }] });
    expect(await reportOf(records, "--players", "many")).toMatchObject({ code: 0, breaks: [] });
  });

  test("says so in words", async () => {
    expect((await replay(logOf(a.toSpliced(4, 3)), TIDE)).out).toMatch(/^stdin:5: rolls 5 to 7 are missing before/);
  });

  test("may start anywhere, and has no place for a failed roll", async () => {
    expect(await reportOf([a[3], failed, a[4]])).toMatchObject({ code: 0, matched: 3, secondPlayerAt: null });
  });

  test.each([
    ["one after the other", [...a, ...b], 31],
    ["in turns", a.flatMap((record, index) => [record, b[index]]), 2],
    ["in turns, far apart", a.slice(0, 9).flatMap((record, index) => [record, b[index + 20]]), 3],
    ["who begin alike", [...a, a[0], ...play("c", 5, a[0].state)], 32],
  ])("is not looked for among two players, %s", async (_, records, secondPlayerAt) => {
    expect(await reportOf(records)).toMatchObject({ code: 0, breaks: [], secondPlayerAt });
    expect((await replay(logOf(records), TIDE)).out).toContain("were not looked for");
    expect((await reportOf(records, "--players", "one")).code).toBe(1);
  });

  test("of one player names a state that was changed between rolls", async () => {
    const records = [a[0], ...play("c", 1, { ...a[0].state, counters: { dry: 20 } })];
    expect(await reportOf(records, "--players", "one")).toMatchObject({ breaks: [{ kind: "altered", line: 2 }] });
  });
});
