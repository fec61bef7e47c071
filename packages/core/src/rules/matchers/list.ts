import type { MatcherType } from "../../model/extensions";
import { condition } from "./condition";
import { countPattern } from "./count-pattern";
import { diceCount } from "./dice-count";
import { exactCombo } from "./exact-combo";
import { containsFace, faceCount, faceCountRange } from "./face-counts";
import { allOf, anyOf, not } from "./logic";
import { allNumbers, numberOfAKind, numberPair, numberStraight, numberSumRange } from "./numbers";

export const MATCHER_TYPES: readonly MatcherType[] = [
  exactCombo,
  allNumbers,
  containsFace,
  faceCount,
  faceCountRange,
  diceCount,
  numberPair,
  numberOfAKind,
  numberSumRange,
  numberStraight,
  countPattern,
  allOf,
  anyOf,
  not,
  condition,
];
