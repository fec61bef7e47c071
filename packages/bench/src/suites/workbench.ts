import { equal } from "node:assert";
import { exactOdds } from "@dice/analysis";
import { type Game, loadGame } from "@dice/core";
import { diffGames, tune } from "@dice/workbench";
import { repeating, type Suite, versus } from "../race";

/** Five dice, with rules that each take one sum with one number of clovers, and Lucky Dice behind a pity counter. */
function gameWith(ruleCount: number, pity: number, weight: number): Game {
  const paying = Array.from({ length: ruleCount }, (_, index) => ({
    ruleId: `rule${index}`,
    stopAfterMatched: false,
    matcher: {
      matcherType: "AllOf",
      matchers: [
        { matcherType: "NumberSumRange", minSum: 3 + (index % 23), maxSum: 3 + (index % 23) },
        { matcherType: "FaceCount", faceKey: "clover", requiredCount: index % 3 },
      ],
    },
    actions: [{ actionType: "grant_reward", params: { amount: `${1 + (index % 7)} * number_max` } }],
  }));
  const clovers = { matcherType: "FaceCountRange", faceKey: "clover", minCount: 3 };
  const overdue = { matcherType: "Condition", condition: `counter_dry >= ${pity}` };
  const matcher = pity > 0 ? { matcherType: "AnyOf", matchers: [clovers, overdue] } : clovers;
  const prizes = Object.entries({ chest: 40, kraken: 400 });
  return loadGame({
    diceSets: [
      { diceSetId: "main", diceCount: 5, faces: [1, 2, 3, 4, 5, "clover"] },
      { diceSetId: "lucky", setType: "Lucky", faces: prizes.map(([key]) => key) },
    ],
    counters: [{ name: "dry", max: pity, resetOn: { ruleIds: ["bonus"] } }],
    rules: [{ ruleId: "bonus", priority: 1, matcher, actions: [{ actionType: "trigger_lucky_dice" }] }, ...paying],
    luckyCandidates: prizes.map(([key], index) => ({
      resultKey: key,
      targetKey: key,
      weight: index === 0 ? weight : 1,
    })),
    targets: prizes.map(([key, coins]) => ({ targetKey: key, modes: [{ modeKey: key, payout: { coins } }] })),
    cost: { resource: "coins", amount: 20 },
  });
}

const SIZES = [
  ["50 rules", 50, 0],
  ["500 rules", 500, 0],
  ["50 rules, pity of 25", 50, 25],
  ["50 rules, pity of 250", 50, 250],
] as const;

/** These tools have no peers, so each stands beside one computation of the exact odds that it is built on. */
const suite: Suite = async function* () {
  for (const [size, ruleCount, pity] of SIZES) {
    const [game, changed] = [gameWith(ruleCount, pity, 9), gameWith(ruleCount, pity, 6.5)];
    const target = exactOdds(changed).rtp?.value ?? 0;
    const diff = () => diffGames(game, changed);
    const solve = () => tune(game, { vary: "luckyCandidates[0].weight", measure: "rtp", target });
    equal(diff().changes[0]?.after, target);
    equal(solve().value, 6.5);
    const odds = [{ name: "its exact odds, once", run: repeating(() => exactOdds(game)) }];
    for (const [name, work] of Object.entries({ diff, tune: solve })) {
      yield await versus(`${name}: ${size}`, repeating(work), odds, undefined, 3);
    }
  }
};

export default suite;
