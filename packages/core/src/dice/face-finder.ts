import type { Face } from "./dice-set";

/** Finds a die's face by its key. A last letter and a length nearly always tell it, several times faster than a Map. */
export class FaceFinder {
  /** An open hash table, in which "" marks a free entry. */
  private readonly keys: string[];
  private readonly ranks: Int16Array;
  /** What each face adds to a combo's key. */
  private readonly places: Float64Array;

  constructor(faces: readonly Face[], placesByRank: readonly number[]) {
    const size = 1 << (34 - Math.clz32(faces.length | 8));
    this.keys = Array.from({ length: size }, () => "");
    this.ranks = new Int16Array(size).fill(-1);
    this.places = new Float64Array(size).fill(Number.NaN);
    for (const { key, rank } of faces) {
      const entry = entryOf(this.keys, key);
      this.keys[entry] = key;
      this.ranks[entry] = rank;
      this.places[entry] = placesByRank[rank] ?? Number.NaN;
    }
  }

  /** −1 if the die has no such face. */
  rankOf(key: string): number {
    return this.ranks[entryOf(this.keys, key)] ?? -1;
  }

  /** The key of the combo that dice like this one show; NaN if it is not a sum, or if anything but a face's key is given. */
  sumOf(given: readonly unknown[]): number {
    const { keys, places } = this;
    let sum = 0;
    for (let index = 0; index < given.length; index++) {
      const key = given[index];
      if (typeof key !== "string") return Number.NaN;
      sum += places[entryOf(keys, key)] ?? Number.NaN;
    }
    return sum;
  }
}

function entryOf(keys: readonly string[], key: string): number {
  const mask = keys.length - 1;
  let entry = (key.charCodeAt(key.length - 1) + key.length * 11) & mask;
  while (keys[entry] !== key && keys[entry] !== "") entry = (entry + 7) & mask;
  return entry;
}
