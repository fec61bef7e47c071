import { gameJsonSchema } from "@dice/core";
import { expect, test } from "vitest";
import { lucky } from "../../../test/games";
import { cursorAt } from "./cursor";
import { suggestionsAt } from "./suggestions";

const [schema, game] = [gameJsonSchema(), lucky()];

// ▮ is the cursor.
test.each([
  ['{ "rules": [], "▮" }', "diceSets", "rules"],
  ['{ // note\n "Rules": [{ "matcher": { "matcherType": "Fa▮" } }] }', "FaceCountRange", "grant_reward"],
  ['{ "rules": [{ "matcher": { "matcherType": "FaceCountRange", m▮ } }] }', "minCount", "minSum"],
  ['{ "rules": [{ "actions": [{ "actionType": "show_popup", "params": { "▮', "popupKey", "amount"],
  ['{ "luckyCandidates": [{ "targetKey": "▮" }] }', "slap_down", "rocket"],
  ['{ "defaultReward": { "amount": "2 * num▮" } }', "number_sum", "resource"],
  ["rules:\n  - ruleId: a\n    pri▮\ncost: 1", "priority", "ruleId"],
  ["rules:\n  - rul▮\n", "ruleId", "cost"],
  ["rules:\n  - matcher: { matcherType: ContainsFace, faceKey: cl▮ }", "clover", "rocket"],
  ["rules:\n  - matcher: { matcherType: NumberSumRange, m▮ }", "minSum", "minCount"],
  ["rules:\n  - matcher: { matcherType: NumberSumRange, m▮\n    actions: []", "minSum", "minCount"],
  [
    "# note\ncost: { amount: 1\n}\nrules:\n  - &a\n    matcher: { matcherType: 'FaceCountRange', m▮ }",
    "minCount",
    "minSum",
  ],
  ["luckyCandidates:\n  - enabled: ▮", "false", "only"],
  ["counters:\n  - resetOn:\n      ruleIds:\n        - n▮", "normal_all_numbers_reward", "rocket"],
])("%j offers %s and not %s", (marked, wanted, unwanted) => {
  const cursor = cursorAt(marked.replace("▮", ""), marked.indexOf("▮"), !marked.startsWith("{"));
  const labels = suggestionsAt(cursor, schema, game).map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});
