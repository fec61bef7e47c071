import { fail } from "../roll-error";
import type { Rule } from "../rules/rules";
import type { Turn } from "../turn";

/** Runs the rules' actions in order. With no rule, the config's `onNoMatch` decides. */
export function dispatch(turn: Turn, rules: readonly Rule[]): void {
  for (const { actions, match } of rules) {
    for (const { actionType, path, run } of actions) {
      turn.at = path;
      turn.journal?.startAction(match.ruleId, actionType);
      run(turn);
      turn.journal?.endAction();
    }
  }
  if (rules.length > 0 || turn.engine.onNoMatch === "none") return;
  if (turn.engine.onNoMatch === "error")
    fail("no-match", "onNoMatch", `No rule matches ${turn.facts().normalizedKey}.`);
  turn.at = "defaultReward";
  turn.grantDefault();
}
