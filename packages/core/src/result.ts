import type { ModeEntry } from "./modes/launch";
import type { RollRequest } from "./request/request";
import type { Cost } from "./rewards/cost";
import type { Rewards } from "./rewards/purse";
import type { Failure } from "./roll-error";
import type { RuleMatch } from "./rules/rules";
import type { GameState, PendingMode } from "./state/state";
import type { Turn } from "./turn";

export type Outcome = "reward" | "mode" | "none" | "error";

export type FallbackType = "default_result" | "default_mode" | "normal_reward";

export interface Popup {
  readonly popupKey: string;
  readonly params: Record<string, unknown>;
}

/** What Lucky Dice shows. */
export interface ResultSlots {
  readonly resultKey: string;
  readonly targetKey: string;
  readonly slotCount: number;
  readonly slotResultKeys: readonly string[];
}

/** All that it takes to play a roll again. */
export interface Recording {
  readonly configHash: string;
  readonly request: RollRequest;
  readonly stateBefore: GameState;
  readonly draws: readonly number[];
  readonly facesGiven: boolean;
}

/** One roll, as plain JSON. It holds secrets: send a client its `publicView`. */
export interface RollResult {
  readonly rollSessionId: string;
  readonly outcome: Outcome;
  readonly faces: readonly string[];
  readonly matchedRules: readonly RuleMatch[];
  /** What to pay now. A mode's payout is no part of it. */
  readonly rewards: Rewards;
  /** What to charge; null if the game has no cost or the roll failed. */
  readonly cost: Cost | null;
  /** The request's multiplier. */
  readonly multiplier: number;
  readonly popups: readonly Popup[];
  readonly slots: ResultSlots | null;
  readonly mode: PendingMode | null;
  readonly error: Failure | null;
  /** The state for the next roll; after an error, the one that was given. */
  readonly state: GameState;
  readonly recording: Recording;
}

/** All that a client may see of a roll. */
export interface PublicView
  extends Pick<
    RollResult,
    "rollSessionId" | "outcome" | "faces" | "rewards" | "cost" | "multiplier" | "popups" | "slots"
  > {
  readonly mode: Pick<ModeEntry, "targetKey" | "modeKey" | "resultKey"> | null;
  readonly error: Pick<Failure, "code"> | null;
}

/** Picks out what a client may see: no draws, weights, counters, rules or unpaid payout. */
export function publicView(result: RollResult): PublicView {
  const { rollSessionId, outcome, faces, rewards, cost, multiplier, popups, slots, mode, error } = result;
  return {
    rollSessionId,
    outcome,
    faces,
    rewards,
    cost,
    multiplier,
    popups,
    slots,
    mode: mode && { targetKey: mode.targetKey, modeKey: mode.modeKey, resultKey: mode.resultKey },
    error: error && { code: error.code },
  };
}

export function slotsOf({ result, slotCount }: Turn): ResultSlots | null {
  if (result === undefined) return null;
  const { resultKey, targetKey } = result.config;
  return { resultKey, targetKey, slotCount, slotResultKeys: new Array<string>(slotCount).fill(resultKey) };
}

export function pendingModeOf(turn: Turn, rollSessionId: string): PendingMode | null {
  const { mode, result, multiplier, triggerSource, boost } = turn;
  if (mode === undefined) return null;
  const { targetKey, config } = mode;
  const resultKey = result?.config.resultKey ?? null;
  return {
    targetKey,
    modeKey: config.modeKey,
    resultKey,
    multiplier,
    triggerSource,
    rollSessionId,
    boost,
    payout: turn.payout.rewards(),
  };
}

export function costOfTurn({ engine, cost }: Turn): Cost | null {
  return engine.cost === undefined ? null : { resource: engine.cost.resource, amount: cost };
}
