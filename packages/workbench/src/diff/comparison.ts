import {
  AnalysisError,
  type Case,
  formatNumber,
  isMatchLargerThan,
  type Odds,
  type PlayOptions,
  playAlike,
  type Simulation,
} from "@dice/analysis";
import { type Failure, type Game, RollError } from "@dice/core";
import { aliveIn, amountChanges, type Change, changesBetween, withFate } from "./changes";
import { type Reading, Side, takes } from "./side";

export type Which = "old" | "new";

/** A case, with all that changed in it. */
export interface ComparedCase extends Case {
  readonly changes: readonly Change[];
}

/** A case that has no exact figures in one game, or in both. */
export interface Refusal {
  readonly case: Case;
  readonly games: readonly Which[];
  readonly code: string;
  readonly reason: string;
}

/** A way for the new game's calls to fail in one case. */
export interface Failing {
  readonly case: Case;
  readonly failure: Failure & { readonly probability: number };
  /** The chance of any failure in the old game, and whether it had one of this kind. */
  readonly before: number;
  readonly after: number;
  readonly isNew: boolean;
}

export function failingsOf(one: Case, was: Odds | Simulation, is: Odds | Simulation): Failing[] {
  const [before = 0, after = 0] = [was, is].map(({ outcomes }) => outcomes.error?.probability);
  const known = new Set(was.errors.map(({ code }) => code));
  return is.errors.map((failure) => ({ case: one, failure, before, after, isNew: !known.has(failure.code) }));
}

const BOTH = ["old", "new"] as const;

/** To find that a game is too large takes about as long as to follow this many moves. */
const WORK_OF_A_REFUSAL = 10_000_000;

/** Requests that play as before can only fail as before, so they get this share of the budget. */
const SHARE_FOR_UNCHANGED = 0.05;

/** Past the plainest request's seats, a table is compared only if the budget has this many moves for each of its positions. */
const BUDGET_OF_A_POSITION = 300;

/** The cases of each request. */
function requestsIn(cases: readonly Case[]): Case[][] {
  const groups = new Map<unknown, Case[]>();
  for (const one of cases) groups.get(one.options.request)?.push(one) ?? groups.set(one.options.request, [one]);
  return Array.from(groups.values());
}

/** Two games, case by case, the plainest first, until a budget of moves is spent. */
export class Comparison {
  readonly compared: ComparedCase[] = [];
  readonly refusals: Refusal[] = [];
  readonly failings: Failing[] = [];
  /** The cases that the budget did not reach. */
  readonly unreached: Case[] = [];
  /** The cases that play as before, and for which no budget was left to look for rolls that fail. */
  readonly unsearched: Case[] = [];
  /** The ids of what comes in some case of the new game. */
  readonly alive = new Set<string>();
  /** Why guarantees were not compared, if some were not. */
  noGuarantees: string | undefined;
  /** The best stakes were compared, somewhere, only by their bound. */
  isBounded = false;
  private work = 0;
  /** By kind of case, why its best play could not be solved. That is slow to find out, so later requests reuse it. */
  private readonly noPatterns = new Map<Case["kind"], Refusal | undefined>();

  /**
   * With one game twice, it only looks for failures. With two, it throws if the first case has no exact odds, and the
   * error's `config` says in which.
   */
  constructor(
    private readonly games: Readonly<Record<Which, Game>>,
    cases: readonly Case[],
    budget: number,
    private readonly onProgress: PlayOptions["onProgress"],
  ) {
    const isSame = games.old === games.new;
    const isAlike = isSame ? () => false : playAlike(games.old, games.new);
    let leftForUnchanged = SHARE_FOR_UNCHANGED * budget;
    requestsIn(cases).forEach((group, index) => {
      const request = group[0]?.options.request ?? {};
      // A request that the new config refuses has no figures; `requestChanges` reports it.
      if (!takes(games.new, request) && takes(games.old, request) && index > 0) return;
      if (request.seats !== cases[0]?.options.request?.seats && this.refusesTable(group, budget)) return;
      if (index > 0 && isAlike(request)) {
        if (leftForUnchanged > 0) leftForUnchanged -= this.compare(group.slice(0, 1), false, games.new);
        else this.unsearched.push(...group);
      } else if (this.work > budget) this.unreached.push(...group);
      else this.work += this.compare(isSame ? group.slice(0, 1) : group, index === 0 && !isSame, games.old);
    });
  }

  /** Refuses the cases of one request, and gives true, if its match has too many positions for the budget. */
  private refusesTable(group: readonly Case[], budget: number): boolean {
    const { request, secondsPerRoll } = group[0]?.options ?? {};
    const most = Math.ceil(budget / BUDGET_OF_A_POSITION);
    const hasSeats = ({ program: { layout } }: Game): boolean =>
      (layout.seats?.min ?? 0) <= (request?.seats ?? 0) && (request?.seats ?? 0) <= (layout.seats?.max ?? 0);
    const game = this.games.new;
    if (!hasSeats(game) || !isMatchLargerThan(game, { request, secondsPerRoll }, most)) return false;
    const reason = `There are over ${formatNumber(most)} positions, which is too many for the budget. Try one table with --seats.`;
    for (const one of group) this.refusals.push({ case: one, games: BOTH, code: "too-large", reason });
    return true;
  }

  /** The work's result for each game; or, if either refuses, nothing. */
  private inBoth<Value>(
    games: Readonly<Record<Which, Game>>,
    cases: readonly Case[],
    isNeeded: boolean,
    work: (which: Which) => Value,
  ): Record<Which, Value> | undefined {
    const errors = new Map<Which, AnalysisError>();
    function attempt(which: Which): Value | undefined {
      try {
        return work(which);
      } catch (error) {
        if (!(error instanceof AnalysisError || error instanceof RollError)) throw error;
        if (error instanceof RollError || isNeeded || error.code === "bad-option")
          throw Object.assign(error, { config: which });
        errors.set(which, error);
        return undefined;
      }
    }
    const before = attempt("old");
    const after = games.old === games.new ? before : attempt("new");
    if (before !== undefined && after !== undefined) return { old: before, new: after };
    const { code = "", reason = "" } = errors.get("new") ?? errors.get("old") ?? {};
    const refusing = games.old === games.new ? BOTH : Array.from(errors.keys());
    for (const one of cases) this.refusals.push({ case: one, games: refusing, code, reason });
    return undefined;
  }

  /** Compares the new game with `old` in the cases of one request. Gives the work that it took. */
  private compare(group: readonly Case[], isPlainest: boolean, old: Game): number {
    const { onProgress } = this;
    const games = { ...this.games, old };
    const sides = this.inBoth(games, group, isPlainest, (which) => {
      return new Side(games[which], games[which === "old" ? "new" : "old"], { ...group[0]?.options, onProgress });
    });
    if (!sides) return WORK_OF_A_REFUSAL;
    const read = group.flatMap((one, index) => {
      const refusal = this.noPatterns.get(one.kind);
      if (refusal) {
        this.refusals.push({ ...refusal, case: one });
        return [];
      }
      const readings = this.inBoth(games, [one], isPlainest && index === 0, (which) => sides[which].read(one));
      if (!readings && one.levers) this.noPatterns.set(one.kind, this.refusals.at(-1));
      return readings ? { one, ...readings } : [];
    });
    const [was, is] = [aliveIn(read.map((each) => each.old.values)), aliveIn(read.map((each) => each.new.values))];
    const isShared = takes(games.old, group[0]?.options.request ?? {});
    for (const id of is) this.alive.add(id);
    for (const { one, old, new: next } of read) {
      const changes = this.changesIn(one, old, next);
      const hasState = [old, next].some(({ odds }) => (odds?.states ?? 0) > 1);
      const guarantees =
        one === group[0] && hasState && sides.old !== sides.new ? this.guaranteeChanges(sides, one.label) : [];
      this.compared.push({
        ...one,
        changes: [...changes.map((change) => (isShared ? withFate(change, was, is) : change)), ...guarantees],
      });
    }
    return sides.old.work + sides.new.work;
  }

  private changesIn(one: Case, before: Reading, after: Reading): Change[] {
    const changes = changesBetween(before.values, after.values, one.label);
    const [was, is] = [before.odds, after.odds];
    this.isBounded ||= !before.values.rtp || !after.values.rtp;
    if (!was || !is) return changes;
    this.failings.push(...failingsOf(one, was, is));
    const isScaled = !takes(this.games.old, { multiplier: one.options.request?.multiplier });
    if (isScaled || !before.listed || !after.listed) return changes;
    const shared = Object.keys(is.rewards).filter((resource) => Object.hasOwn(was.rewards, resource));
    return [...changes, ...amountChanges(before.listed, after.listed, shared, changes, one.label)];
  }

  private guaranteeChanges(sides: Record<Which, Side>, label: string): Change[] {
    try {
      // Lucky Dice goes by one name, whichever results each game has.
      const subjects = new Map<string, string[]>();
      for (const [name, keys] of BOTH.flatMap((which) => sides[which].guaranteed()))
        subjects.set(name, [...new Set([...(subjects.get(name) ?? []), ...keys])]);
      const changes = changesBetween(sides.old.guarantees(subjects), sides.new.guarantees(subjects), label);
      const told = new Set(
        changes.flatMap(({ figure, key, before, after }) =>
          figure === "guarantee" ? `${before} ${after} ${key}` : [],
        ),
      );
      return changes.filter(
        ({ figure, key, before, after }) =>
          (Number.isFinite(before) || Number.isFinite(after)) &&
          (figure === "guarantee" || !told.has(`${before} ${after} ${key}`)),
      );
    } catch (error) {
      if (!(error instanceof AnalysisError)) throw error;
      this.noGuarantees = error.reason;
      return [];
    }
  }
}
