import type { MatcherType } from "../../model/extensions";
import type { Form } from "../../model/forms";
import { condition, conditionForm } from "./condition";
import { countPattern, countPatternForm } from "./count-pattern";
import { diceCount, diceCountForm } from "./dice-count";
import { exactCombo, exactComboForm } from "./exact-combo";
import {
  containsFace,
  containsFaceForm,
  faceCount,
  faceCountForm,
  faceCountRange,
  faceCountRangeForm,
} from "./face-counts";
import { allOf, allOfForm, anyOf, anyOfForm, not, notForm } from "./logic";
import {
  allNumbers,
  allNumbersForm,
  numberOfAKind,
  numberOfAKindForm,
  numberPair,
  numberPairForm,
  numberStraight,
  numberStraightForm,
  numberSumRange,
  numberSumRangeForm,
} from "./numbers";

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

export const MATCHER_FORMS: readonly (readonly [MatcherType, Form])[] = [
  [exactCombo, exactComboForm],
  [allNumbers, allNumbersForm],
  [containsFace, containsFaceForm],
  [faceCount, faceCountForm],
  [faceCountRange, faceCountRangeForm],
  [diceCount, diceCountForm],
  [numberPair, numberPairForm],
  [numberOfAKind, numberOfAKindForm],
  [numberSumRange, numberSumRangeForm],
  [numberStraight, numberStraightForm],
  [countPattern, countPatternForm],
  [allOf, allOfForm],
  [anyOf, anyOfForm],
  [not, notForm],
  [condition, conditionForm],
];
