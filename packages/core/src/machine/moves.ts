import { noRandom } from "@dice/formula/host";
import { makeDice } from "../dice/dice";
import { mostSelectedFrom } from "../format/limits";
import type { Dice } from "../model/dice";
import { fail } from "../model/failure";
import type { Move, Offer, OpenMove, OpenOffer } from "../model/move";
import type { Choice } from "../model/rules";
import { matchRules, readShortlist } from "../rules/match";
import { shortlistOf } from "../rules/shortlists";
import type { Machine } from "./machine";
import { chargeOf, view } from "./scene";

// Lists and tests the moves at a position. `readPosition` must have been called.

export const NO_PLACES: readonly number[] = [];

const offersByChoice = /* @__PURE__ */ new WeakMap<Choice, readonly Offer[]>();

/** A choice with each combination of its parameters' values. The last parameter changes first. */
export function offersOf(choice: Choice): readonly Offer[] {
  let offers = offersByChoice.get(choice);
  if (offers === undefined) {
    offers = choice.parameters
      .reduce<number[][]>((picks, { values }) => picks.flatMap((pick) => values.map((value) => [...pick, value])), [[]])
      .map((pick) => ({ choice, pick }));
    offersByChoice.set(choice, offers);
  }
  return offers;
}

/** Lets formulas read an offer's picks. */
function readPick({ values }: Machine, { choice: { parameters }, pick }: Offer): void {
  for (let index = 0; index < pick.length; index++) values[parameters[index]?.slot ?? -1] = pick[index] ?? 0;
}

/** Puts a move's picks and dice in view, and says whether its `when` and `matcher` hold. `places` must be in order. */
export function passes(machine: Machine, offer: Offer, places: readonly number[]): boolean {
  const { config, book } = offer.choice;
  const { dice } = machine.position;
  readPick(machine, offer);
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
 * Offers `visit` each set of places that an offer passes with, until it gives true; a choice with no `select` has only
 * the empty one. With `distinct`, of the sets that put the same faces in view in the same order, it offers one.
 */
function someSelection(
  machine: Machine,
  offer: Offer,
  distinct: boolean,
  visit: (places: readonly number[]) => boolean,
): boolean {
  const { config, rule, testsDice } = offer.choice;
  if (!config.select) return passes(machine, offer, NO_PLACES) && visit(NO_PLACES);
  const { ranks } = machine.position.dice;
  const most = mostSelectedFrom(offersOf(offer.choice).length);
  if (ranks.length > most) {
    const message = `This choice may select among ${most} dice at most, and ${ranks.length} are showing.`;
    fail("limit", `${rule.path}.select`, message);
  }
  if (!testsDice && !passes(machine, offer, NO_PLACES)) return false;
  const places: number[] = [];
  function grow(from: number): boolean {
    if (passes(machine, offer, places) && visit(places.slice())) return true;
    for (let place = from; place < ranks.length; place++) {
      if (distinct && ranks.indexOf(ranks[place] ?? 0, from) < place) continue;
      places.push(place);
      if (grow(place + 1)) return true;
      places.pop();
    }
    return false;
  }
  return grow(0);
}

/** What an offer costs. Its formula sees all the dice, whichever are selected. */
export function priceOf(machine: Machine, offer: Offer): number {
  const { cost, book } = offer.choice;
  if (cost === undefined) return 0;
  readPick(machine, offer);
  view(machine, machine.position.dice);
  readShortlist(machine, shortlistOf(book, machine));
  return chargeOf(machine, cost);
}

const stop = (): boolean => true;

/** The offers of these choices of which some move can be made. It lists no selections, of which there may be many. */
export function openOffers(machine: Machine, choices: readonly Choice[]): OpenOffer[] {
  const open: OpenOffer[] = [];
  for (const choice of choices) {
    const { select, matcher, when } = choice.config;
    const isAlwaysOpen = !select && (matcher ?? when) === undefined;
    for (const offer of offersOf(choice))
      if (isAlwaysOpen || someSelection(machine, offer, true, stop))
        open.push({ choice, pick: offer.pick, cost: priceOf(machine, offer) });
  }
  return open;
}

/** How many sets of places show the same faces as these do: a binomial coefficient for each face. */
function waysToSelect(ranks: readonly number[], places: readonly number[]): number {
  let ways = 1;
  places.forEach((place, index) => {
    const isLike = (other: number): boolean => ranks[other] === ranks[place];
    const showing = ranks.filter((_, other) => isLike(other)).length;
    const taken = places.slice(0, index).filter(isLike).length;
    ways = (ways * (showing - taken)) / (taken + 1);
  });
  return ways;
}

/** Every move that can be made of these offers, in their order. `distinct` is for sorted dice, and lists like selections once. */
export function movesOf(machine: Machine, offers: readonly Offer[], distinct: boolean): OpenMove[] {
  const { ranks } = machine.position.dice;
  const moves: OpenMove[] = [];
  for (const offer of offers) {
    const { choice, pick } = offer;
    const selections: (readonly number[])[] = [];
    someSelection(machine, offer, distinct, (places) => selections.push(places) < 0);
    const cost = selections.length > 0 ? priceOf(machine, offer) : 0;
    for (const places of selections)
      moves.push({ choice, pick, places, cost, ways: distinct ? waysToSelect(ranks, places) : 1 });
  }
  return moves;
}

/** Whether a listed move is this one, or stands for it by selecting the same faces. */
export function standsFor(listed: OpenMove, { choice, pick, places }: Move, { ranks }: Dice): boolean {
  const keyOf = (place: number): number | undefined => (listed.ways > 1 ? ranks[place] : place);
  return (
    listed.choice === choice &&
    listed.pick.join() === pick.join() &&
    listed.places.map(keyOf).join() === places.map(keyOf).join()
  );
}
