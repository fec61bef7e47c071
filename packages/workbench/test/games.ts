import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadGame } from "@dice/core";
import { load } from "js-yaml";
import { onTestFinished } from "vitest";

export const exampleText = (name) => readFileSync(new URL(`../../../examples/games/${name}`, import.meta.url), "utf8");

/** An example's config, after an edit. */
export function exampleConfig(name, edit = (_config) => {}) {
  const config = load(exampleText(name));
  edit(config);
  return config;
}

export const exampleGame = (name, edit?) => loadGame(exampleConfig(name, edit));

/** The specification's game. It pays 280/36 by its rules, and 50 or 80 once in 36 rolls, for a cost of 10. */
export const lucky = (edit?) => exampleGame("lucky-dice.json", edit);

export function toThreeDice(config) {
  config.diceSets[0].diceCount = 3;
  config.rules[0].matcher = { matcherType: "FaceCountRange", faceKey: "clover", minCount: 2 };
}

export function toContinuous(config) {
  const half = { type: "saturn:uniform", min: 20, max: 30 };
  config.targets[0].modes[0].payout.coins = { type: "saturn:sum", summands: [half, half] };
}

export function toTooLarge(config) {
  toThreeDice(config);
  config.diceSets[0].diceCount = 40;
  config.diceSets[0].faces = [...Array.from({ length: 19 }, (_, face) => face + 1), "clover"];
  // Holding needs the faces themselves, and not only facts about them.
  config.rules[0].actions.unshift({ actionType: "hold_dice" });
}

/** A game of plain dice with one rule, `hit`, that pays 1 of a cost of 1. */
export function oneRule(matcher, diceCount = 2, more = {}) {
  return loadGame({
    diceSets: [{ diceSetId: "main", diceCount, faces: [1, 2, 3, 4, 5, 6] }],
    rules: [{ ruleId: "hit", matcher, actions: [{ actionType: "grant_reward" }] }],
    onNoMatch: "none",
    cost: { resource: "coins", amount: 1 },
    ...more,
  });
}

/** A folder with these files, removed after the test. Gives the path of a name in it. */
export function scratch(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "workbench-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries<string>(files)) writeFileSync(join(root, name), text);
  return (name = "") => join(root, name);
}

export const POOL = "resultKey,targetKey,weight\nrocket,slap_down,1\nthief,treasure_heist,1\n";

export const WITH_SHEET = JSON.stringify({ ...exampleConfig("lucky-dice.json"), luckyCandidates: "pool.csv" }, null, 2);

export const pays = (amount) => [{ actionType: "grant_reward", params: { amount } }];

const D6 = { diceCount: 1, faces: [1, 2, 3, 4, 5, 6] };
const STAKE = { cost: { resource: "coins", amount: 10 }, onNoMatch: "none" };

/** A six pays 57, but each of a player's first ten rolls pays 2,000,000. */
export const welcome = () =>
  loadGame({
    ...STAKE,
    diceSets: [{ diceSetId: "main", ...D6 }],
    counters: [{ name: "rolls", max: 10 }],
    rules: [
      { ruleId: "welcome", when: "counter_rolls < 10", actions: pays(2_000_000) },
      { ruleId: "six", when: "number_sum == 6", actions: pays(57) },
    ],
  });

/** A six pays 57 with the first set, and 5,800 with the second. */
export function twoSets(edit = (_config) => {}) {
  const config = {
    ...STAKE,
    diceSets: ["main", "vip"].map((diceSetId) => ({ diceSetId, ...D6 })),
    rules: [
      { ruleId: "six", diceSetIds: ["main"], when: "number_sum == 6", actions: pays(57) },
      { ruleId: "vip_six", diceSetIds: ["vip"], when: "number_sum == 6", actions: pays(5800) },
    ],
  };
  edit(config);
  return loadGame(config);
}
