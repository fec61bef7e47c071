import type { DiceFace } from "../dice/face";

/** All that rules may know about a roll of Normal dice. */
export interface ComboFacts {
  readonly diceSetType: "Normal";
  readonly diceCount: number;
  /** In the order rolled. */
  readonly faces: readonly DiceFace[];
  /** Only the faces that show. It has no prototype, so any key is safe to look up. */
  readonly faceCounts: Readonly<Record<string, number>>;
  /** The faces' counts, largest first: `[3, 2]` is a full house. */
  readonly countPattern: readonly number[];
  readonly numberSum: number;
  /** Smallest first. */
  readonly numberValues: readonly number[];
  /** How often the commonest number shows. */
  readonly mostOfANumber: number;
  /** The most consecutive numbers that show. */
  readonly longestRun: number;
  readonly cloverCount: number;
  readonly hasClover: boolean;
  readonly normalizedKey: string;
  readonly orderedKey: string;
}

const CLOVER = "clover";

/** The facts of `faces`, given the same faces in `compareFaces` order. */
export function factsOf(faces: readonly DiceFace[], sorted: readonly DiceFace[]): ComboFacts {
  const faceCounts: Record<string, number> = Object.create(null);
  const countPattern: number[] = [];
  const numberValues: number[] = [];
  let numberSum = 0;
  let mostOfANumber = 0;
  let longestRun = 0;
  let [sameFace, sameNumber, run] = [0, 0, 0];
  let previous = Number.NaN;
  sorted.forEach(({ key, numberValue }, index) => {
    sameFace++;
    if (sorted[index + 1]?.key !== key) {
      faceCounts[key] = sameFace;
      countPattern.push(sameFace);
      sameFace = 0;
    }
    if (numberValue === null) return;
    sameNumber = numberValue === previous ? sameNumber + 1 : 1;
    if (numberValue !== previous) run = numberValue === previous + 1 ? run + 1 : 1;
    mostOfANumber = Math.max(mostOfANumber, sameNumber);
    longestRun = Math.max(longestRun, run);
    numberValues.push(numberValue);
    numberSum += numberValue;
    previous = numberValue;
  });
  const cloverCount = faceCounts[CLOVER] ?? 0;
  return {
    diceSetType: "Normal",
    diceCount: faces.length,
    faces,
    faceCounts,
    countPattern: countPattern.sort((a, b) => b - a),
    numberSum,
    numberValues,
    mostOfANumber,
    longestRun,
    cloverCount,
    hasClover: cloverCount > 0,
    normalizedKey: sorted.map(({ key }) => key).join("_"),
    orderedKey: faces.map(({ key }) => key).join("_"),
  };
}
