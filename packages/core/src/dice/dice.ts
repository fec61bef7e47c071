import { buildFacts } from "../facts/facts";
import type { Dice, DiceSet, Face } from "../model/dice";
import type { ComboFacts } from "../model/facts";

/** A typed array sorts numbers several times as quickly as a list does. */
function sortedRanks(ranks: readonly number[]): Iterable<number> {
  for (let place = 1; place < ranks.length; place++)
    if ((ranks[place] ?? 0) < (ranks[place - 1] ?? 0)) return new Int32Array(ranks).sort();
  return ranks;
}

/** Few faces take a digit each, for their count. Few dice with many faces take a digit each, and the key is negative. */
function keyOf({ places, base, faces }: DiceSet, ranks: readonly number[]): number {
  let key = 0;
  if (ranks.length < base) for (let place = 0; place < ranks.length; place++) key += places[ranks[place] ?? 0] ?? 0;
  else if (ranks.length * Math.log2(faces.length + 1) >= 52) return Number.NaN;
  else for (const rank of sortedRanks(ranks)) key = key * (faces.length + 1) - rank - 1;
  return key;
}

/** Dice of this set that show the faces of these ranks. The list must not change afterwards. */
export function makeDice(set: DiceSet, ranks: readonly number[]): Dice {
  return { set, ranks, key: keyOf(set, ranks), facts: undefined };
}

function facesAt({ faces }: DiceSet, ranks: Iterable<number>): Face[] {
  const shown: Face[] = [];
  for (const rank of ranks) if (faces[rank]) shown.push(faces[rank]);
  return shown;
}

export function facesOf({ set, ranks }: Dice): Face[] {
  return facesAt(set, ranks);
}

export function sortedFacesOf({ set, ranks }: Dice): Face[] {
  return facesAt(set, sortedRanks(ranks));
}

export function faceKeysOf({ set: { faces }, ranks }: Dice): string[] {
  const keys = new Array<string>(ranks.length);
  for (let place = 0; place < keys.length; place++) keys[place] = faces[ranks[place] ?? 0]?.key ?? "";
  return keys;
}

export function factsOf(dice: Dice): ComboFacts {
  dice.facts ??= buildFacts(facesOf(dice), sortedFacesOf(dice));
  return dice.facts;
}
