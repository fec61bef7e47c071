import { faceKeysOf, sortedFacesOf } from "../../dice/dice";
import { comboKeyOf } from "../../facts/facts";
import { pickOf } from "../../machine/answers";
import { type Machine, newStep } from "../../machine/machine";
import type { FallbackType, Purse } from "../../model/effects";
import type { Failure } from "../../model/failure";
import { END } from "../../model/position";
import type { RuleMatch } from "../../model/rules";
import type { Step } from "../../model/step";
import type { Writable } from "../../model/stored";
import { matchesOf } from "../../rules/matched";
import { counterValues } from "../../state/seats";
import type { Game } from "../game";
import type { Outcome, Recording, RollResult } from "../result";
import { heldPlaces, slotsOf } from "../step-result";
import { type ExecutedAction, type FilterStep, Journal, type WeightStep } from "./journal";
import { type NamedValues, namedValues } from "./named-values";
import { rerunResult } from "./rerun";

/** One resource's arithmetic: `base × multiplier × boost + flat`, rounded down, is `paid`. */
export interface Settlement {
  readonly resource: string;
  readonly base: number;
  readonly multiplier: number;
  readonly boost: number;
  /** Absent if it is 0. */
  readonly flat?: number;
  readonly paid: number;
}

/** Why a step came out as it did. A stage that did not run leaves null or `[]`. */
export interface StageTrace {
  /** The dice in view. */
  readonly normalFaces: readonly string[];
  readonly normalDiceCount: number | null;
  readonly comboNormalizedKey: string | null;
  readonly matchedRuleId: string | null;
  readonly matchedRulePriority: number | null;
  readonly matchedRules: readonly RuleMatch[];
  readonly executedActions: readonly ExecutedAction[];
  readonly luckyDiceInitialCandidates: readonly string[];
  readonly luckyDiceFilters: readonly FilterStep[];
  /** Those that passed every filter and have a weight above 0. */
  readonly luckyDiceFilteredCandidates: readonly string[];
  readonly luckyDiceWeights: readonly WeightStep[];
  readonly luckyDiceDraw: number | null;
  /** The last of `fallbacks`. */
  readonly luckyDiceFallbackType: FallbackType | null;
  readonly luckyDiceSelectedResultKey: string | null;
  readonly luckyDiceSelectedTargetKey: string | null;
  readonly luckyDiceResultSlotCount: number | null;
  readonly luckyDiceSlotResultKeys: readonly string[];
  readonly resolvedModeKey: string | null;
  readonly fallbacks: Journal["fallbacks"];
  readonly grants: Journal["grants"];
  readonly addedMultipliers: Journal["addedMultipliers"];
  /** Empty, as is the payout's, if the call failed. */
  readonly rewardSettlement: readonly Settlement[];
  readonly payoutSettlement: readonly Settlement[];
  /** The values of the defined names that its formulas use. Absent if they use none. */
  readonly names?: NamedValues;
}

export interface StepTrace extends StageTrace {
  readonly phaseId: string;
  readonly choiceId: string | null;
  /** Present for a choice with `pick`. */
  readonly pick?: Readonly<Record<string, number>>;
  /** In a match: who played it, and who has the turn after it if that passes. */
  readonly seat?: number;
  readonly passesTo?: number;
  /** The set that it threw; null if it threw none. */
  readonly thrownSetId: string | null;
  /** The places of the dice that are held after it. */
  readonly held: readonly number[];
  /** Present if it took the dice in view off the table. */
  readonly removed?: true;
  readonly counterChanges: readonly { readonly name: string; readonly from: number; readonly to: number }[];
  readonly popupKeys: readonly string[];
  /** Where it sent the round; null for the end. */
  readonly nextPhaseId: string | null;
}

/** Why a call came out as it did, and all that `replay` needs. Its own stage fields are those of its first step. */
export interface RollTrace extends Recording, StageTrace, Pick<RollResult, "seats" | "standings"> {
  readonly rollSessionId: string;
  readonly triggerSource: string | null;
  readonly finalOutcome: Outcome;
  readonly error: Failure | null;
  /** Every step, up to one that failed. Absent where a game has no phases and the call had just one step. */
  readonly steps?: readonly StepTrace[];
}

function stageTraceOf(step: Step, journal: Journal, multiplier: number, failed: boolean): Writable<StageTrace> {
  const { dice, boost } = step;
  const settlementOf = (purse: Purse | undefined): Settlement[] =>
    purse && !failed
      ? purse.lines.map(({ resource, base, flat, paid }) => ({
          resource,
          base,
          multiplier,
          boost,
          ...(flat && { flat }),
          paid,
        }))
      : [];
  const matchedRules = matchesOf(step.matched);
  const slots = slotsOf(step);
  return {
    normalFaces: dice ? faceKeysOf(dice) : [],
    normalDiceCount: dice?.ranks.length ?? null,
    comboNormalizedKey: dice ? comboKeyOf(sortedFacesOf(dice)) : null,
    matchedRuleId: matchedRules[0]?.ruleId ?? null,
    matchedRulePriority: matchedRules[0]?.priority ?? null,
    matchedRules,
    executedActions: journal.actions,
    luckyDiceInitialCandidates: journal.initialPool,
    luckyDiceFilters: journal.filters,
    luckyDiceFilteredCandidates: journal.weights.filter(({ from, to }) => to > from).map(({ resultKey }) => resultKey),
    luckyDiceWeights: journal.weights,
    luckyDiceDraw: journal.draw,
    luckyDiceFallbackType: step.fallback ?? null,
    luckyDiceSelectedResultKey: slots?.resultKey ?? null,
    luckyDiceSelectedTargetKey: slots?.targetKey ?? null,
    luckyDiceResultSlotCount: slots?.slotCount ?? null,
    luckyDiceSlotResultKeys: slots?.slotResultKeys ?? [],
    resolvedModeKey: step.mode?.config.modeKey ?? null,
    fallbacks: journal.fallbacks,
    grants: journal.grants,
    addedMultipliers: journal.addedMultipliers,
    rewardSettlement: settlementOf(step.rewards),
    payoutSettlement: settlementOf(step.payout),
  };
}

function namesOf(machine: Machine, isFirst: boolean): NamedValues | undefined {
  const { step, program, position } = machine;
  if (program.named.size === 0 || !step.dice) return undefined;
  const usages = [(step.move?.choice ?? step.phase).book.usage];
  if (step.threw) usages.push(position.dice.set.usage);
  if (isFirst) usages.push(program.costUsage);
  return namedValues(usages, machine);
}

function stepTraceOf(machine: Machine, { countersBefore }: Journal, stages: StageTrace): StepTrace {
  const { step, program, position } = machine;
  const after = counterValues(program.layout, machine, false);
  return {
    phaseId: step.phase.phaseId,
    choiceId: step.move?.choice.config.choiceId ?? null,
    ...(step.move?.pick.length && { pick: pickOf(step.move) }),
    ...(step.seat && { seat: step.seat }),
    thrownSetId: step.threw ? position.dice.set.diceSetId : null,
    ...stages,
    ...(step.passesTo && { passesTo: step.passesTo }),
    held: heldPlaces(position),
    ...(step.removes && { removed: true }),
    counterChanges: Object.keys(after)
      .map((name) => ({ name, from: countersBefore[name] ?? 0, to: after[name] ?? 0 }))
      .filter(({ from, to }) => from !== to),
    popupKeys: step.popups?.map(({ popupKey }) => popupKey) ?? [],
    nextPhaseId: program.phases[step.goesTo]?.phaseId ?? null,
  };
}

/**
 * The trace of a result of this game. It is made by playing the call again, so a call pays nothing for it until then.
 * Throws a `RollError` unless the game gives the same result again.
 */
export function traceOf(game: Game, rolled: RollResult): RollTrace {
  const steps: StepTrace[] = [];
  let first: StageTrace | undefined;
  let triggerSource: string | null = null;
  const result = rerunResult(game, rolled, (machine, journal) => {
    const stages = stageTraceOf(machine.step, journal, machine.multiplier, Boolean(rolled.error));
    const names = namesOf(machine, !first && rolled.recording.answer === undefined);
    if (names) stages.names = names;
    first ??= stages;
    triggerSource = machine.triggerSource;
    if (steps.length > 0 || game.program.phases.length > 1 || game.program.winner || machine.step.goesTo !== END)
      steps.push(stepTraceOf(machine, journal, stages));
  });
  const { formatVersion, ...recording } = result.recording;
  return {
    formatVersion,
    rollSessionId: result.rollSessionId,
    triggerSource,
    ...(first ?? stageTraceOf(newStep(game.program.start, undefined, 1), new Journal([]), 1, true)),
    normalFaces: result.faces,
    finalOutcome: result.outcome,
    error: result.error,
    ...(result.seats && { seats: result.seats, standings: result.standings }),
    ...recording,
    ...(steps.length > 0 && { steps }),
  };
}
