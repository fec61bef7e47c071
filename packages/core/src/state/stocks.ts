import type { Dice, Face, FaceSet } from "../model/dice";
import type { Marks } from "../model/position";

/** The faces whose slots, from `at` on, may be away from their start: the marked ones, or with no marks all. */
export function changedFaces({ faces }: FaceSet, at: number, marks: Marks | undefined): readonly Face[] {
  return marks?.get(at) ?? faces;
}

export function fillStock(set: FaceSet, slots: Float64Array, marks?: Marks): void {
  const { stockAt } = set;
  if (stockAt < 0) return;
  for (const { rank, stock } of changedFaces(set, stockAt, marks)) slots[stockAt + rank] = stock;
  marks?.set(stockAt, []);
}

/** Takes up to `count` of a face from the stock. */
export function takeStock({ stockAt }: FaceSet, face: Face, count: number, slots: Float64Array, marks?: Marks): void {
  const was = slots[stockAt + face.rank] ?? 0;
  const left = Math.max(0, was - count);
  slots[stockAt + face.rank] = left;
  if (was === face.stock && left < was) marks?.get(stockAt)?.push(face);
}

export function emptyAlbum(set: FaceSet, slots: Float64Array, marks?: Marks): void {
  const { albumAt } = set;
  if (albumAt < 0) return;
  for (const { rank } of changedFaces(set, albumAt, marks)) slots[albumAt + rank] = 0;
  marks?.set(albumAt, []);
}

export function addToAlbum({ albumAt }: FaceSet, face: Face | undefined, slots: Float64Array, marks?: Marks): void {
  if (face === undefined || slots[albumAt + face.rank] !== 0) return;
  slots[albumAt + face.rank] = 1;
  marks?.get(albumAt)?.push(face);
}

export function collect({ set, ranks }: Dice, slots: Float64Array, marks?: Marks): void {
  for (const rank of ranks) addToAlbum(set, set.faces[rank], slots, marks);
}

/** How many different faces of these dice are not collected; 0 for a set that collects none. */
export function countNew({ set: { albumAt }, ranks }: Dice, slots: Float64Array): number {
  return albumAt < 0 ? 0 : new Set(ranks.filter((rank) => slots[albumAt + rank] === 0)).size;
}
