import { type Problem, showValue } from "@dice/formula";
import { choiceCostOf } from "../../format/choice-cost";
import { MAX_RULES, MAX_SELECTED_FROM, mostSelectedFrom } from "../../format/limits";
import type { ChoiceConfig, GameConfig } from "../../format/schema";
import { type Report, reportAt } from "./report";

function checkPick({ pick = {} }: ChoiceConfig, report: Report): void {
  for (const [name, values] of Object.entries(pick)) {
    const seen = new Set<number>();
    values.forEach((value, index) => {
      if (seen.has(value)) report("repeated-id", "This repeats a value. List each of them once.", "pick", name, index);
      seen.add(value);
    });
  }
}

/** Why a choice with `select` cannot be made among this many dice, if it cannot. */
function selectionFault({ pick = {} }: ChoiceConfig, dice: number): string | undefined {
  const picks = Object.values(pick).reduce((product, { length }) => product * length, 1);
  const most = mostSelectedFrom(picks);
  if (dice <= most) return undefined;
  const limit = `player may select among ${most} dice at most, and ${dice} would be showing.`;
  if (dice > MAX_SELECTED_FROM) return `A ${limit}`;
  return `With ${picks} picks to choose from, a ${limit} Ask for the dice and the pick in two choices, one after the other.`;
}

function checkPhases({ phases, rules, startAt, cost, diceSets }: GameConfig, problems: Problem[]): void {
  if (startAt !== undefined && rules.length > 0) {
    const message = 'This stands in place of the top-level "rules", which would never run. Move them to a phase.';
    reportAt(problems)("bad-value", message, "startAt");
  }
  const fewestDice = diceSets
    .filter(({ setType }) => setType === "Normal")
    .map(({ dice, diceCount }) => dice?.length ?? (typeof diceCount === "number" ? diceCount : 0))
    .reduce((fewest, count) => Math.min(fewest, count), Number.POSITIVE_INFINITY);
  phases.forEach((phase, index) => {
    const report = reportAt(problems, "phases", index);
    if (!phase.rules && !phase.choices) report("missing-field", 'A phase needs "rules" or "choices".', "rules");
    if (phase.rules && phase.choices) report("bad-value", 'A phase has "rules" or "choices", and not both.', "choices");
    if (phase.choices && phase.diceSetId !== undefined) {
      const message = "A phase of choices throws nothing. Throw in a phase of rules, and go_to this one from there.";
      report("bad-value", message, "diceSetId");
    }
    phase.choices?.forEach((choice, place) => {
      checkPick(choice, reportAt(problems, "phases", index, "choices", place));
      if (choiceCostOf(choice, { cost })?.resource === "") {
        const message =
          'This is in the resource of the game\'s "cost", and it has none. Give it one, or write { resource, amount }.';
        report("bad-value", message, "choices", place, "cost");
      }
      const tooMany = choice.select && Number.isFinite(fewestDice) && selectionFault(choice, fewestDice);
      if (tooMany) report("limit", tooMany, "choices", place, "select");
    });
  });
  const count = phases.reduce(
    (sum, phase) => sum + (phase.rules?.length ?? 0) + (phase.choices?.length ?? 0),
    rules.length,
  );
  if (count > MAX_RULES)
    reportAt(problems)("limit", `There are ${count} rules and choices; the limit is ${MAX_RULES}.`, "phases");
}

/** Phases, played modes, counters and stakes each make sense by themselves. */
export function checkRounds(config: GameConfig, problems: Problem[]): void {
  checkPhases(config, problems);
  config.targets.forEach(({ modes }, index) => {
    modes.forEach(({ modeKey, kind, when, phaseId, payout, maxPayout }, place) => {
      const report = reportAt(problems, "targets", index, "modes", place);
      if (kind === "bonus" && when === undefined)
        report("missing-when", `The bonus mode ${showValue(modeKey)} needs a "when".`, "when");
      const message = `The mode ${showValue(modeKey)} is played, so its phases pay. Give it a phaseId or a payout, and not both.`;
      if (phaseId !== undefined && Object.keys(payout).length > 0) report("bad-value", message, "payout");
      else if (phaseId !== undefined && maxPayout) report("bad-value", message, "maxPayout");
    });
  });
  config.counters.forEach(({ min, max, start, scope, perStake }, index) => {
    const report = reportAt(problems, "counters", index);
    if (max < min) report("bad-value", `Expected at least ${min}, which is its min, found ${max}.`, "max");
    else if (start < min || start > max)
      report("bad-value", `It starts at ${start}, outside ${min} to ${max}.`, "start");
    else if (!Number.isSafeInteger(max - min + 1))
      report("limit", "From min to max there may be 2^53 − 1 values at most.", "max");
    if (perStake && scope === "round")
      report("bad-value", "A round has one stake, so its counters need no perStake.", "perStake");
  });
  const stakes = new Set<number>();
  config.multipliers?.forEach((stake, index) => {
    if (stakes.has(stake))
      reportAt(problems, "multipliers")("repeated-id", `The multiplier ${stake} is listed twice.`, index);
    stakes.add(stake);
  });
}
