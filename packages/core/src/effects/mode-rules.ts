import { defineModeRule } from "../model/extensions";

export const tutorialModeRule = defineModeRule({
  type: "tutorial",
  reads: ["request"],
  compile: () => (roll) => roll.isTutorial,
});

/** Its `when`, which it must have, is all that decides. */
export const bonusModeRule = defineModeRule({ type: "bonus", reads: [], compile: () => () => true });

export const defaultModeRule = defineModeRule({ type: "default", reads: [], compile: () => () => true });
