import { isRecord, joinPath, showValue, unknownName } from "@dice/formula/host";
import { fail } from "../model/failure";
import type { Choice, Phase } from "../model/rules";
import type { Answer } from "./result";

function refuse(path: string, message: string): never {
  fail("bad-choice", path, message);
}

function checkAnswer(answer: unknown): asserts answer is Answer {
  if (!isRecord(answer)) refuse("choice", `A choice is an object with a choiceId, not ${showValue(answer)}.`);
  for (const field in answer) {
    if (field !== "choiceId" && field !== "dice")
      refuse(joinPath("choice", field), unknownName("field", field, ["choiceId", "dice"], "").message);
  }
  const { choiceId } = answer;
  const dice = answer.dice ?? [];
  if (typeof choiceId !== "string") refuse("choice.choiceId", `A choiceId is text, not ${showValue(choiceId)}.`);
  if (!Array.isArray(dice)) refuse("choice.dice", `The dice are a list of places, not ${showValue(dice)}.`);
  const odd = dice.findIndex((place) => !Number.isSafeInteger(place));
  if (odd >= 0) refuse(`choice.dice[${odd}]`, `A die's place is a whole number, not ${showValue(dice[odd])}.`);
}

/** A copy of an answer that has the right shape. */
export function copyAnswer(answer: unknown): Answer {
  checkAnswer(answer);
  const { choiceId, dice } = answer;
  return dice ? { choiceId, dice: dice.map((place) => place + 0) } : { choiceId };
}

export function choiceNamed({ choices = [] }: Phase, choiceId: string): Choice {
  const choice = choices.find(({ config }) => config.choiceId === choiceId);
  if (choice) return choice;
  const known = choices.map(({ config }) => config.choiceId);
  return refuse("choice.choiceId", unknownName("choice", choiceId, known, "").message);
}

/** The places that an answer selects among `count` dice, in order. */
export function placesOf({ dice = [] }: Answer, { config }: Choice, count: number): readonly number[] {
  if (!config.select && dice.length > 0)
    refuse("choice.dice", `The choice ${showValue(config.choiceId)} takes no dice.`);
  dice.forEach((place, index) => {
    const path = `choice.dice[${index}]`;
    if (place < 0 || place >= count) refuse(path, `There is no die at ${place}: ${count} show, counted from 0.`);
    if (dice.indexOf(place) < index) refuse(path, `The die at ${place} is selected twice.`);
  });
  return dice.length > 1 ? dice.slice().sort((a, b) => a - b) : dice;
}
