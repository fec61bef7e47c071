import type { GameState } from "../model/stored";
import type { NextState } from "./save-slots";

/**
 * The next revision of a state that `copyState` gave, with no mode pending and no round waiting. It shares the entries of stakes,
 * stocks and albums, which saving replaces and never changes.
 */
export function nextState(before: GameState, beginsRound: boolean): NextState {
  const { formatVersion, revision, rollCount, stakes, drawn, collected, round } = before;
  const next: NextState = {
    formatVersion,
    revision: revision + 1,
    rollCount: beginsRound ? rollCount + 1 : rollCount,
    counters: { ...before.counters },
    cooldowns: { ...before.cooldowns },
    pendingMode: null,
  };
  if (stakes) next.stakes = { ...stakes };
  if (drawn) next.drawn = { ...drawn };
  if (collected) next.collected = { ...collected };
  if (round !== undefined) next.round = null;
  return next;
}
