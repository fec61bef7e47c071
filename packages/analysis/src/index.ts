export {
  AnalysisError,
  type AnalysisErrorCode,
  ifItFits,
  isRefusal,
  type Refusal,
  type Remedy,
} from "./basics/analysis-error";
export { failureShare, formatNumber, formatPercent, listOf } from "./basics/format";
export type { Progress } from "./basics/progress";
export { type CheckOptions, type CheckReport, checkGame } from "./check/check-game";
export { type Issue, moneyWarningsOf } from "./check/issue";
export type { Guarantee, Wait } from "./markov/hitting-time";
export type { Habit, Pattern } from "./mdp/free-player";
export type { Levers } from "./mdp/mixing";
export {
  describePlay,
  NAMED_PLAYS,
  PLAYS,
  type Play,
  type PlayName,
  type PlayOptions,
  type Policy,
  type PolicyView,
  playNameOf,
  requireOnePlayer,
} from "./mdp/play";
export type { SolutionStore } from "./mdp/saved-solution";
export type { BestStakes } from "./mdp/stakes";
export type {
  OtherMove,
  StrategyMove,
  StrategyOptions,
  StrategyRow,
  StrategyTable,
} from "./mdp/strategy-table";
export type { Example } from "./model/example";
export { isSoldOut } from "./model/labels";
export { playAlike } from "./queries/cases/alike";
export { type Case, type CaseOptions, type Cases, casesOf } from "./queries/cases/cases";
export { isMatchLargerThan } from "./queries/cases/large-match";
export type { Chance, Frequency, Means, NewPlayers, Odds, ResourceOdds, SeatOdds } from "./queries/odds/figures";
export type { OddsOptions } from "./queries/odds/odds";
export type { Stretch } from "./queries/odds/stretch";
export type { Checkpoint, Spread } from "./queries/session/ledger";
export type { SessionOdds, SessionOptions } from "./queries/session/session";
export {
  estimateOdds,
  type Method,
  type OddsOrEstimate,
  oddsOrEstimate,
  type Sampling,
  USUAL_ROLLS,
  usualRollsOf,
} from "./queries/study/estimate";
export type { FaceChances } from "./queries/study/faces";
export type { BestReturn, FreePlay } from "./queries/study/free-play";
export type { Exit, PhaseOdds } from "./queries/study/phases";
export {
  type BestMean,
  bestChoice,
  bestMean,
  exactOdds,
  guaranteesFor,
  type HintOptions,
  seatOdds,
  sessionOdds,
  strategyOf,
  waitsFor,
} from "./queries/study/questions";
export type { Ramp, Subject } from "./queries/study/ramps";
export { Study } from "./queries/study/study";
export { type BotOptions, botChoice } from "./sample/bots/bot-choice";
export type { Estimate, ResourceEstimate, Simulation, WaitEstimate } from "./sample/estimates";
export type { Interval } from "./sample/intervals";
export { playerSeed, type Shard, type SimulateOptions } from "./sample/job";
export { mergeShards } from "./sample/merge-shards";
export type { SeatEstimate } from "./sample/seat-totals";
export { simulate, simulateInSlices } from "./sample/simulate";
