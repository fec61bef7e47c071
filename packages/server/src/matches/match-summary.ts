import { type Game, publicView, type Rewards, type RollResult } from "@dice/core/runtime";
import type { House } from "../lucky-dice/house-rules";
import { callViewOf, roundAfter, sumOf } from "../lucky-dice/round";
import { choiceOf } from "../lucky-dice/standing";
import type { CallView, Choice, Match, MatchSeat, Round } from "../route";

/** What the server remembers of a match. All of it can be read again from the host. */
export interface MatchSummary {
  readonly game: Game;
  readonly turn: number;
  readonly status: Match["status"];
  readonly lastCall: CallView | null;
  readonly round: Round | null;
  readonly choice: Choice | null;
  readonly seats: readonly Pick<MatchSeat, "paid" | "scored">[];
}

/** Every player is sent these after every move. */
const RECENT_STEPS = 12;

export function newSummary(game: Game, seatCount: number): MatchSummary {
  const seats = Array.from({ length: seatCount }, () => ({ paid: {}, scored: {} }));
  return { game, turn: 0, status: "on", lastCall: null, round: null, choice: null, seats };
}

function scoredIn({ steps }: CallView, seat: number): (readonly [counter: string, scored: number])[] {
  return steps.flatMap((step) => {
    const { picked = [], scored } = Object.values(step.words)[0] ?? {};
    return step.seat === seat && scored !== undefined
      ? picked.flatMap(({ counter }) => (counter ? [[counter, scored] as const] : []))
      : [];
  });
}

/** The summary after one more call. One that failed leaves the match as it was, or if it was the first, unplayed. */
export function summaryAfter(summary: MatchSummary, result: RollResult, house: House): MatchSummary {
  const { game } = summary;
  const turn = summary.turn + 1;
  if (result.error) return { ...summary, turn, status: turn === 1 ? "cancelled" : "on" };
  const call = {
    ...callViewOf(game, result, publicView(result), house.languages),
    selected: result.recording.answer?.dice,
  };
  const round = roundAfter(summary.round, call);
  return {
    game,
    turn,
    status: result.choice ? "on" : "finished",
    lastCall: call,
    round: { ...round, turns: round.turns.slice(-RECENT_STEPS), modeKey: null, slots: null, filled: {} },
    choice: choiceOf({ game, choice: result.choice, state: result.state }, house.languages),
    seats: summary.seats.map(({ paid, scored }, place) => ({
      paid: sumOf(paid, result.seats?.[place]?.rewards ?? {}),
      scored: { ...scored, ...Object.fromEntries(scoredIn(call, place + 1)) },
    })),
  };
}

export function summaryCancelled(summary: MatchSummary, refunds: readonly Rewards[]): MatchSummary {
  const seats = summary.seats.map((seat, place) => ({ ...seat, paid: sumOf(seat.paid, refunds[place] ?? {}) }));
  return { ...summary, turn: summary.turn + 1, status: "cancelled", choice: null, seats };
}

/** A call with one seat's money in place of the table's. All that it pays comes with its last step. */
export function callFor(call: CallView, seat: number): CallView {
  const { cost = null, rewards = {} } = call.seats?.[seat - 1] ?? {};
  const steps = call.steps.map((step, index, { length }) => ({
    ...step,
    rewards: index === length - 1 ? rewards : {},
  }));
  return { ...call, cost, rewards, steps };
}
