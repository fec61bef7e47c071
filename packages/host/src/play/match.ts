import {
  type Answer as Choice,
  type Cost,
  choicesOf,
  choose,
  costOf,
  countersOf,
  type Failure,
  type Game,
  type GameState,
  initialState,
  type PublicView,
  publicView,
  type RollRequest,
  type RollResult,
  roll,
  selectionsOf,
} from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import { added, amountsWhere, canPay, isEmpty, NO_AMOUNTS } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { HostError, refuse } from "../model/host-error";
import type { MatchEntryKind, MatchMove, MatchProgress } from "../model/moves";
import { affordable, priceOfChoice, refusingOnError, withoutOutcome } from "./rounds";

/** All that a turn's outcome depends on. */
export interface TurnContext {
  readonly game: Game;
  readonly progress: MatchProgress;
  readonly at: number;
  readonly random: RandomSource;
}

/** What a turn charges and pays one seat. Each becomes an entry in that player's ledger. */
export interface Due {
  readonly seat: number;
  readonly kind: MatchEntryKind;
  readonly charged: Amounts;
  readonly rewards: Amounts;
}

export interface PlayedTurn {
  readonly progress: MatchProgress;
  readonly view: PublicView;
  /** For the seat that moved, for each whose money changes, and for all as the match begins and ends. */
  readonly dues: readonly Due[];
  /** The engine's. A cancellation has none. */
  readonly result?: RollResult;
  /** Why a turn that had drawn came to nothing. */
  readonly failure?: Failure;
}

/** A match that has not begun. */
export function newMatch(seats: number): MatchProgress {
  return { state: null, paidIn: Array.from({ length: seats }, () => NO_AMOUNTS) };
}

function waitingState({ progress }: TurnContext): GameState {
  return progress.state ?? refuse("match-over", "matchId", "This match is over.");
}

function requestOf({ progress, at }: TurnContext, request: RollRequest): RollRequest {
  return { ...request, seats: progress.paidIn.length, now: at };
}

/** What each seat pays as the match begins. */
export function entryFee(context: TurnContext, request: RollRequest): Cost | null {
  const { game, progress } = context;
  const total = refusingOnError(() => costOf(game, initialState(game), requestOf(context, request)));
  return total && { resource: total.resource, amount: total.amount / progress.paidIn.length };
}

export function seatInTurn(context: TurnContext): number {
  return waitingState(context).round?.seat ?? 1;
}

export function priceOfMove(context: TurnContext, choice: Choice): Cost | null {
  return priceOfChoice(context.game, waitingState(context), choice);
}

/** A bot knows no balances. Where the player cannot pay for its choice, this gives the cheapest that they can. */
export function withinMeans(context: TurnContext, choice: Choice, balances: Amounts): Choice {
  const price = priceOfMove(context, choice);
  if (price === null || canPay(balances, price.resource, price.amount)) return choice;
  const state = waitingState(context);
  const [cheapest] = (affordable(choicesOf(context.game, state), balances)?.options ?? [])
    .flatMap(({ choiceId, cost, picks = [{ pick: undefined, cost }] }) => picks.map((each) => ({ choiceId, ...each })))
    .sort((a, b) => (a.cost?.amount ?? 0) - (b.cost?.amount ?? 0));
  if (!cheapest) return choice;
  const { choiceId, pick } = cheapest;
  return { choiceId, pick, dice: selectionsOf(context.game, state, choiceId, pick)[0] };
}

/** `mover` is the seat that chose, and is undefined as the match begins. */
function turnOf({ game, progress }: TurnContext, result: RollResult, mover?: number): PlayedTurn {
  const { error, choice, seats = [] } = result;
  if (error && result.recording.draws.length === 0) throw new HostError(error);
  const state = error ? progress.state : choice && result.state;
  const all = progress.paidIn.map((_, place): Due => {
    const { cost, rewards = NO_AMOUNTS } = seats[place] ?? {};
    const seat = place + 1;
    const kind = mover === undefined ? "join" : seat === mover ? "move" : "result";
    return { seat, kind, charged: cost?.amount ? { [cost.resource]: cost.amount } : NO_AMOUNTS, rewards };
  });
  const paidIn = all.map(({ seat, charged, rewards }) =>
    added(added(progress.paidIn[seat - 1] ?? NO_AMOUNTS, charged), rewards, -1),
  );
  const dues = all.filter(({ kind, rewards }) => kind !== "result" || state === null || !isEmpty(rewards));
  const voided = error ? (progress.voided ?? 0) + 1 : progress.voided;
  const played = { progress: { state, paidIn, voided }, dues, result };
  if (!error) return { ...played, view: publicView(result) };
  // The same choice waits again, and the table must go on showing it.
  const waiting = state && { choice: choicesOf(game, state), counters: countersOf(game, state, { onlyPublic: true }) };
  return { ...played, view: { ...withoutOutcome(publicView(result), error), ...waiting }, failure: error };
}

function cancel(context: TurnContext): PlayedTurn {
  const state = waitingState(context);
  const { paidIn } = context.progress;
  const dues = paidIn.map((amounts, place): Due => {
    const rewards = amountsWhere(amounts, (amount) => amount > 0);
    return { seat: place + 1, kind: "refund", charged: NO_AMOUNTS, rewards };
  });
  const view: PublicView = {
    rollSessionId: state.round?.rollSessionId ?? "",
    outcome: "none",
    faces: [],
    rewards: dues.reduce((sum, { rewards }) => added(sum, rewards), NO_AMOUNTS),
    cost: null,
    multiplier: state.round?.request.multiplier ?? 1,
    popups: [],
    slots: null,
    mode: null,
    steps: [],
    choice: null,
    counters: countersOf(context.game, state, { onlyPublic: true }),
    seats: dues.map(({ seat, rewards }) => ({ seat, rewards, cost: null })),
    standings: null,
    error: null,
  };
  const kept = paidIn.map((amounts) => amountsWhere(amounts, (amount) => amount < 0));
  return { progress: { state: null, paidIn: kept }, view, dues };
}

/** One turn of a match, as a pure function. Throws a `HostError` to refuse it, and never once it has drawn. */
export function playTurn(move: MatchMove, context: TurnContext): PlayedTurn {
  const { game, random } = context;
  if (move.kind === "cancel") return cancel(context);
  if (move.kind === "start")
    return turnOf(context, roll(game, initialState(game), requestOf(context, move.request), random));
  const seat = seatInTurn(context);
  return turnOf(context, choose(game, waitingState(context), { choiceId: "", ...move.choice, seat }, random), seat);
}
