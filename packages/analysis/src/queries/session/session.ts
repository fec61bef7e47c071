import type { Failure, Game } from "@dice/core/runtime";
import type { ConditionSpec } from "@dice/formula";
import { isRecord, unknownName } from "@dice/formula/host";
import { AnalysisError, ifItFits, isRefusal } from "../../basics/analysis-error";
import { explorerFor, type PlayName, type PlayOptions, playNameOf, requireOnePlayer } from "../../mdp/play";
import type { SolvedGame } from "../../mdp/solved-game";
import type { Funds } from "../../model/funds";
import { costResourcesOf, mainResourceOf } from "../../model/valuation";
import { type Interval, meanInterval, shareInterval } from "../../sample/intervals";
import { requireWhole } from "../../sample/job";
import { exactSession } from "./exact";
import { type Goal, goalOf } from "./goal";
import { exactGoalSession, simulatedGoalSession, solveForGoal } from "./goal-play";
import { type Checkpoint, type Ledger, type Spread, spreadOf, totalOf } from "./ledger";
import { listedEndings } from "./listed-endings";
import { simulatedSession } from "./simulated";
import type { Session } from "./terms";
import { exactTotals, type SessionTotals, simulatedTotals } from "./totals";

export interface SessionOptions extends Omit<PlayOptions, "play"> {
  /** `"goal"` has the best chance of reaching `until`, and then the fewest rounds. Default: that with a goal, and else `"best"`. */
  readonly play?: PlayOptions["play"] | "goal";
  /** What the player starts with: of the cost's resource, or by resource. One that has no balance never runs out. */
  readonly balance?: number | Readonly<Record<string, number>>;
  /** The most rounds. Without it, there is no last one. */
  readonly rounds?: number;
  /** The goal: a condition on counters, stocks, collections, `balance`, `balance_<resource>` and `total_<resource>`. */
  readonly until?: ConditionSpec;
  /** Simulates this many players, even where the exact job would fit. */
  readonly players?: number;
  /** For a simulation. Default: `"session"`. */
  readonly seed?: string | number;
  /** False leaves `spent` and `paid` empty, which spares an exact session the sample for their percentiles. */
  readonly totals?: boolean;
}

/** How a new player's session ends. */
export interface SessionOdds extends SessionTotals {
  readonly method: "exact" | "simulated";
  /** With a goal and no `play`, it is `"best"` only if play for the goal cannot be solved, and `notes` then says why. */
  readonly play: PlayName | "goal";
  readonly notes: readonly string[];
  /** The resource of `balance`: the cost's, unless only others were given one. */
  readonly resource: string;
  /** The chances of ending unable to pay for a round, and at the goal. */
  readonly broke: number;
  readonly reached: number;
  /** At the end. */
  readonly rounds: Spread;
  readonly balance: Spread | null;
  readonly course: readonly Checkpoint[];
  /** Each way in which a call was seen to fail. A roll that fails pays and costs nothing, and counts as a round. */
  readonly failures: readonly Failure[];
  /** Present if it is simulated, as are `players` and `seed`. Those of `rounds` and `balance` are for their means. */
  readonly ci95?: {
    readonly broke: Interval;
    readonly reached: Interval;
    readonly rounds: Interval | null;
    readonly balance: Interval | null;
  };
  readonly players?: number;
  readonly seed?: string;
}

/** Beside an exact session, the sample for the totals' percentiles takes this share of a simulation's usual steps. */
const SAMPLE_SHARE = 0.2;

/** The balances as funds, the main resource's first. */
function fundsOf(game: Game, balance: SessionOptions["balance"] = {}): Funds {
  const main = mainResourceOf(game);
  const known = [main, ...game.program.resources];
  const entries = Object.entries(isRecord(balance) ? balance : { [main]: balance });
  for (const [resource, amount] of entries) {
    if (!known.includes(resource))
      throw new AnalysisError("bad-option", unknownName("resource", resource, known, "").message);
    requireWhole(isRecord(balance) ? `The balance of ${resource}` : "The balance", amount, 0);
  }
  entries.sort(([a], [b]) => Number(b === main) - Number(a === main));
  return { resources: entries.map(([resource]) => resource), amounts: entries.map(([, amount]) => amount) };
}

/** Without the later balances that nothing spends or reads, since each that is followed multiplies the work. */
function fundsThatMatter(game: Game, { resources, amounts }: Funds, goal: Goal | undefined): Funds {
  const needed = [resources[0], ...costResourcesOf(game), ...(goal?.balances ?? [])];
  const matters = (_: unknown, index: number): boolean => needed.includes(resources[index]);
  return { resources: resources.filter(matters), amounts: amounts.filter(matters) };
}

/** The two ways to follow a session under one play. A simulation takes a share of its usual steps. */
interface Methods {
  readonly play: SessionOdds["play"];
  readonly notes: readonly string[];
  exact(): Ledger;
  simulated(seed: string, players: number | undefined, share: number): Ledger;
}

/** Those of play for the goal if that is asked for, or if nothing is and it can be solved; and else of the game's own play. */
function methodsFor(
  solved: SolvedGame,
  begin: (share: number, mergesAlike: boolean) => Session,
  isAsked: boolean,
): Methods {
  const { game, options } = solved;
  const session = begin(1, true);
  const { goal } = session;
  const isForGoal = isAsked || (goal && options.play === undefined && options.maximize === undefined);
  const notes: string[] = [];
  if (isAsked && !goal) throw new AnalysisError("bad-option", "Play for a goal needs one. Give --until (`until`).");
  try {
    const found = isForGoal && goal && game.program.hasChoices && solveForGoal({ ...session, goal });
    if (found)
      return {
        play: "goal",
        notes,
        exact: () => exactGoalSession(found),
        simulated: (...job) => simulatedGoalSession(found, ...job),
      };
  } catch (error) {
    if (isAsked || !(error instanceof AnalysisError) || !(isRefusal(error) || error.code === "hidden")) throw error;
    notes.push(
      `Play for the goal cannot be solved, so this is best play for the long run, which may do worse. ${error.reason}`,
    );
  }
  const player = solved.player();
  return {
    play: isForGoal && notes.length === 0 ? "goal" : playNameOf(options),
    notes,
    exact() {
      const played = { ...begin(1, true), player };
      return exactSession(
        played,
        listedEndings(played, () => solved.chainAtHand()),
      );
    },
    simulated: (seed, players, share) => simulatedSession({ ...begin(share, false), player }, seed, players),
  };
}

/** `sessionOdds` for a game's own play, or for the goal, within a share of the usual limits. */
export function sessionOf(
  solved: SolvedGame,
  terms: Omit<SessionOptions, Exclude<keyof PlayOptions, "play">>,
  effort: number,
): SessionOdds {
  const { game, options } = solved;
  requireOnePlayer(game, "A session");
  const { rounds = Number.POSITIVE_INFINITY, until, players } = terms;
  const given = fundsOf(game, terms.balance);
  const hasBalance = given.resources.length > 0;
  if (terms.rounds !== undefined) requireWhole("The number of rounds", rounds, 0);
  if (players !== undefined) requireWhole("The number of players", players, 2);
  const { cost } = game.program;
  if (terms.rounds === undefined && until === undefined && !(cost && given.resources.includes(cost.resource)))
    throw new AnalysisError(
      "bad-option",
      "Nothing would end this session. Give --rounds, --until, or for a game with a cost a --balance in its resource.",
    );
  const goal = until === undefined ? undefined : goalOf(game, until, given.resources);
  const funds = fundsThatMatter(game, given, goal);
  const [resource = mainResourceOf(game)] = funds.resources;
  const begin = (share: number, mergesAlike: boolean): Session => ({
    explorer: explorerFor(game, options, { between: goal?.slots, named: goal?.named, mergesAlike }),
    funds,
    rounds,
    goal,
    effort: effort * share,
    onProgress: options.onProgress,
  });
  const methods = methodsFor(solved, begin, terms.play === "goal");
  const exact = players === undefined ? ifItFits(methods.exact) : undefined;
  const seed = String(terms.seed ?? "session");
  const ledger = exact ?? methods.simulated(seed, players, 1);
  const totalsOf = (): SessionTotals =>
    exact
      ? exactTotals(game, exact, () => methods.simulated(seed, undefined, SAMPLE_SHARE))
      : simulatedTotals(game, ledger);

  const [played, balances] = [ledger.rounds, ledger.balances];
  const total = totalOf(played);
  const [broke, reached] = [totalOf(ledger.stops.broke) / total, totalOf(ledger.stops.reached) / total];
  const figures: SessionOdds = {
    method: exact ? "exact" : "simulated",
    play: methods.play,
    notes: methods.notes,
    resource,
    broke,
    reached,
    rounds: spreadOf(played),
    balance: hasBalance ? spreadOf(balances) : null,
    ...(terms.totals === false ? { spent: {}, paid: {} } : totalsOf()),
    course: ledger.course(),
    failures: Array.from(ledger.failures.values()),
  };
  if (exact) return figures;
  const ci95 = {
    broke: shareInterval(broke, total),
    reached: shareInterval(reached, total),
    rounds: meanInterval(played),
    balance: hasBalance ? meanInterval(balances) : null,
  };
  return { ...figures, ci95, players: total, seed };
}
