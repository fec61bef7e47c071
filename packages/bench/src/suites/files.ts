import { deepStrictEqual } from "node:assert";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Game, loadGame } from "@dice/core";
import { makeCsv, playRolls, readGame, replayLog } from "@dice/files";
import { seededRandom } from "@dice/random";
import { exampleGame } from "../games/example";
import { type Row, repeating, versus } from "../race";

const ROUNDS = 5;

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
async function* loading(folder: string, size: number): AsyncGenerator<Row> {
  const config = configOf(size);
  const plain = join(folder, "game.json");
  const rows = config.luckyCandidates.map((candidate) => Object.values(candidate));
  writeFileSync(join(folder, "pool.csv"), makeCsv([["resultKey", "targetKey", "weight"], ...rows]));
  const bare = (): Game => loadGame(JSON.parse(readFileSync(plain, "utf8")));
  for (const [form, file, text] of [
    ["JSON", plain, JSON.stringify(config, null, 2)],
    ["YAML", join(folder, "game.yaml"), yamlOf(config)],
    ["JSON and CSV", join(folder, "sheet.json"), JSON.stringify({ ...config, luckyCandidates: "pool.csv" }, null, 2)],
  ] as const) {
    writeFileSync(file, text);
    deepStrictEqual((await readGame(file)).game.configHash, bare().configHash);
    const peer = { name: "JSON.parse and loadGame", run: repeating(bare) };
    yield versus(
      `readGame, ${size} rules as ${form}`,
      repeating(() => readGame(file)),
      [peer],
      undefined,
      ROUNDS,
    );
  }
}

async function replaying(folder: string, count: number): Promise<Row> {
  const game = await exampleGame("treasure-tide.yaml");
  const file = join(folder, "rolls.jsonl");
  const records = playRolls(game, { count, random: seededRandom("bench") });
  writeFileSync(file, Array.from(records, (record) => JSON.stringify(record)).join("\n"));
  const parseOnly = (): number =>
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => JSON.parse(line)).length;
  const { matched, difference } = await replayLog(game, file);
  deepStrictEqual([matched, difference], [parseOnly(), null]);
  const peer = { name: "only parsing its lines", run: repeating(parseOnly) };
  return versus(
    `replayLog, ${count} rolls`,
    repeating(() => replayLog(game, file)),
    [peer],
    undefined,
    ROUNDS,
  );
}

export default async function* files(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), "dice-bench-"));
  try {
    for (const size of [50, 500]) yield* loading(folder, size);
    for (const count of [2000, 20_000]) yield await replaying(folder, count);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
