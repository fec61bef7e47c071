import { type Problem, showValue, sortedJson } from "@dice/formula";
import { MAX_FACES } from "../../format/limits";
import { type ListedDie, listedDice } from "../../format/listed";
import type { DiceSetConfig, FaceConfig } from "../../format/schema";
import { type Report, reportAt } from "./report";

function checkForm({ dice, faces, diceCount, setType }: DiceSetConfig, report: Report): void {
  if (dice && (faces || (diceCount ?? dice.length) !== dice.length))
    report("bad-value", "Give either dice, or diceCount and faces.", "dice");
  if (!dice && !faces) report("missing-field", 'The field "faces" is missing.', "faces");
  if (!dice && diceCount === undefined && setType === "Normal")
    report("missing-field", 'The field "diceCount" is missing.', "diceCount");
  const count = dice?.length ?? diceCount ?? 1;
  if (setType === "Lucky" && count !== 1)
    report("bad-value", `A Lucky set has 1 die, not ${showValue(count)}.`, "diceCount");
}

/** What is wrong with one entry, given the first of the set, and all that earlier ones have said of its face. */
function faceFault(
  face: FaceConfig,
  first: FaceConfig,
  said: FaceConfig | undefined,
  isLucky: boolean,
): string | undefined {
  const { key, numberValue, weight, stock, reward } = face;
  if (isLucky && weight !== 1) return "is Lucky, and takes its weight from luckyCandidates.";
  if (isLucky && (stock !== undefined || reward)) return "is Lucky, and can have no stock or reward.";
  if (!isLucky && key.includes("_")) return 'holds "_", which joins the faces in a combo key. Use "-".';
  if ((stock === undefined) !== (first.stock === undefined))
    return `has ${stock === undefined ? "no" : "a"} stock, unlike ${showValue(first.key)}. Give every face a stock, or none.`;
  if (!said) return undefined;
  if (said.numberValue !== undefined && said.numberValue !== (numberValue ?? said.numberValue))
    return `has two numbers, ${said.numberValue} and ${numberValue}.`;
  if (said.reward && reward && sortedJson(said.reward) !== sortedJson(reward))
    return "has two rewards. Give each a face of its own, and name the resource in the reward.";
  return undefined;
}

function checkFaces(listed: readonly ListedDie[], isLucky: boolean, report: Report): void {
  const stated = new Map<string, FaceConfig>();
  const stocks = new Map<string, number>();
  const first = listed[0]?.faces[0];
  for (const { faces, keys } of listed) {
    const own = new Map<string, { index: number; weight: string; stock: number }>();
    faces.forEach((face, index) => {
      const { key, weight, stock } = face;
      const said = stated.get(key);
      const fault = faceFault(face, first ?? face, said, isLucky);
      if (fault) report("bad-value", `The face ${showValue(key)} ${fault}`, ...keys, index);
      if (typeof weight === "number" && weight < 0)
        report("bad-value", `Expected at least 0, found ${weight}.`, ...keys, index, "weight");
      stated.set(key, {
        ...face,
        numberValue: said?.numberValue ?? face.numberValue,
        reward: said?.reward ?? face.reward,
      });
      if (stock === undefined) return;
      const entry = own.get(key) ?? { index, weight: sortedJson(weight), stock: 0 };
      own.set(key, entry);
      entry.stock += stock;
      if (entry.weight !== sortedJson(weight))
        report(
          "bad-value",
          `The face ${showValue(key)} adds to its stock here, so it cannot have another weight.`,
          ...keys,
          index,
        );
    });
    for (const [key, { index, stock }] of own) {
      if ((stocks.get(key) ?? stock) !== stock)
        report(
          "bad-value",
          `The dice share one stock, and an earlier die has ${stocks.get(key)} of ${showValue(key)}.`,
          ...keys,
          index,
        );
      else stocks.set(key, stock);
    }
  }
  if (stated.size > MAX_FACES) report("limit", `The set has ${stated.size} faces; the limit is ${MAX_FACES}.`);
  if (stocks.size > 0 && Array.from(stocks.values()).every((stock) => stock === 0))
    report("bad-value", "Every face has a stock of 0, so there is nothing to draw.");
}

export function checkDiceSets(sets: readonly DiceSetConfig[], problems: Problem[]): void {
  sets.forEach((set, index) => {
    const report = reportAt(problems, "diceSets", index);
    const listed = listedDice(set);
    checkForm(set, report);
    checkFaces(listed, set.setType === "Lucky", report);
    if (set.refill && listed.every(({ faces }) => faces.length > 0 && faces.every(({ stock }) => stock === undefined)))
      report("bad-value", "No face has a stock, so there is nothing to refill.", "refill");
    if (set.collect && set.setType === "Lucky") report("bad-value", "Only a Normal set can collect.", "collect");
  });
}
