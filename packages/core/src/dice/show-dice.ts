import { showValue, unknownName } from "@dice/formula/host";
import { type RandomSource, weightedChoice } from "@dice/random";
import { fail, RollError } from "../roll-error";
import type { DiceSet, Face } from "./dice-set";

/** Faces by their keys, one for each die, in order. A whole number stands for its digits. */
export type GivenFaces = readonly (string | number)[];

/** Draws each die in order, writes its face's rank into `ranks`, and gives the combo's key. */
export function drawDice(set: DiceSet, random: RandomSource, ranks: Uint8Array): number {
  const { dice, places } = set;
  let key = 0;
  for (let index = 0; index < dice.length; index++) {
    const die = dice[index];
    const rank = die === undefined ? 0 : (die.ranks[weightedChoice(die.table, random)] ?? 0);
    ranks[index] = rank;
    key += places[rank] ?? 0;
  }
  return Number.isNaN(key) ? keyOfRanks(set, ranks) : key;
}

/** Like `drawDice`, for given faces. */
export function placeDice(set: DiceSet, given: GivenFaces, ranks: Uint8Array): number {
  const { dice, places } = set;
  if (!Array.isArray(given) || given.length !== dice.length) refuseCount(set, given);
  let key = 0;
  for (let index = 0; index < dice.length; index++) {
    const name: unknown = given[index];
    const rank = dice[index]?.finder.rankOf(typeof name === "string" ? name : keyOfOther(name)) ?? -1;
    if (rank < 0) refuseFace(set, index, name);
    ranks[index] = rank;
    key += places[rank] ?? 0;
  }
  return Number.isNaN(key) ? keyOfRanks(set, ranks) : key;
}

function keyOfOther(name: unknown): string {
  return typeof name === "number" ? String(name) : "";
}

/** Like `drawDice`, for faces of the set itself. */
export function showFaces(set: DiceSet, faces: readonly Face[], ranks: Uint8Array): number {
  let key = 0;
  faces.forEach(({ rank }, index) => {
    ranks[index] = rank;
    key += set.places[rank] ?? 0;
  });
  return Number.isNaN(key) ? keyOfRanks(set, ranks) : key;
}

/** The key of a few dice with many faces: their sorted ranks as digits. NaN if even that is not exact. */
function keyOfRanks({ dice, faces }: DiceSet, ranks: Uint8Array): number {
  if (dice.length * Math.log2(faces.length) >= 52) return Number.NaN;
  return ranks
    .slice(0, dice.length)
    .sort()
    .reduce((key, rank) => key * faces.length + rank, 0);
}

/** The faces of these ranks, one for each die of the set. */
export function facesOf({ dice, faces }: DiceSet, ranks: Uint8Array): Face[] {
  const shown: Face[] = [];
  for (let index = 0; index < dice.length; index++) {
    const face = faces[ranks[index] ?? 0];
    if (face !== undefined) shown.push(face);
  }
  return shown;
}

export function faceKeysOf({ dice, faces }: DiceSet, ranks: Uint8Array): string[] {
  const keys = new Array<string>(dice.length);
  for (let index = 0; index < keys.length; index++) keys[index] = faces[ranks[index] ?? 0]?.key ?? "";
  return keys;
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
