import { showValue, unknownName } from "@dice/formula/host";
import { RandomError, type RandomSource, weightedChoice } from "@dice/random";
import { fail, RollError } from "../roll-error";
import type { DiceSet, Face } from "./dice-set";

/** Faces by their keys, one for each die, in order. A whole number stands for its digits. */
export type GivenFaces = readonly (string | number)[];

/** Draws each die in order into `shown`, and gives the combo's key. */
export function drawDice(set: DiceSet, random: RandomSource, shown: Face[]): number {
  let key = 0;
  let index = 0;
  for (const { faces, table } of set.dice) {
    const face = faces[weightedChoice(table, random)];
    if (face === undefined) throw new RandomError("The random source gave a number outside its range.");
    shown[index++] = face;
    key += face.place;
  }
  return Number.isNaN(key) ? keyOfRanks(set, shown) : key;
}

/** Like `drawDice`, for given faces. Without `shown` it only gives the key, and only where keys are sums. */
export function placeDice(set: DiceSet, given: GivenFaces, shown?: Face[]): number {
  const { dice } = set;
  if (!Array.isArray(given) || given.length !== dice.length) refuseCount(set, given);
  let key = 0;
  for (let index = 0; index < dice.length; index++) {
    const name: unknown = given[index];
    const face =
      dice[index]?.finder.find(typeof name === "string" ? name : keyOfOther(name)) ?? refuseFace(set, index, name);
    if (shown !== undefined) shown[index] = face;
    key += face.place;
  }
  return shown !== undefined && Number.isNaN(key) ? keyOfRanks(set, shown) : key;
}

function keyOfOther(name: unknown): string {
  return typeof name === "number" ? String(name) : "";
}

/** The key of a few dice with many faces: their sorted ranks as digits. NaN if even that is not exact. */
export function keyOfRanks(set: DiceSet, shown: readonly Face[]): number {
  const base = set.faces.length;
  if (shown.length * Math.log2(base) >= 52) return Number.NaN;
  const ranks = shown.map(({ rank }) => rank).sort((a, b) => a - b);
  return ranks.reduce((key, rank) => key * base + rank, 0);
}

function refuseCount({ diceSetId, dice }: DiceSet, given: unknown): never {
  if (!Array.isArray(given)) fail("bad-faces", "faces", `The faces must be a list, not ${showValue(given)}.`);
  const found = given.length === 1 ? "1 face" : `${given.length} faces`;
  const size = dice.length === 1 ? "1 die" : `${dice.length} dice`;
  fail("dice-count", "faces", `The set ${showValue(diceSetId)} has ${size}, but was given ${found}.`);
}

function refuseFace({ dice }: DiceSet, index: number, name: unknown): never {
  if (typeof name !== "string" && typeof name !== "number")
    fail("bad-faces", `faces[${index}]`, `A face is text or a whole number, not ${showValue(name)}.`);
  const known = dice[index]?.faces.map(({ key }) => key) ?? [];
  throw new RollError(unknownName("face", String(name), known, `faces[${index}]`));
}
