import type { Game, RollRequest } from "@dice/core/runtime";
import { AnalysisError, showCount } from "../analysis-error";
import { firstEvent } from "../model/events";
import type { Example } from "../model/example";
import type { PlayOptions } from "../model/trial";
import { Enumerator } from "../odds/enumerator";
import type { Means } from "../odds/figures";
import { oddsFrom } from "../odds/odds";
import { simulate } from "../simulate/simulate";
import type { Issue } from "./issue";
import type { Probes } from "./requests";
import type { Search } from "./search";

/** At most this many levels are worked out for each dice set: the lowest and the highest ones. */
const MAX_LEVELS = 12;

/** Rolls to estimate with, where the odds are too large to work out. */
const ROLLS = 200_000;

/** There are fewer where each must be tested against very many rules. */
const RULE_TESTS = 50_000_000;

/** Solving for one state takes about as long as this many plays. */
const PLAYS_PER_STATE = 30;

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
function exactPayback(game: Game, options: PlayOptions, states: number, budget: number): Payback | undefined {
  try {
    const enumerator = new Enumerator(game, options);
    const effort = enumerator.combinations + states * (enumerator.pathsPerState + PLAYS_PER_STATE);
    if (effort > budget) return undefined;
    const { rtp, cost, contributions } = oddsFrom(enumerator);
    const [paid = 0n, charged = 1n] = rtp?.exact?.split("/").map(BigInt) ?? [];
    const shareOf = (means: Means): number => Number(means[cost?.resource ?? ""]) || 0;
    const [top] = Object.entries(contributions.rules).sort(([, a], [, b]) => shareOf(b) - shareOf(a));
    const pays = rtp?.exact ? paid >= charged : (rtp?.value ?? 0) >= 1 - PRECISION;
    return { rtp: rtp?.value ?? 0, pays, isEstimate: false, effort, topRule: top?.[0] };
  } catch (error) {
    if (error instanceof AnalysisError && error.code !== "bad-option") return undefined;
    throw error;
  }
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

/** A roll with this request, in which the rule that pays most wins if it can. */
function exampleOfPay(search: Search, diceSetId: string, request: RollRequest, topRule: string = ""): Example {
  const { names } = search.trial;
  const index = names.rules.indexOf(topRule);
  const known = index < 0 ? undefined : search.examples.get(firstEvent(names, "rules") + index);
  const [firstSet] = search.surveys.keys();
  if (known && (known.request.diceSetId ?? firstSet) === diceSetId && known.request.playerLevel === request.playerLevel)
    return known;
  const hands = search.surveys.get(diceSetId)?.hands ?? [];
  const hand = hands.find(({ plan }) => plan?.contenders.some(({ rule }) => rule.index === index)) ?? hands[0];
  return search.exampleWith(hand?.shown ?? [], request);
}

/** A game that pays back its own cost at 100% or more, outside the tutorial, with any dice set at any level that matters. */
export function paybackFindings(
  game: Game,
  search: Search,
  { probes, keyLevels }: Probes,
  secondsPerRoll: number = SLOWEST_PACE,
): Issue[] {
  const resource = game.config.cost?.resource;
  if (resource === undefined) return [];
  const levels = outsideIn(keyLevels).slice(0, MAX_LEVELS);
  const budget = search.budget / search.surveys.size;
  const issues: Issue[] = [];
  const note = (message: string): number =>
    issues.push({
      severity: "info",
      code: "incomplete",
      path: "cost",
      message: `Not everything was searched: ${message}`,
    });

  for (const [diceSetId, { isWhole }] of search.surveys) {
    const paybacks: (Payback & { request: RollRequest })[] = [];
    let [isEstimate, spent] = [!isWhole, 0];
    for (const playerLevel of levels) {
      if (paybacks.length >= 2 && spent > budget) break;
      const request: RollRequest = {
        ...probes[0]?.request,
        ...(playerLevel !== undefined && { playerLevel }),
        ...(search.surveys.size > 1 && { diceSetId }),
      };
      const options = { request, secondsPerRoll };
      const payback: Payback =
        (isEstimate ? undefined : exactPayback(game, options, search.stateCount, budget)) ??
        estimatedPayback(game, options);
      isEstimate = payback.isEstimate;
      spent += payback.effort;
      paybacks.push({ ...payback, request });
    }
    const subject = `the return of ${JSON.stringify(diceSetId)}`;
    const worked = levels.slice(0, paybacks.length).sort((a = 0, b = 0) => a - b);
    if (worked.length < keyLevels.length) note(`${subject} was worked out only at the levels ${worked.join(", ")}.`);
    if (isEstimate) note(`${subject} was estimated from ${showCount(rollsToEstimate(game))} rolls.`);
    const worst = paybacks.filter(({ pays }) => pays).sort((a, b) => b.rtp - a.rtp)[0];
    if (!worst) continue;
    const { rtp, request, topRule } = worst;
    const where =
      (request.playerLevel === undefined ? "" : ` at level ${request.playerLevel}`) +
      (request.diceSetId ? ` with ${JSON.stringify(diceSetId)}` : "");
    const message = `The game pays back ${worst.isEstimate ? "about " : ""}${(100 * rtp).toFixed(2)}% of its cost in ${resource}${where}, so a player who keeps rolling never runs out.`;
    const example = exampleOfPay(search, diceSetId, request, topRule);
    issues.push({ severity: "warning", code: "pays-back-cost", path: "cost", message, example });
  }
  return issues;
}
