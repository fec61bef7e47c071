import { dispatch } from "./actions/dispatch";
import { chargeOf } from "./rewards/cost";
import { match } from "./rules/match";
import type { Plan } from "./rules/rulebook";
import type { Turn } from "./turn";

/**
 * A roll from its dice on: rules, actions (Lucky Dice and modes among them), and then the sums.
 * Playing, replaying, simulating and exact odds all run this. It leaves its answer in the turn, or throws.
 */
export function playPlan(turn: Turn, plan: Plan): void {
  turn.clear();
  turn.matched = match(turn, plan);
  dispatch(turn, turn.matched.rules);
  settle(turn);
}

/** Rewards settle last, so that a multiplier boosts what was granted before it too. */
export function settle(turn: Turn): void {
  const pays = turn.rewards.settle(turn.multiplier, turn.boost);
  turn.payout.settle(turn.multiplier, turn.boost);
  turn.cost = chargeOf(turn);
  turn.outcome = turn.mode !== undefined ? "mode" : pays ? "reward" : "none";
}
