import type { Game } from "@dice/core/runtime";
import { AnalysisError } from "../basics/analysis-error";
import type { PlayOptions } from "../solve/play";
import { coverageOf } from "./coverage";
import { failureFindings } from "./failure-findings";
import type { Issue } from "./issue";
import { paybackFindings } from "./payback-findings";
import { reachFindings } from "./reach-findings";
import { probesOf } from "./requests";
import { ruleFindings, uncoveredFindings } from "./rule-findings";
import { Search } from "./search";

/** `request` adds its values to the ones that are tried; `secondsPerRoll` is only for the return. */
export interface CheckOptions extends Omit<PlayOptions, "play" | "maximize"> {
  /** Where formulas read `player_level`, each level up to this one is tried. Default: 100. */
  readonly maxLevel?: number;
  /** The most steps to play. Default: 5,000,000. */
  readonly budget?: number;
}

export interface CheckReport {
  /** Errors first. */
  readonly issues: readonly Issue[];
  /** Every roll that can happen was played. If not, an `"incomplete"` issue says what was left. */
  readonly complete: boolean;
}

const MAX_LEVEL = 1000;
const SEVERITIES = ["error", "warning", "info"] as const;

/** Plays every round that a game allows, within a budget, and reports what is dead, what can fail and what pays for itself. */
export function checkGame(game: Game, options: CheckOptions = {}): CheckReport {
  const { request = {}, maxLevel = 100, budget = 5_000_000, onProgress } = options;
  if (!Number.isInteger(maxLevel) || maxLevel < 0 || maxLevel > MAX_LEVEL) {
    throw new AnalysisError("bad-option", `The highest level to try must be from 0 to ${MAX_LEVEL}, not ${maxLevel}.`);
  }
  if (!(budget >= 1)) throw new AnalysisError("bad-option", `The budget must be 1 roll or more, not ${budget}.`);
  const probes = probesOf(game, request, maxLevel);
  const search = new Search(game, probes.probes, budget, onProgress);
  const { isProof, gaps } = coverageOf(game, search, probes);
  const found = [
    ...failureFindings(search),
    ...ruleFindings(game, search, isProof),
    ...uncoveredFindings(game, search),
    ...reachFindings(game, search, isProof),
    ...paybackFindings(game, search, probes, options),
    ...gaps,
  ];
  const issues = SEVERITIES.flatMap((severity) => found.filter((issue) => issue.severity === severity));
  return { issues, complete: !issues.some(({ code }) => code === "incomplete") };
}
