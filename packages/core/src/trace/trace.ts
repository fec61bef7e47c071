import type { Game } from "../game";
import { FORMAT_VERSION } from "../limits";
import { type FallbackType, type Outcome, type Recording, type RollResult, slotsOf } from "../result";
import type { Purse } from "../rewards/purse";
import type { Failure } from "../roll-error";
import type { RuleMatch } from "../rules/rules";
import type { ExecutedAction, FilterStep, Journal, WeightStep } from "./journal";
import { rerunResult } from "./replay";

/** One resource's arithmetic: `base × multiplier × boost`, rounded down, is `paid`. */
export interface Settlement {
  readonly resource: string;
  readonly base: number;
  readonly multiplier: number;
  readonly boost: number;
  readonly paid: number;
}

/** Why a roll came out as it did, and all that `replay` needs. A stage that did not run leaves null or `[]`. */
export interface RollTrace extends Recording {
  readonly formatVersion: number;
  readonly rollSessionId: string;
  readonly triggerSource: string | null;
  readonly normalFaces: readonly string[];
  readonly normalDiceCount: number | null;
  readonly comboNormalizedKey: string | null;
  readonly matchedRuleId: string | null;
  readonly matchedRulePriority: number | null;
  readonly executedActions: readonly ExecutedAction[];
  readonly luckyDiceInitialCandidates: readonly string[];
  /** Those that passed every filter and have a weight above 0. */
  readonly luckyDiceFilteredCandidates: readonly string[];
  /** The last of `fallbacks`. */
  readonly luckyDiceFallbackType: FallbackType | null;
  readonly luckyDiceSelectedResultKey: string | null;
  readonly luckyDiceSelectedTargetKey: string | null;
  readonly luckyDiceResultSlotCount: number | null;
  readonly luckyDiceSlotResultKeys: readonly string[];
  readonly resolvedModeKey: string | null;
  readonly finalOutcome: Outcome;
  readonly matchedRules: readonly RuleMatch[];
  readonly luckyDiceFilters: readonly FilterStep[];
  readonly luckyDiceWeights: readonly WeightStep[];
  readonly luckyDiceDraw: number | null;
  readonly fallbacks: Journal["fallbacks"];
  readonly grants: Journal["grants"];
  readonly addedMultipliers: Journal["addedMultipliers"];
  readonly rewardSettlement: readonly Settlement[];
  readonly payoutSettlement: readonly Settlement[];
  readonly error: Failure | null;
}

/** The trace of a result of this game. It is made by playing the roll again, so a roll pays nothing for it until then. */
export function traceOf(game: Game, rolled: RollResult): RollTrace {
  const { result, turn, journal } = rerunResult(game, rolled);
  const { multiplier, boost } = turn;
  const settlementOf = ({ lines, size }: Purse): Settlement[] =>
    lines
      .slice(0, result.error ? 0 : size)
      .map(({ resource, base, paid }) => ({ resource, base, multiplier, boost, paid }));
  const [first] = result.matchedRules;
  const slots = slotsOf(turn);
  const { configHash, request, stateBefore, draws, facesGiven } = result.recording;
  return {
    formatVersion: FORMAT_VERSION,
    rollSessionId: result.rollSessionId,
    triggerSource: turn.triggerSource || null,
    normalFaces: result.faces,
    normalDiceCount: journal.facts?.diceCount ?? null,
    comboNormalizedKey: journal.facts?.normalizedKey ?? null,
    matchedRuleId: first?.ruleId ?? null,
    matchedRulePriority: first?.priority ?? null,
    executedActions: journal.actions,
    luckyDiceInitialCandidates: journal.initialPool,
    luckyDiceFilteredCandidates: journal.weights.filter(({ from, to }) => to > from).map(({ resultKey }) => resultKey),
    luckyDiceFallbackType: turn.fallback ?? null,
    luckyDiceSelectedResultKey: slots?.resultKey ?? null,
    luckyDiceSelectedTargetKey: slots?.targetKey ?? null,
    luckyDiceResultSlotCount: slots?.slotCount ?? null,
    luckyDiceSlotResultKeys: slots?.slotResultKeys ?? [],
    resolvedModeKey: turn.mode?.config.modeKey ?? null,
    finalOutcome: result.outcome,
    matchedRules: result.matchedRules,
    luckyDiceFilters: journal.filters,
    luckyDiceWeights: journal.weights,
    luckyDiceDraw: journal.draw,
    fallbacks: journal.fallbacks,
    grants: journal.grants,
    addedMultipliers: journal.addedMultipliers,
    rewardSettlement: settlementOf(turn.rewards),
    payoutSettlement: settlementOf(turn.payout),
    error: result.error,
    configHash,
    request,
    stateBefore,
    draws,
    facesGiven,
  };
}
