import { rewardsOf, settle } from "../../effects/purse";
import { type Machine, newStep } from "../../machine/machine";
import type { Program } from "../../model/program";
import type { Rule, RuleAction } from "../../model/rules";
import type { Rewards } from "../../model/stored";
import { everyAction, onlyPays } from "../../rules/summaries";
import { isPublic } from "./secrets";

/** The actions of a rule that pay; undefined unless a player may be told beforehand what they come to. */
export function publicPayers({ actions }: Rule): RuleAction[] | undefined {
  const payers = actions.filter(({ summary }) => summary.pays.length > 0 || summary.isOpaque);
  return payers.every(({ summary }) => onlyPays(summary) && isPublic(summary.reads)) ? payers : undefined;
}

/** Whether the boost of a round may have come from something that a player does not know. */
export function mayBoostSecretly(program: Program): boolean {
  return everyAction(program).some(
    ({ summary: { pays, reads, isOpaque } }) =>
      isOpaque || (pays.some(({ kind }) => kind === "boost") && !isPublic(reads)),
  );
}

/** What these actions would pay for the dice in view; null if they would fail. It leaves the position as it is. */
export function paidBy(machine: Machine, payers: readonly RuleAction[]): Rewards | null {
  const step = newStep(machine.program.start, undefined, machine.position.boost);
  machine.step = step;
  try {
    for (const { run } of payers) run(machine);
    settle(step.rewards, machine.multiplier, step.boost);
    return rewardsOf(step.rewards);
  } catch {
    return null;
  }
}
