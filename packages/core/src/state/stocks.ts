import type { Dice, FaceSet } from "../model/dice";

export function fillStock({ faces, stockAt }: FaceSet, slots: Float64Array): void {
  if (stockAt >= 0) for (const { rank, stock } of faces) slots[stockAt + rank] = stock;
}

export function emptyAlbum({ faces, albumAt }: FaceSet, slots: Float64Array): void {
  if (albumAt >= 0) slots.fill(0, albumAt, albumAt + faces.length);
}

export function collect({ set: { albumAt }, ranks }: Dice, slots: Float64Array): void {
  if (albumAt >= 0) for (const rank of ranks) slots[albumAt + rank] = 1;
}

/** How many different faces of these dice are not collected; 0 for a set that collects none. */
export function countNew({ set: { albumAt }, ranks }: Dice, slots: Float64Array): number {
  return albumAt < 0 ? 0 : new Set(ranks.filter((rank) => slots[albumAt + rank] === 0)).size;
}
