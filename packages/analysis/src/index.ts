export { AnalysisError, type AnalysisErrorCode } from "./basics/analysis-error";
export { failureShare, formatNumber, formatPercent, listOf } from "./basics/format";
export type { Progress } from "./basics/progress";
export { type Case, type CaseOptions, type Cases, casesOf } from "./cases/cases";
export { type CheckOptions, type CheckReport, checkGame } from "./check/check-game";
export type { Issue } from "./check/issue";
export type { Example } from "./graph/example";
export type { Guarantee, Wait } from "./math/wait";
export type { Checkpoint, Spread } from "./session/ledger";
export { type SessionOdds, type SessionOptions, sessionOdds } from "./session/session";
export type { Estimate, ResourceEstimate, Simulation, WaitEstimate } from "./simulate/estimates";
export type { Interval } from "./simulate/intervals";
export { playerSeed, type Shard, type SimulateOptions } from "./simulate/job";
export { mergeShards } from "./simulate/merge-shards";
export { simulate, simulateInSlices } from "./simulate/simulate";
export { type BestMean, bestMean } from "./solve/best-mean";
export type { BestStakes, Chance, Frequency, Means, Odds, ResourceOdds } from "./solve/figures";
export { exactOdds, type OddsOptions } from "./solve/odds";
export { PLAYS, type Play, type PlayName, type PlayOptions, type Policy, type PolicyView } from "./solve/play";
export { bestChoice, type HintOptions } from "./solve/strategy";
export {
  type OtherMove,
  type StrategyMove,
  type StrategyOptions,
  type StrategyRow,
  type StrategyTable,
  strategyOf,
} from "./solve/strategy-table";
export type { Stretch } from "./solve/stretch";
export { guaranteesFor, waitsFor } from "./solve/waits";
export { counterCut, lastingNames, setCut } from "./stored/cuts";
export type { Exit, PhaseOdds } from "./study/phases";
export type { Ramp, Subject } from "./study/ramps";
export { Study } from "./study/study";
