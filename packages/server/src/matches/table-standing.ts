import { initialState, type Rewards } from "@dice/core/runtime";
import type { PlayerStatus } from "../lucky-dice/clients";
import type { House } from "../lucky-dice/house-rules";
import { refillOf } from "../lucky-dice/play-money";
import type { Lineup, Match, MatchSeat } from "../route";
import type { NextMatch } from "./lineup";
import type { LiveMatch } from "./live-match";
import { callFor } from "./match-summary";
import type { Contestant } from "./saved-tables";

/** A table at one moment, the same for all who sit at it. */
export interface TableState extends Pick<Match, "clock" | "isCancellable"> {
  readonly match: LiveMatch | null;
  readonly next: NextMatch;
  readonly ownerId: string | undefined;
  isReady(contestant: Contestant): boolean;
  presenceOf(contestant: Contestant): MatchSeat["presence"];
}

/** A player's seat in a match; 0 for one who only watches. */
export function seatIn(match: LiveMatch | null, playerId: string): number {
  return (match?.saved.contestants.findIndex((each) => each.playerId === playerId) ?? -1) + 1;
}

function matchFor(
  { saved, summary }: LiveMatch,
  { clock, isCancellable, presenceOf }: TableState,
  playerId: string,
): Match {
  const seats = saved.contestants.map((contestant, place) => ({
    name: contestant.name,
    isMine: contestant.playerId === playerId,
    presence: presenceOf(contestant),
    paid: summary.seats[place]?.paid ?? {},
    scored: summary.seats[place]?.scored ?? {},
  }));
  return { matchId: saved.matchId, turn: summary.turn, status: summary.status, seats, clock, isCancellable };
}

function lineupFor({ next, ownerId, isReady }: TableState, playerId: string): Lineup {
  const { terms, contestants, min, max, multiplier, prize } = next;
  const entrants = contestants.map((contestant) => ({
    name: contestant.name,
    isMine: contestant.playerId === playerId,
    isReady: isReady(contestant),
  }));
  return { terms, entrants, min, max, multiplier, prize, isOwner: ownerId === playerId };
}

/** What one player is told. Nobody sees another's balance, or id. */
export function statusAt(state: TableState, house: House, playerId: string, balances: Rewards): PlayerStatus {
  const { match, next } = state;
  const { summary } = match ?? {};
  const isOn = summary?.status === "on";
  const game = isOn ? summary.game : next.game;
  const seat = seatIn(match, playerId);
  const standing = {
    balances,
    level: house.requestFor(initialState(game)).playerLevel,
    isTutorial: false,
    stakes: next.stakes,
    lastRequestId: 0,
    lastRoll: summary?.lastCall ? callFor(summary.lastCall, seat) : null,
    round: summary?.round
      ? { ...summary.round, won: summary.status === "cancelled" ? {} : (summary.seats[seat - 1]?.paid ?? {}) }
      : null,
    choice: summary?.choice ?? null,
    inMode: false,
    refill: isOn ? null : refillOf(balances, next.stakes, house.refill),
    table: { match: match && matchFor(match, state, playerId), lineup: isOn ? null : lineupFor(state, playerId) },
  };
  return { game, standing };
}
