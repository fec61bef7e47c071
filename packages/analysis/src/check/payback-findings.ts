import type { Game, RollRequest } from "@dice/core/runtime";
import { AnalysisError, ifItFits, showCount } from "../basics/analysis-error";
import { MAX_PLAYS } from "../basics/limits";
import type { Example } from "../graph/example";
import { simulate } from "../simulate/simulate";
import type { Means } from "../solve/figures";
import { oddsFrom } from "../solve/odds";
import type { PlayOptions } from "../solve/play";
import { playedOf } from "../solve/played";
import type { Issue } from "./issue";
import type { Probes } from "./requests";
import type { Search } from "./search";

/** At most this many levels are worked out for each dice set: the lowest and the highest ones. */
const MAX_LEVELS = 12;

/** Rolls to estimate with, where the odds are too large to work out. */
const ROLLS = 200_000;

/** There are fewer where each must be tested against very many rules. */
const RULE_TESTS = 50_000_000;

/** Solving for one move takes about as long as this many plays. */
const PLAYS_PER_MOVE = 5;

/** The least share of the limits of exact odds that a return gets. */
const LEAST_EFFORT = 1e-3;

/** Without a pace, every cooldown in seconds is taken to end between two rolls. */
const SLOWEST_PACE = 1e12;

/** What a long run with state is right to. */
const PRECISION = 1e-9;

interface Payback {
  readonly rtp: number;
  readonly pays: boolean;
  readonly isEstimate: boolean;
  /** About how many plays it took. */
  readonly effort: number;
  /** The rule that adds most, if that is known. */
  readonly topRule?: string;
}

/** Undefined if it would take more than `budget` plays. */
function exactPayback(game: Game, options: PlayOptions, budget: number): Payback | undefined {
  return ifItFits(() => {
    const played = playedOf(game, options, { effort: Math.min(1, Math.max(budget / MAX_PLAYS, LEAST_EFFORT)) });
    const { rtp, cost, contributions } = oddsFrom(played, { ...options, bestStakes: false });
    const [paid = 0n, charged = 1n] = rtp?.exact?.split("/").map(BigInt) ?? [];
    const shareOf = (means: Means): number => Number(means[cost?.resource ?? ""]) || 0;
    const [top] = Object.entries(contributions.rules).sort(([, a], [, b]) => shareOf(b) - shareOf(a));
    const pays = rtp?.exact ? paid >= charged : (rtp?.value ?? 0) >= 1 - PRECISION;
    return {
      rtp: rtp?.value ?? 0,
      pays,
      isEstimate: false,
      effort: PLAYS_PER_MOVE * played.graph.to.length,
      topRule: top?.[0],
    };
  });
}

function rollsToEstimate({ program }: Game): number {
  return Math.min(ROLLS, Math.ceil(RULE_TESTS / program.rules.length));
}

function estimatedPayback(game: Game, options: PlayOptions): Payback {
  const rolls = rollsToEstimate(game);
  const rtp = simulate(game, { ...options, rolls, seed: "payback" }).rtp?.value ?? 0;
  const effort = rolls * (1 + ((game.program.rules.length + 4 * game.program.firstSet.dice.length) >> 4));
  return { rtp, pays: rtp >= 1, isEstimate: true, effort };
}

/** The lowest, the highest, the next lowest, and so on. */
function outsideIn(levels: Probes["keyLevels"]): Probes["keyLevels"] {
  const sorted = levels.slice().sort((a = 0, b = 0) => a - b);
  return sorted.map((_, turn) => sorted.at(turn % 2 === 0 ? turn / 2 : -(turn + 1) / 2));
}

/** A round with this request, in which the rule that pays most wins if it can. */
function exampleOfPay(search: Search, set: number, request: RollRequest, topRule: string = ""): Example {
  const { names, firstRule } = search.trial;
  const index = names.rules.indexOf(topRule);
  const known = index < 0 ? undefined : search.sightings.get(firstRule + index);
  const isAlike =
    (known?.request.diceSetId ?? search.setIds[0]) === search.setIds[set] &&
    known?.request.playerLevel === request.playerLevel;
  if (known && isAlike) return search.exampleOf(known);
  const thrown = search.firstThrow(set);
  const hand =
    thrown &&
    search.handsOf(thrown).find(({ shortlist }) => shortlist?.contenders.some(({ rule }) => rule.index === index));
  return search.exampleWith(request, hand?.ranks);
}

/** Under best play: exact within `budget`, and otherwise estimated. Gives the refusal if best play has no answer. */
function paybackOf(game: Game, options: PlayOptions, budget: number): Payback | AnalysisError {
  try {
    const exact = budget > 0 ? exactPayback(game, options, budget) : undefined;
    if (exact) return exact;
    return game.program.hasChoices ? new AnalysisError("too-large", "") : estimatedPayback(game, options);
  } catch (error) {
    if (error instanceof AnalysisError && error.code !== "bad-option") return error;
    throw error;
  }
}

function refusalOf({ code, path, message }: AnalysisError, diceSetId: string): Issue {
  if (code === "unbounded") return { severity: "error", code, path, message };
  const cause = code === "endless" ? message : "Its best play is too large to solve.";
  return {
    severity: "info",
    code: "incomplete",
    path: "cost",
    message: `Not everything was searched: the return of ${JSON.stringify(diceSetId)} is not known. ${cause}`,
  };
}

/** A game that pays back its own cost at 100% or more, outside the tutorial, with any dice set at any level that matters. */
export function paybackFindings(
  game: Game,
  search: Search,
  { probes, keyLevels }: Probes,
  { secondsPerRoll = SLOWEST_PACE, onProgress }: PlayOptions,
): Issue[] {
  const resource = game.config.cost?.resource;
  if (resource === undefined) return [];
  const levels = outsideIn(keyLevels).slice(0, MAX_LEVELS);
  const budget = search.budget / search.setIds.length;
  const issues: Issue[] = [];
  const note = (message: string): number =>
    issues.push({
      severity: "info",
      code: "incomplete",
      path: "cost",
      message: `Not everything was searched: ${message}`,
    });

  for (const [set, diceSetId] of search.setIds.entries()) {
    const paybacks: (Payback & { request: RollRequest })[] = [];
    let [isEstimate, spent] = [false, 0];
    for (const playerLevel of levels) {
      if (paybacks.length >= 2 && spent > budget) break;
      const request: RollRequest = {
        ...probes[0]?.request,
        ...(playerLevel !== undefined && { playerLevel }),
        ...(search.setIds.length > 1 && { diceSetId }),
      };
      const options = { request, secondsPerRoll, onProgress };
      const payback = paybackOf(game, options, isEstimate ? 0 : budget);
      if (payback instanceof AnalysisError) {
        issues.push(refusalOf(payback, diceSetId));
        break;
      }
      isEstimate = payback.isEstimate;
      spent += payback.effort;
      paybacks.push({ ...payback, request });
    }
    const subject = `the return of ${JSON.stringify(diceSetId)}`;
    const worked = levels.slice(0, paybacks.length).sort((a = 0, b = 0) => a - b);
    if (worked.length > 0 && worked.length < keyLevels.length)
      note(`${subject} was worked out only at the levels ${worked.join(", ")}.`);
    if (isEstimate) note(`${subject} was estimated from ${showCount(rollsToEstimate(game))} rolls.`);
    const worst = paybacks.filter(({ pays }) => pays).sort((a, b) => b.rtp - a.rtp)[0];
    if (!worst) continue;
    const { rtp, request, topRule } = worst;
    const where =
      (request.playerLevel === undefined ? "" : ` at level ${request.playerLevel}`) +
      (request.diceSetId ? ` with ${JSON.stringify(diceSetId)}` : "");
    const message = `The game pays back ${worst.isEstimate ? "about " : ""}${(100 * rtp).toFixed(2)}% of its cost in ${resource}${where}, so a player who keeps rolling never runs out.`;
    const example = exampleOfPay(search, set, request, topRule);
    issues.push({ severity: "warning", code: "pays-back-cost", path: "cost", message, example });
  }
  return issues;
}
