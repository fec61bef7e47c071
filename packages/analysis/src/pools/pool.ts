/** A face that can come up, by its rank. */
export interface Side {
  readonly rank: number;
  readonly weight: bigint;
}

/** The dice that a throw draws, each as its sides. Dice that are alike share one list. */
export type Pool = readonly (readonly Side[])[];

/** Hears of throws that are alike. `ranks` is one of them, and may be used again; `weight` is out of `totalWeight`. */
export type Visit = (ranks: number[], weight: bigint) => void;

/** Dice that are alike, by their places in the pool. */
export interface Kind {
  readonly sides: readonly Side[];
  readonly places: number[];
}

export function choose(n: number, k: number): number {
  let ways = 1;
  for (let taken = 1; taken <= k; taken++) ways = (ways * (n - k + taken)) / taken;
  return Math.round(ways);
}

export function multisets(dice: number, faces: number): number {
  return choose(dice + faces - 1, Math.min(dice, Math.max(0, faces - 1)));
}

export function sizeOf({ sides, places }: Kind): number {
  return multisets(places.length, sides.length);
}

/** The kind with the most combinations comes first. */
export function kindsOf(pool: Pool): Kind[] {
  const kinds = new Map<string, Kind>();
  const keys = new Map(
    Array.from(new Set(pool), (sides) => [sides, sides.map(({ rank, weight }) => `${rank}:${weight}`).join()]),
  );
  pool.forEach((sides, place) => {
    const key = keys.get(sides) ?? "";
    const kind = kinds.get(key) ?? { sides, places: [] };
    kinds.set(key, kind);
    kind.places.push(place);
  });
  return Array.from(kinds.values()).sort((a, b) => sizeOf(b) - sizeOf(a));
}

export function totalWeight(pool: Pool): bigint {
  let [product, last, weight]: [bigint, Pool[number] | undefined, bigint] = [1n, undefined, 0n];
  for (const sides of pool) {
    if (sides !== last) [last, weight] = [sides, sides.reduce((sum, side) => sum + side.weight, 0n)];
    product *= weight;
  }
  return product;
}
