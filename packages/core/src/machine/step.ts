import { showValue } from "@dice/formula/host";
import { rollDice, type Showing } from "../dice/throw";
import { settle } from "../effects/purse";
import { fail } from "../model/failure";
import { END, START } from "../model/position";
import type { Choice, Phase } from "../model/rules";
import type { Step } from "../model/step";
import { matchRules } from "../rules/match";
import { keepRepeat, shortlistOf } from "../rules/shortlists";
import { advanceCounters } from "../state/counters";
import { collect, fillStock } from "../state/stocks";
import { passes, priceOf } from "./choices";
import { dispatchActions } from "./dispatch";
import { type Machine, newStep } from "./machine";
import { chargeOf, readPosition, view } from "./scene";

// Play, replay, odds and simulation all move a position on with these, and differ only in who answers.
// A step that fails throws, and leaves the position half changed.

const NONE_HELD: readonly boolean[] = [];

/** Puts a player's position at the beginning of a round. */
export function beginRound({ program: { layout }, position }: Machine): void {
  position.phase = START;
  position.isFirst = true;
  position.held = NONE_HELD;
  position.boost = 1;
  if (layout.slots.length === 0) return;
  for (const { scope, slot, start } of layout.counters) if (scope === "round") position.slots[slot] = start;
  for (const set of layout.stocks) if (set.refill === "round") fillStock(set, position.slots, position.marks);
}

/** The phase that the position is at: one of rules needs draws, and one of choices an answer. Undefined at the end. */
export function nextPhase({ program, position }: Machine): Phase | undefined {
  return position.phase === END ? undefined : program.phases[position.phase];
}

function beginStep(machine: Machine, phase: Phase, choice: Choice | undefined): Step {
  machine.step = newStep(phase, choice, machine.position.boost);
  readPosition(machine);
  return machine.step;
}

/** Begins a step of rules: throws the phase's dice, if it has any, and puts all that show in view. */
export function showDice(machine: Machine, phase: Phase, showing?: Showing): Step {
  const { position } = machine;
  const step = beginStep(machine, phase, undefined);
  const set = phase.index === START ? machine.firstSet : phase.set;
  if (set !== undefined) {
    machine.at = set.path;
    position.dice = rollDice(set, machine, position, showing);
    position.held = NONE_HELD;
    step.threw = true;
  }
  step.dice = position.dice;
  view(machine, position.dice);
  if (set !== undefined && set.albumAt >= 0) collect(position.dice, position.slots, position.marks);
  return step;
}

/** Ends a step whose actions have run. Rewards settle last, so a multiplier boosts what was granted before it too. */
export function endStep(machine: Machine): Step {
  const { step, multiplier } = machine;
  step.pays = settle(step.rewards, multiplier, step.boost);
  settle(step.payout, multiplier, step.boost);
  return moveOn(machine);
}

/** Charges for a settled step, and moves the position past it. */
function moveOn(machine: Machine): Step {
  const { step, position, program } = machine;
  if (position.isFirst) step.cost = chargeOf(machine, program.cost);
  if (program.layout.counters.length > 0)
    advanceCounters(
      program.layout,
      position.slots,
      step.matched.rules,
      step.result?.config.resultKey,
      position.isFirst,
    );
  const cooldown = step.wasPicked ? step.result?.cooldown : undefined;
  if (cooldown !== undefined) position.slots[cooldown.slot] = cooldown.max;
  if (step.mode !== undefined) position.boost = step.boost;
  else if (step.goesTo === START) position.boost = 1;
  position.phase = step.goesTo;
  position.isFirst = false;
  return step;
}

/** One step of a phase of rules. */
export function playRules(machine: Machine, phase: Phase, showing?: Showing): Step {
  const step = showDice(machine, phase, showing);
  const shortlist = shortlistOf(phase.book, machine);
  const matched = matchRules(machine, shortlist);
  step.matched = matched;
  const { multiplier } = machine;
  const { repeat } = shortlist;
  const mayRepeat = step.boost === 1 && machine.witness === undefined;
  if (mayRepeat && repeat?.matched === matched && repeat.multiplier === multiplier) {
    step.rewards = repeat.rewards;
    step.boost = repeat.boost;
    step.goesTo = repeat.goesTo;
    step.pays = repeat.pays;
    return moveOn(machine);
  }
  dispatchActions(machine, matched.rules);
  const { rewards, boost, goesTo, pays } = endStep(machine);
  if (mayRepeat && matched.isRepeatable)
    keepRepeat(phase.book, shortlist, { matched, multiplier, rewards, boost, goesTo, pays });
  return step;
}

/** One step of a phase of choices. `places` are the selected dice, in order. */
export function playChoice(machine: Machine, phase: Phase, choice: Choice, places: readonly number[]): Step {
  const step = beginStep(machine, phase, choice);
  if (!passes(machine, choice, places)) {
    const { choiceId, select } = choice.config;
    const cause = select ? `cannot be made with the dice at [${places.join(", ")}]` : "is closed";
    fail("bad-choice", select ? "choice.dice" : "choice.choiceId", `The choice ${showValue(choiceId)} ${cause}.`);
  }
  if (choice.cost !== undefined) {
    step.cost = priceOf(machine, choice);
    passes(machine, choice, places);
  }
  step.dice = machine.view;
  dispatchActions(machine, [choice.rule]);
  return endStep(machine);
}
