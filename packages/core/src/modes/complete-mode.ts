import { isRecord, joinPath, showValue } from "@dice/formula/host";
import type { Game } from "../game";
import { Purse, type Rewards } from "../rewards/purse";
import { type Failure, fail, failureOf } from "../roll-error";
import { copyState, type GameState, type PendingMode, requireState } from "../state/state";

/** A mode's end: what it pays and the next state, or why it could not end and the same state. */
export type Completion =
  | { readonly rewards: Rewards; readonly state: GameState; readonly error?: undefined }
  | { readonly error: Failure; readonly state: GameState; readonly rewards?: undefined };

function settleOwn(payout: Readonly<Rewards>, { multiplier, boost }: PendingMode): Rewards {
  if (!isRecord(payout))
    fail("bad-payout", "payout", `A payout maps resources to numbers; this is ${showValue(payout)}.`);
  const purse = new Purse();
  for (const [resource, amount] of Object.entries(payout)) {
    const path = joinPath("payout", resource);
    if (typeof amount !== "number" || resource === "__proto__")
      fail("bad-payout", path, `${showValue(amount)} of ${resource} cannot be paid.`);
    purse.add(resource, amount, path);
  }
  purse.settle(multiplier, boost);
  return purse.rewards();
}

/**
 * Ends the pending mode and returns to the main loop. A host with a real mini-game passes its own `payout`, which
 * replaces the drawn one and gets the same multipliers. All that it needs is in the state, so config edits cannot strand a mode.
 */
export function completeMode(
  _game: Game,
  state: GameState,
  rollSessionId: string,
  payout?: Readonly<Rewards>,
): Completion {
  try {
    requireState(state);
    const pending = state.pendingMode;
    if (!pending)
      fail("no-pending-mode", "state.pendingMode", "No mode is pending: it has been completed, or never started.");
    if (pending.rollSessionId !== rollSessionId) {
      const message = `The pending mode is from the roll ${showValue(pending.rollSessionId)}, not ${showValue(rollSessionId)}.`;
      fail("wrong-session", "state.pendingMode", message);
    }
    const rewards = payout === undefined || payout === null ? { ...pending.payout } : settleOwn(payout, pending);
    return { rewards, state: { ...copyState(state), revision: state.revision + 1, pendingMode: null } };
  } catch (error) {
    return { error: failureOf(error, ""), state };
  }
}
