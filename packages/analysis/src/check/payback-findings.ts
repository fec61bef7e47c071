import type { Game, RollRequest } from "@dice/core/runtime";
import { AnalysisError } from "../analysis-error";
import { firstEvent } from "../model/events";
import type { PlayOptions } from "../model/trial";
import { exactOdds } from "../odds/odds";
import { simulate } from "../simulate/simulate";
import type { Issue } from "./issue";
import type { Probes } from "./requests";
import type { Search } from "./search";

/** At most this many levels are worked out for each dice set: the lowest and the highest ones. */
const MAX_LEVELS = 12;

/** Rolls to estimate with, where the odds are too large to work out. */
const ROLLS = 200_000;

/** Without a pace, every cooldown in seconds is taken to end between two rolls. */
const SLOWEST_PACE = 1e12;

/** What a long run with state is right to. */
const PRECISION = 1e-9;

interface Payback {
  readonly rtp: number;
  readonly pays: boolean;
  readonly isEstimate: boolean;
  /** The rule that adds most, if that is known. */
  readonly topRule?: string;
}

function paybackOf(game: Game, resource: string, options: PlayOptions, mayBeExact: boolean): Payback {
  try {
    if (mayBeExact) {
      const { rtp, contributions } = exactOdds(game, options);
      const [paid = 0n, cost = 1n] = rtp?.exact?.split("/").map(BigInt) ?? [];
      const byShare = Object.entries(contributions.rules).sort(
        ([, a], [, b]) => (Number(b[resource]) || 0) - (Number(a[resource]) || 0),
      );
      const pays = rtp?.exact ? paid >= cost : (rtp?.value ?? 0) >= 1 - PRECISION;
      return { rtp: rtp?.value ?? 0, pays, isEstimate: false, topRule: byShare[0]?.[0] };
    }
  } catch (error) {
    if (!(error instanceof AnalysisError)) throw error;
  }
  const rtp = simulate(game, { ...options, rolls: ROLLS, seed: "payback" }).rtp?.value ?? 0;
  return { rtp, pays: rtp >= 1, isEstimate: true };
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
  const sorted = keyLevels.slice().sort((a = 0, b = 0) => a - b);
  const most = search.isSpent ? 2 : MAX_LEVELS;
  const levels = sorted.length > most ? [...sorted.slice(0, most / 2), ...sorted.slice(-most / 2)] : sorted;
  const issues: Issue[] = [];
  const note = (message: string): number =>
    issues.push({
      severity: "info",
      code: "incomplete",
      path: "cost",
      message: `Not everything was searched: ${message}`,
    });
  if (levels.length < sorted.length) note(`the return was worked out only at the levels ${levels.join(", ")}.`);

  for (const [diceSetId, { isWhole }] of search.surveys) {
    let isEstimate = !isWhole;
    const paybacks = levels.map((playerLevel) => {
      const request: RollRequest = {
        ...probes[0]?.request,
        ...(playerLevel !== undefined && { playerLevel }),
        ...(search.surveys.size > 1 && { diceSetId }),
      };
      const payback = paybackOf(game, resource, { request, secondsPerRoll }, !isEstimate);
      isEstimate = payback.isEstimate;
      return { ...payback, request };
    });
    if (isEstimate)
      note(`the return of ${JSON.stringify(diceSetId)} has no exact figure, and was estimated from ${ROLLS} rolls.`);
    const worst = paybacks.filter(({ pays }) => pays).sort((a, b) => b.rtp - a.rtp)[0];
    if (!worst) continue;
    const { rtp, request, topRule } = worst;
    const where =
      (request.playerLevel === undefined ? "" : ` at level ${request.playerLevel}`) +
      (request.diceSetId ? ` with ${JSON.stringify(diceSetId)}` : "");
    const message = `The game pays back ${isEstimate ? "about " : ""}${(100 * rtp).toFixed(2)}% of its cost in ${resource}${where}, so a player who keeps rolling never runs out.`;
    const { names } = search.trial;
    const paying =
      topRule === undefined
        ? undefined
        : search.examples.get(firstEvent(names, "rules") + names.rules.indexOf(topRule));
    issues.push({
      severity: "warning",
      code: "pays-back-cost",
      path: "cost",
      message,
      example: paying ?? search.examples.values().next().value,
    });
  }
  return issues;
}
