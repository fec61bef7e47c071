import type { Face, FaceFinder } from "../model/dice";

// A key's last letter and length nearly always tell a few faces apart, several times faster than a Map.

export const MOST_FACES_TO_FIND = 32;

function entryOf(keys: readonly string[], key: string): number {
  let entry = (key.charCodeAt(key.length - 1) + key.length * 11) & 127;
  while (keys[entry] !== key && keys[entry] !== "") entry = (entry + 7) & 127;
  return entry;
}

export function makeFinder(faces: readonly Face[], placesByRank: readonly number[], count: number): FaceFinder {
  const keys = Array.from({ length: 128 }, () => "");
  const places = keys.map(() => 0);
  for (const { key, rank } of faces) {
    const entry = entryOf(keys, key);
    keys[entry] = key;
    places[entry] = placesByRank[rank] ?? 0;
  }
  return { keys, places, count };
}

/** The key of the combo that these faces make; −1 if anything but a face's key for each die is given. */
export function findKey({ keys, places, count }: FaceFinder, given: readonly unknown[]): number {
  if (!Array.isArray(given) || given.length !== count) return -1;
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const key = given[index];
    if (typeof key !== "string") return -1;
    const place = places[entryOf(keys, key)];
    if (!place) return -1;
    sum += place;
  }
  return sum;
}
