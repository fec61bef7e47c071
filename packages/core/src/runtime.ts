export { ConfigError, type Problem } from "@dice/formula/host";
export type { GameKit, MatcherSpec } from "./config/kit";
export type { CandidateConfig, CounterConfig, DiceSetConfig, GameConfig, RuleConfig } from "./config/schema";
export type { DiceFace } from "./dice/face";
export type { GivenFaces } from "./dice/show-dice";
export type { ActionContext, RollContext } from "./extensions/context";
export {
  type ActionType,
  defineAction,
  defineFilter,
  defineMatcher,
  defineModeRule,
  type Extensions,
  type FilterType,
  type Matcher,
  type MatcherType,
  type ModeRuleType,
  type Reading,
  type Site,
} from "./extensions/definitions";
export type { ComboFacts } from "./facts/facts";
export { type BuiltGame, compileGame, type Game } from "./game";
export { FORMAT_VERSION, MAX_DICE, MAX_FACES, MAX_RESULT_SLOTS, MAX_RULES } from "./limits";
export type { LuckyCandidate } from "./lucky/candidates";
export { type Completion, completeMode } from "./modes/complete-mode";
export { launchMode, type ModeEntry } from "./modes/launch";
export type { RollRequest } from "./request/request";
export {
  type FallbackType,
  type Outcome,
  type Popup,
  type PublicView,
  publicView,
  type ResultSlots,
  type RollResult,
} from "./result";
export type { Cost } from "./rewards/cost";
export type { Rewards } from "./rewards/purse";
export { resolveFaces, roll } from "./roll";
export { type Failure, RollError } from "./roll-error";
export { type MatchOptions, matchRules } from "./rules/match-rules";
export type { RuleMatch } from "./rules/rules";
export {
  buildFacts,
  costOf,
  type DiceRoll,
  type DiceSetInfo,
  dispatchActions,
  getDiceSet,
  resolveMode,
  rollDice,
  runLuckyDice,
  type StageInput,
  type StageResult,
} from "./stages";
export { type GameState, initialState, type PendingMode, stateProblems } from "./state/state";
export type { ExecutedAction, FilterStep, WeightStep } from "./trace/journal";
export { replay } from "./trace/replay";
export { type RollTrace, type Settlement, traceOf } from "./trace/trace";
