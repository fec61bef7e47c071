import type { DiceSet, Face } from "@dice/core/engine";

/** Hears of one combination. `shown` is one way to roll it, and is used again; `weight` is out of `totalWeight`. */
export type Visit = (shown: Face[], weight: bigint) => void;

interface Side {
  readonly face: Face;
  readonly weight: bigint;
}

/** Dice that are alike, by their places in the set. */
interface Kind {
  readonly sides: readonly Side[];
  readonly places: number[];
}

function sidesOf({ dice }: DiceSet): Side[][] {
  return dice.map(({ faces, table }) =>
    faces
      .map((face, index) => ({ face, weight: BigInt(table?.weights[index] ?? 0) }))
      .filter(({ weight }) => weight > 0),
  );
}

function choose(n: number, k: number): number {
  let ways = 1;
  for (let taken = 1; taken <= k; taken++) ways = (ways * (n - k + taken)) / taken;
  return Math.round(ways);
}

function multisets(dice: number, faces: number): number {
  return choose(dice + faces - 1, dice);
}

/** The kind with the most combinations comes first. */
function kindsOf(set: DiceSet): Kind[] {
  const kinds = new Map<string, Kind>();
  sidesOf(set).forEach((sides, place) => {
    const key = sides.map(({ face, weight }) => `${face.rank}:${weight}`).join();
    const kind = kinds.get(key) ?? { sides, places: [] };
    kinds.set(key, kind);
    kind.places.push(place);
  });
  return Array.from(kinds.values()).sort((a, b) => sizeOf(b) - sizeOf(a));
}

function sizeOf({ sides, places }: Kind): number {
  return multisets(places.length, sides.length);
}

/** How many combinations of face counts the set has: exactly for like dice, and at most for unlike ones. */
export function countCombinations(set: DiceSet): number {
  const apart = kindsOf(set).reduce((product, kind) => product * sizeOf(kind), 1);
  return Math.min(apart, multisets(set.dice.length, set.faces.length));
}

/** At most how often `eachCombination` adds a die to a combination; never, for like dice. */
export function countMerges(set: DiceSet): number {
  const [first, ...others] = kindsOf(set);
  let [merges, dice, apart] = [0, first?.places.length ?? 0, first ? sizeOf(first) : 0];
  for (const kind of others) {
    const sides = kind.sides.length;
    for (let added = 0; added < kind.places.length; added++)
      merges += sides * Math.min(apart * multisets(added, sides), multisets(dice++, set.faces.length));
    apart *= sizeOf(kind);
  }
  return merges;
}

export function totalWeight({ dice }: DiceSet): bigint {
  return dice.reduce((product, { table }) => product * BigInt(table?.total ?? 1), 1n);
}

/** Each multiset of like dice, with its multinomial weight. */
function eachMultiset({ sides, places }: Kind, shown: Face[], visit: Visit): void {
  const whole = Array.from({ length: places.length + 1 }, (_, n) => BigInt(n));
  // Giving die number `filled` the same face as the `run − 1` before it multiplies the ways by (filled + 1) / run.
  function fill(filled: number, from: number, run: number, weight: bigint): void {
    const place = places[filled];
    if (place === undefined) {
      visit(shown, weight);
      return;
    }
    const ways = weight * (whole[filled + 1] ?? 1n);
    for (let index = from, side = sides[index]; side; side = sides[++index]) {
      const longer = index === from ? run + 1 : 1;
      shown[place] = side.face;
      fill(filled + 1, index, longer, (ways * side.weight) / (whole[longer] ?? 1n));
    }
  }
  fill(0, 0, 0, 1n);
}

/** Visits each combination of face counts once. */
export function eachCombination(set: DiceSet, visit: Visit): void {
  const [first, ...others] = kindsOf(set);
  if (!first) return;
  if (others.length === 0) {
    eachMultiset(first, [], visit);
    return;
  }

  // Unlike dice reach one combination in many ways, so the other dice are added one at a time, merging as they go.
  let layer = new Map<number | string, { shown: Face[]; weight: bigint }>();
  function merge(shown: Face[], weight: bigint): void {
    const key = String.fromCharCode(
      ...shown
        .filter(Boolean)
        .map(({ rank }) => rank)
        .sort((a, b) => a - b),
    );
    const same = layer.get(key);
    if (same) same.weight += weight;
    else layer.set(key, { shown: shown.slice(), weight });
  }
  eachMultiset(first, [], merge);
  for (const { sides, places } of others) {
    for (const place of places) {
      const before = layer;
      layer = new Map();
      for (const { shown, weight } of before.values()) {
        for (const side of sides) {
          shown[place] = side.face;
          merge(shown, weight * side.weight);
        }
      }
    }
  }
  for (const { shown, weight } of layer.values()) visit(shown, weight);
}

function countsByRank(shown: readonly Face[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { rank } of shown) counts.set(rank, (counts.get(rank) ?? 0) + 1);
  return counts;
}

/** In how many orders these faces can fall, at most. */
export function countOrders(shown: readonly Face[]): number {
  let [orders, placed] = [1, 0];
  for (const count of countsByRank(shown).values()) {
    placed += count;
    orders *= choose(placed, count);
  }
  return orders;
}

/** Gives a function that visits each order in which the set can show a combination. */
export function orderWalker(set: DiceSet): (combination: readonly Face[], visit: Visit) => void {
  const dice = sidesOf(set);
  return (combination, visit) => {
    const left = countsByRank(combination);
    const shown: Face[] = [];
    function fill(place: number, weight: bigint): void {
      const sides = dice[place];
      if (!sides) visit(shown, weight);
      for (const side of sides ?? []) {
        const count = left.get(side.face.rank);
        if (!count) continue;
        left.set(side.face.rank, count - 1);
        shown[place] = side.face;
        fill(place + 1, weight * side.weight);
        left.set(side.face.rank, count);
      }
    }
    fill(0, 1n);
  };
}
