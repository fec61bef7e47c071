import { showCount, tooLarge } from "../basics/analysis-error";
import { MAX_COMBINATIONS, MAX_MERGES } from "../basics/limits";
import { choose, type Kind, kindsOf, multisets, type Pool, sizeOf, type Visit } from "./pool";

function countFaces(kinds: readonly Kind[]): number {
  return new Set(kinds.flatMap(({ sides }) => sides.map(({ rank }) => rank))).size;
}

/** How many combinations of face counts a pool has: exactly for like dice, and at most for unlike ones. */
export function countCombinations(pool: Pool): number {
  const kinds = kindsOf(pool);
  const apart = kinds.reduce((product, kind) => product * sizeOf(kind), 1);
  return Math.min(apart, multisets(pool.length, countFaces(kinds)));
}

/** At most how often `eachCombination` adds a die to a combination; never, for like dice. */
function countMerges(kinds: readonly Kind[]): number {
  const [first, ...others] = kinds;
  const faces = countFaces(kinds);
  let [merges, dice, apart] = [0, first?.places.length ?? 0, first ? sizeOf(first) : 0];
  for (const kind of others) {
    const sides = kind.sides.length;
    for (let added = 0; added < kind.places.length; added++)
      merges += sides * Math.min(apart * multisets(added, sides), multisets(dice++, faces));
    apart *= sizeOf(kind);
  }
  return merges;
}

/** Each multiset of like dice, with its multinomial weight. */
function eachMultiset({ sides, places }: Kind, ranks: number[], visit: Visit): void {
  const whole = Array.from({ length: places.length + 1 }, (_, n) => BigInt(n));
  // Giving die number `filled` the same face as the `run − 1` before it multiplies the ways by (filled + 1) / run.
  function fill(filled: number, from: number, run: number, weight: bigint): void {
    const place = places[filled];
    if (place === undefined) {
      visit(ranks, weight);
      return;
    }
    const ways = weight * (whole[filled + 1] ?? 1n);
    for (let index = from, side = sides[index]; side; side = sides[++index]) {
      const longer = index === from ? run + 1 : 1;
      ranks[place] = side.rank;
      fill(filled + 1, index, longer, (ways * side.weight) / (whole[longer] ?? 1n));
    }
  }
  fill(0, 0, 0, 1n);
}

/** The same text for all lists of these ranks, in whatever order. A rank of −1 is a die that has not fallen. */
export function multisetKey(ranks: readonly number[]): string {
  return String.fromCharCode(...ranks.map((rank) => rank + 1).sort((a, b) => a - b));
}

/** Visits each combination of face counts once. Refuses at once, naming `path`, if they are too many. */
export function eachCombination(pool: Pool, path: string, visit: Visit): void {
  const kinds = kindsOf(pool);
  const [first = { sides: [], places: [] }, ...others] = kinds;
  const [size, merges] = [countCombinations(pool), countMerges(kinds)];
  if (size > MAX_COMBINATIONS)
    tooLarge(
      `the faces themselves are read, and the dice have ${showCount(size)} combinations`,
      MAX_COMBINATIONS,
      path,
    );
  if (merges > MAX_MERGES) tooLarge(`the unlike dice take ${showCount(merges)} steps to combine`, MAX_MERGES, path);
  const unthrown = pool.map(() => -1);
  if (others.length === 0) {
    eachMultiset(first, unthrown, visit);
    return;
  }

  // Unlike dice reach one combination in many ways, so the other dice are added one at a time, merging as they go.
  let layer = new Map<string, { ranks: number[]; weight: bigint }>();
  function merge(ranks: number[], weight: bigint): void {
    const key = multisetKey(ranks);
    const same = layer.get(key);
    if (same) same.weight += weight;
    else layer.set(key, { ranks: ranks.slice(), weight });
  }
  eachMultiset(first, unthrown, merge);
  for (const { sides, places } of others) {
    for (const place of places) {
      const before = layer;
      layer = new Map();
      for (const { ranks, weight } of before.values()) {
        for (const side of sides) {
          ranks[place] = side.rank;
          merge(ranks, weight * side.weight);
        }
      }
    }
  }
  for (const { ranks, weight } of layer.values()) visit(ranks, weight);
}

export function countsByRank(ranks: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const rank of ranks) counts.set(rank, (counts.get(rank) ?? 0) + 1);
  return counts;
}

/** In how many orders these faces can fall, at most. */
export function countOrders(ranks: readonly number[]): number {
  let [orders, placed] = [1, 0];
  for (const count of countsByRank(ranks).values()) {
    placed += count;
    orders *= choose(placed, count);
  }
  return orders;
}

/** Visits each order in which a pool can show a combination. */
export function eachOrder(pool: Pool, combination: readonly number[], visit: Visit): void {
  const left = countsByRank(combination);
  const ranks: number[] = [];
  function fill(place: number, weight: bigint): void {
    const sides = pool[place];
    if (!sides) visit(ranks, weight);
    for (const side of sides ?? []) {
      const count = left.get(side.rank);
      if (!count) continue;
      left.set(side.rank, count - 1);
      ranks[place] = side.rank;
      fill(place + 1, weight * side.weight);
      left.set(side.rank, count);
    }
  }
  fill(0, 1n);
}
