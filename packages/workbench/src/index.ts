export { type Change, type Figure, oddsBeside } from "./diff/changes";
export { type DiffOptions, diffGames, diffOdds, type GameDiff } from "./diff/diff-games";
export type { Breach, DiffLimits } from "./diff/limits";
export { makeDiffMarkdown } from "./diff/markdown";
export { describeChange, formatPoints } from "./diff/wording";
export type { Band } from "./figures/bands";
export {
  type EventRow,
  type Method,
  type ParSheet,
  type ParSheetOptions,
  parSheetOf,
  type ResourceRow,
  type Source,
} from "./figures/par-sheet";
export { describeConditions } from "./text/conditions";
export type { Point } from "./tune/search";
export { type TuneOptions, type Tuning, tune } from "./tune/tune";
