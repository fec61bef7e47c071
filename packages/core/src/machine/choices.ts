import { noRandom } from "@dice/formula/host";
import { makeDice } from "../dice/dice";
import { MAX_SELECTED_FROM } from "../format/limits";
import { fail } from "../model/failure";
import type { Choice } from "../model/rules";
import { matchRules, readShortlist } from "../rules/match";
import { shortlistOf } from "../rules/shortlists";
import type { Machine } from "./machine";
import { chargeOf, readPosition, view } from "./scene";

// But for `openChoices`, these need `readPosition` to have been called.

/** Puts a choice's dice in view, and says whether its `when` and `matcher` hold. `places` must be in order. */
export function passes(machine: Machine, { config, book }: Choice, places: readonly number[]): boolean {
  const { dice } = machine.position;
  if (!config.select) view(machine, dice);
  else {
    const ranks = places.map((place) => dice.ranks[place] ?? 0);
    view(machine, makeDice(dice.set, ranks), places);
  }
  // An extension that does not say what it reads is let in at load, and kept from drawing here.
  const { random } = machine;
  machine.random = noRandom;
  try {
    return matchRules(machine, shortlistOf(book, machine)).rules.length > 0;
  } finally {
    machine.random = random;
  }
}

/**
 * Offers `visit` each set of places that a choice passes with, until it gives true; a choice with no `select` has only
 * the empty one. With `distinct`, of the sets that put the same faces in view in the same order, it offers one.
 */
export function someSelection(
  machine: Machine,
  choice: Choice,
  distinct: boolean,
  visit: (places: readonly number[]) => boolean,
): boolean {
  if (!choice.config.select) return passes(machine, choice, []) && visit([]);
  const { ranks } = machine.position.dice;
  if (ranks.length > MAX_SELECTED_FROM) {
    const message = `A player may select among ${MAX_SELECTED_FROM} dice at most, and ${ranks.length} are showing.`;
    fail("limit", `${choice.rule.path}.select`, message);
  }
  if (!choice.testsDice && !passes(machine, choice, [])) return false;
  const grow = (places: readonly number[], from: number): boolean =>
    (passes(machine, choice, places) && visit(places)) ||
    ranks.some(
      (rank, place) =>
        place >= from && (!distinct || ranks.indexOf(rank, from) === place) && grow([...places, place], place + 1),
    );
  return grow([], 0);
}

/** What a choice costs. Its formula sees all the dice, whichever are selected. */
export function priceOf(machine: Machine, { cost, book }: Choice): number {
  if (cost === undefined) return 0;
  view(machine, machine.position.dice);
  readShortlist(machine, shortlistOf(book, machine));
  return chargeOf(machine, cost);
}

function isAlwaysOpen({ select, matcher, when }: Choice["config"]): boolean {
  return !select && (matcher ?? when) === undefined;
}

/** The choices that are open at the position. */
export function openChoices(machine: Machine, choices: readonly Choice[]): Choice[] {
  readPosition(machine);
  return choices.filter((choice) => isAlwaysOpen(choice.config) || someSelection(machine, choice, true, () => true));
}
