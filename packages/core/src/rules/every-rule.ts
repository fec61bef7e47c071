import type { Program } from "../model/program";
import type { Rule } from "../model/rules";

/** All that has actions, phase by phase: the rules, and each choice as a rule. */
export function everyRule({ phases }: Program): Rule[] {
  return phases.flatMap(({ book, choices = [] }) => [...book.rules, ...choices.map(({ rule }) => rule)]);
}

/** Those with an action that refills this set. */
export function refillersOf(program: Program, diceSetId: string): Rule[] {
  return everyRule(program).filter(({ config }) =>
    config.actions.some(({ actionType, params }) => actionType === "refill" && params.diceSetId === diceSetId),
  );
}
