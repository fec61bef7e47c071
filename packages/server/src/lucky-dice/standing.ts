import { type ChoiceWords, costOf, countersOf, RollError, seatsOf } from "@dice/core/runtime";
import type { Position } from "@dice/host";
import type { Choice, Stake, Standing } from "../route";
import type { House } from "./house-rules";
import { refillOf } from "./play-money";
import type { RecentPlay } from "./recent-play";
import { MOST_COUNTERS, worded } from "./worded";

/** A client shows a pick with more values than this as a number, and needs no label for each. */
const MOST_VALUES = 100;

function withoutLongPicks(choice: ChoiceWords): ChoiceWords {
  const picks = choice.picks.map((pick) => (pick.values.length > MOST_VALUES ? { ...pick, values: [] } : pick));
  return { ...choice, picks };
}

export function choiceOf(
  { choice, game, state }: Pick<Position, "choice" | "game" | "state">,
  languages: readonly string[],
): Choice | null {
  if (!choice) return null;
  const words = worded(game, languages, (own) => {
    const { phase = "", faces = [], choices = [] } = own.waiting(state) ?? {};
    return { phase, faces, choices: choices.map(withoutLongPicks) };
  });
  return { ...choice, words };
}

type Report = (error: RollError) => void;

function stakesAt({ game, state }: Position, house: House, languages: readonly string[], report: Report): Stake[] {
  if (seatsOf(game)) return [];
  const request = house.requestFor(state);
  const between = { ...state, pendingMode: null, round: null };
  const lasting = new Set(game.config.counters.flatMap(({ name, scope }) => (scope === "round" ? [] : name)));
  return house.offered(game).flatMap((multiplier) => {
    try {
      const counters = Object.entries(countersOf(game, between, { multiplier, onlyPublic: true }));
      const cost = costOf(game, between, { ...request, multiplier, now: Date.now() });
      const words = worded(game, languages, (own) =>
        own
          .counters({ state: between, multiplier })
          .filter(({ lasts }) => lasts)
          .slice(0, MOST_COUNTERS),
      );
      return { multiplier, cost, words, counters: Object.fromEntries(counters.filter(([name]) => lasting.has(name))) };
    } catch (error) {
      if (!(error instanceof RollError)) throw error;
      report(error);
      return [];
    }
  });
}

/** What the player may see of a position. A stake that cannot be priced is reported, and not offered. */
export function standingOf(
  position: Position,
  recent: RecentPlay,
  house: House,
  languages: readonly string[],
  report: Report,
): Standing {
  const { playerLevel: level, isTutorial } = house.requestFor(position.state);
  const stakes = stakesAt(position, house, languages, report);
  return {
    balances: position.balances,
    ...(position.owed && { owed: position.owed }),
    level,
    isTutorial,
    stakes,
    lastRequestId: recent.lastRequestId,
    lastRoll: recent.lastRoll,
    round: recent.round,
    choice: choiceOf(position, languages),
    inMode: position.mode !== null,
    refill: position.choice || position.mode ? null : refillOf(position.balances, stakes, house.refill),
  };
}
