import type { ComboFacts, DiceFace, Fold } from "../model/facts";
import { inFoldOrder } from "./face-order";
import { longestRun, mostOfANumber, numberSum } from "./folds";

/** Each face that shows, with how often, in the order in which folds take them. */
export type Tally = readonly { readonly face: DiceFace; count: number }[];

/** The tally of faces that are in `compareFaces` order. */
export function tallyOf(sorted: readonly DiceFace[]): Tally {
  const tally: Tally[number][] = [];
  let last: Tally[number] | undefined;
  for (const face of sorted) {
    if (last?.face.key === face.key) last.count++;
    else {
      last = { face, count: 1 };
      tally.push(last);
    }
  }
  return inFoldOrder(tally, ({ face }) => face);
}

/** One fact of `diceCount` dice. */
export function foldOver(fold: Fold, tally: Tally, diceCount: number): number {
  const memory = fold.start.slice();
  let left = diceCount;
  for (const { face, count } of tally) {
    fold.add(memory, face, count, left);
    left -= count;
  }
  return memory[0] ?? 0;
}

/** The key of a combo, such as `3_3_clover`. */
export function comboKeyOf(faces: readonly DiceFace[]): string {
  return faces.map(({ key }) => key).join("_");
}

/** The facts of `faces`, given the same faces in `compareFaces` order. */
export function buildFacts(faces: readonly DiceFace[], sorted: readonly DiceFace[]): ComboFacts {
  const tally = tallyOf(sorted);
  const faceCounts: Record<string, number> = Object.create(null);
  for (const { key } of sorted) faceCounts[key] = (faceCounts[key] ?? 0) + 1;
  const cloverCount = faceCounts.clover ?? 0;
  return {
    diceSetType: "Normal",
    diceCount: faces.length,
    faces,
    faceCounts,
    countPattern: tally.map(({ count }) => count).sort((a, b) => b - a),
    numberSum: foldOver(numberSum, tally, faces.length),
    numberValues: sorted.map(({ numberValue }) => numberValue).filter((value) => value !== null),
    mostOfANumber: foldOver(mostOfANumber, tally, faces.length),
    longestRun: foldOver(longestRun, tally, faces.length),
    cloverCount,
    hasClover: cloverCount > 0,
    normalizedKey: comboKeyOf(sorted),
    orderedKey: comboKeyOf(faces),
  };
}
