import { readFileSync } from "node:fs";
import { loadGame } from "@dice/core";

export const luckyDice = () =>
  JSON.parse(readFileSync(new URL("../../../examples/games/lucky-dice.json", import.meta.url), "utf8"));

export const when = (condition) => ({ matcherType: "Condition", condition });
export const shows = (faceKey, requiredCount = 1) => ({ matcherType: "ContainsFace", faceKey, requiredCount });
export const always = when([]);
export const chance = (p) => ({ type: "saturn:chance", chance: p });
export const pay = (amount, resource = "coins") => ({ actionType: "grant_reward", params: { amount, resource } });
export const rule = (ruleId, matcher, actions = [], stopAfterMatched = true) => ({
  ruleId,
  matcher,
  actions,
  stopAfterMatched,
});

/** A game of one six-sided die that pays nothing unless a rule says so. */
export function gameOf({ diceCount = 1, faces = [1, 2, 3, 4, 5, 6], ...sections }, extensions = {}) {
  return loadGame({ diceSets: [{ diceSetId: "main", diceCount, faces }], onNoMatch: "none", ...sections }, extensions);
}

/** A six wins, and so does any roll after `misses` misses. */
export function pityGame(misses, p = "1/6") {
  return gameOf({
    faces: [1],
    rules: [rule("win", when({ type: "saturn:or", conditions: [`counter_dry >= ${misses}`, chance(p)] }), [pay(10)])],
    counters: [{ name: "dry", max: misses, resetOn: { ruleIds: ["win"] } }],
    cost: { resource: "coins", amount: 3 },
  });
}
