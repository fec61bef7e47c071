import type { Dice } from "./dice";
import type { Effects } from "./effects";
import type { Choice, Matched, Phase } from "./rules";

/** One step: what it was given, and what came of it. */
export interface Step extends Effects {
  readonly phase: Phase;
  readonly choice: Choice | undefined;
  /** The dice in view; undefined until they have fallen. */
  dice: Dice | undefined;
  threw: boolean;
  matched: Matched;
  /** It pays more than 0 at once. */
  pays: boolean;
  cost: number;
}
