import { type Env, readTerm, roundDown, showValue } from "@dice/formula/host";
import { type WeightTable, weightedChoice, wholeTable } from "@dice/random";
import { MAX_DICE } from "../format/limits";
import type { Dice, DiceSet, Die } from "../model/dice";
import { fail } from "../model/failure";
import type { Position } from "../model/position";
import { fillStock } from "../state/stocks";
import { makeDice } from "./dice";

/** Answers a throw in place of the random source, with the rank of each die's face. Held dice ignore theirs. */
export type Showing = (set: DiceSet, count: number) => readonly number[];

/** How many dice the set throws in this step. */
export function diceCountOf({ count, dice, path }: DiceSet, env: Env): number {
  if (count === undefined) return dice.length;
  const dealt = roundDown(readTerm(count, env));
  if (dealt >= 0 && dealt <= MAX_DICE) return dealt;
  fail(dealt < 0 ? "bad-amount" : "limit", `${path}.diceCount`, `There must be 0 to ${MAX_DICE} dice, not ${dealt}.`);
}

function weighLeft({ stockAt }: DiceSet, die: Die, env: Env, slots: Float64Array): WeightTable {
  const { weights } = die.weigh(env);
  return wholeTable(die.faces.map(({ rank }, index) => (weights[index] ?? 0) * (slots[stockAt + rank] ?? 0)));
}

/** The chances of a die's faces as it is about to fall. A stock that it finds empty is refilled first, if it may be. */
export function chancesOf(set: DiceSet, die: Die, env: Env, slots: Float64Array): WeightTable {
  if (set.stockAt < 0) return die.table ?? die.weigh(env);
  const table = weighLeft(set, die, env, slots);
  if (table.total > 0) return table;
  if (set.refill === "empty") fillStock(set, slots);
  const refilled = weighLeft(set, die, env, slots);
  return refilled.total > 0
    ? refilled
    : fail("out-of-stock", set.path, `Nothing is left in ${showValue(set.diceSetId)}.`);
}

function take({ stockAt, faces, diceSetId, path }: DiceSet, rank: number, slots: Float64Array): void {
  const left = slots[stockAt + rank] ?? 0;
  if (left < 1) fail("out-of-stock", path, `No ${showValue(faces[rank]?.key)} is left in ${showValue(diceSetId)}.`);
  slots[stockAt + rank] = left - 1;
}

/** Throws a set, die by die. Dice of it that the position holds stay, and the others take from its stock. */
export function rollDice(set: DiceSet, env: Env, { dice, held, slots }: Position, showing?: Showing): Dice {
  const count = diceCountOf(set, env);
  const given = showing?.(set, count);
  const holds = held.length > 0 && dice.set === set;
  const ranks = new Array<number>(count);
  for (let place = 0; place < count; place++) {
    if (holds && held[place]) {
      ranks[place] = dice.ranks[place] ?? 0;
      continue;
    }
    const die = set.count === undefined ? (set.dice[place] ?? set.die) : set.die;
    let rank = given?.[place];
    if (rank === undefined) rank = die.faces[weightedChoice(chancesOf(set, die, env, slots), env.random)]?.rank ?? 0;
    else if (set.stockAt >= 0) chancesOf(set, die, env, slots);
    if (set.stockAt >= 0) take(set, rank, slots);
    ranks[place] = rank;
  }
  return makeDice(set, ranks);
}
