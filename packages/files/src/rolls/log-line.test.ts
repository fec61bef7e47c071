import { Readable } from "node:stream";
import { loadGame } from "@dice/core";
import { seededRandom } from "@dice/random";
import { expect, test } from "vitest";
import { logLine, playRolls, replayLog } from "../index";

function roundOf(steps, ruleId = "more") {
  const actions = [
    { actionType: "add_counter", params: { name: "n" } },
    { actionType: "go_to", params: { phaseId: "start" } },
  ];
  const game = loadGame({
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: [1, 2] }],
    counters: [{ name: "n", max: steps, scope: "round" }],
    rules: [{ ruleId, when: `counter_n < ${steps - 1}`, actions }],
  });
  const [record] = playRolls(game, { random: seededRandom("long") });
  return { game, record };
}

const replayed = (game, line) => replayLog(game, "log", Readable.from([Buffer.from(line)]));

test("a line that is longer than a config may be replays, and each of its steps is compared", async () => {
  const { game, record } = roundOf(500, "r".repeat(10_000));
  const line = logLine(record);
  expect(line.length).toBeGreaterThan(16 * 2 ** 20);
  const { difference } = await replayed(game, line.replace('"from":498', '"from":7'));
  expect(difference).toMatchObject({ path: "trace.steps[498].counterChanges[0].from", actual: 498 });
});

test("a call too long for a line is written without its steps, and replays", async () => {
  const { game, record } = roundOf(3500, "r".repeat(10_000));
  const line = logLine(record);
  expect([record.trace.steps.length, JSON.parse(line).trace.steps]).toEqual([3500, undefined]);
  expect(await replayed(game, line)).toMatchObject({ matched: 1, difference: null });
});

test("a call whose draws alone are too many is refused", () => {
  const { record } = roundOf(2);
  const draws = ["0".repeat(128 * 2 ** 20)];
  expect(() => logLine({ ...record, trace: { ...record.trace, draws } })).toThrow("too long for a line of a log");
});
