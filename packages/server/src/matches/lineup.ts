import { type Cost, costOf, type Game, initialState, type RollRequest, seatsOf, wordsOf } from "@dice/core/runtime";
import type { House } from "../lucky-dice/house-rules";
import type { Place } from "../platform/hosted-game";
import type { Lineup, Stake } from "../route";
import { type Arrangement, botOf, type Contestant } from "./saved-tables";

/** The next match, as things stand. */
export interface NextMatch extends Pick<Lineup, "terms" | "min" | "max" | "multiplier" | "prize"> {
  readonly game: Game;
  /** What each seat pays. */
  readonly fee: Cost | null;
  /** In playing order. */
  readonly contestants: readonly Contestant[];
  /** What each seat would pay, at each stake on offer. Empty under a config that has no seats. */
  readonly stakes: readonly Stake[];
  readonly request: RollRequest;
}

export const isBot = ({ name }: Contestant): boolean => typeof name === "number";

export function nextMatch(game: Game, house: House, places: readonly Place[], table: Arrangement): NextMatch {
  const { min = 0, max = 0 } = seatsOf(game) ?? {};
  const people = places
    .filter(({ account }) => account.peer)
    .slice(0, max)
    .map(({ account: { playerid, playerId, nickname } }) => ({ playerid, playerId, name: nickname }));
  // A person who sits down takes a bot's place.
  const bots = Array.from({ length: Math.min(table.bots, max - people.length) }, (_, place) => botOf(place + 1));
  const all = [...people, ...bots];
  // The first seat has an edge in most games, so it goes round.
  const first = table.played % Math.max(all.length, 1);

  const state = initialState(game);
  const seats = Math.max(all.length, min);
  const priced = (multiplier: number) => ({ ...house.requestFor(state), multiplier, seats, now: Date.now() });
  const stakes = (max > 0 ? house.offered(game) : []).map((multiplier): Stake => {
    const total = costOf(game, state, priced(multiplier));
    return { multiplier, cost: total && { ...total, amount: total.amount / seats }, counters: {}, words: {} };
  });
  const { multiplier = 1, cost } = stakes.find((stake) => stake.multiplier === table.multiplier) ?? stakes[0] ?? {};
  return {
    terms: [table.played, bots.length, multiplier, cost?.amount, game.configHash].join(":"),
    contestants: [...all.slice(first), ...all.slice(0, first)],
    game,
    fee: cost ?? null,
    min,
    max,
    multiplier,
    stakes,
    prize: wordsOf(game).prize(priced(multiplier)),
    request: { ...house.requestFor(state), multiplier },
  };
}
