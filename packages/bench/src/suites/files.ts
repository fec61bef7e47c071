import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { type Game, loadGame } from "@dice/core";
import { makeCsv, playRolls, readGame, replayLog } from "@dice/files";
import { seededRandom } from "@dice/random";
import { exampleGame } from "../games/example";
import { Scratch } from "../processes";
import { type Row, repeating, versus } from "../race";

const ROUNDS = 5;
const LINES = 20_000;

function configOf(size: number) {
  const keys = Array.from({ length: size / 2 }, (_, index) => `prize_${index}`);
  return {
    diceSets: [
      { diceSetId: "main", diceCount: 5, faces: [1, 2, 3, 4, 5, "clover"] },
      { diceSetId: "lucky", setType: "Lucky", diceCount: 1, faces: keys },
    ],
    rules: Array.from({ length: size }, (_, index) => ({
      ruleId: `rule_${index}`,
      matcher: { matcherType: "NumberSumRange", minSum: index % 25 },
      actions: [{ actionType: "grant_reward", params: { amount: `number_sum + ${index}` } }],
    })),
    luckyCandidates: keys.map((resultKey, index) => ({ resultKey, targetKey: "bonus", weight: index + 0.5 })),
    targets: [{ targetKey: "bonus", modes: [{ modeKey: "bonus" }] }],
  };
}

/** Block style, as people write it. */
function yamlOf(value: unknown, indent: string = ""): string {
  if (typeof value !== "object" || value === null) return ` ${String(value)}`;
  return Object.entries(value)
    .map(([key, part]) => `\n${indent}${Array.isArray(value) ? "-" : `${key}:`}${yamlOf(part, `${indent}  `)}`)
    .join("");
}

/** Each form of one config, beside the least that loading can cost: `JSON.parse` and `loadGame`, with no positions. */
async function* loading(scratch: Scratch, size: number): AsyncGenerator<Row> {
  const config = configOf(size);
  const plain = scratch.write("plain.json", JSON.stringify(config, null, 2));
  const rows = config.luckyCandidates.map((candidate) => Object.values(candidate));
  scratch.write("pool.csv", makeCsv([["resultKey", "targetKey", "weight"], ...rows]));
  const bare = (): Game => loadGame(JSON.parse(readFileSync(plain, "utf8")));
  for (const [form, name, text] of [
    ["JSON", "game.json", JSON.stringify(config, null, 2)],
    ["YAML", "game.yaml", yamlOf(config)],
    ["JSON and CSV", "sheet.json", JSON.stringify({ ...config, luckyCandidates: "pool.csv" }, null, 2)],
  ] as const) {
    const file = scratch.write(name, text);
    deepStrictEqual((await readGame(file)).game.configHash, bare().configHash);
    const peer = { name: "JSON.parse and loadGame", run: repeating(bare) };
    yield versus(
      `\`readGame\`, ${size.toLocaleString("en-US")} rules as ${form}`,
      repeating(() => readGame(file)),
      [peer],
      { rounds: ROUNDS },
    );
  }
}

async function replaying(scratch: Scratch): Promise<Row> {
  const game = await exampleGame("treasure-tide.yaml");
  const records = playRolls(game, { count: LINES, random: seededRandom("bench") });
  const file = scratch.write("rolls.jsonl", Array.from(records, (record) => JSON.stringify(record)).join("\n"));
  const parseOnly = (): number =>
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => JSON.parse(line)).length;
  const { matched, difference } = await replayLog(game, file);
  deepStrictEqual([matched, difference], [parseOnly(), null]);
  const peer = { name: "only parsing it", run: repeating(parseOnly) };
  return versus(
    "`replayLog`, a line of Treasure Tide",
    repeating(() => replayLog(game, file)),
    [peer],
    { rounds: ROUNDS, units: matched },
  );
}

export default async function* files(): AsyncGenerator<Row> {
  const scratch = new Scratch();
  for (const size of [50, 5000]) yield* loading(scratch, size);
  yield replaying(scratch);
}
