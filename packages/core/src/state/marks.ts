import type { FaceSet } from "../model/dice";
import type { Marks } from "../model/position";

// A stock and an album each have a slot for every face, from the slot `at` on. A call reads and writes only those that
// are away from their start. They go by rank, since a list of numbers is far quicker to go through than one of faces.

/** The faces that may be away from their start: the marked ones, or with no marks all. */
export function changedRanks({ faces }: FaceSet, at: number, marks: Marks | undefined): readonly number[] {
  return marks?.get(at) ?? faces.map(({ rank }) => rank);
}
