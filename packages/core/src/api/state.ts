import { FORMAT_VERSION } from "../format/limits";
import type { GameState } from "../model/stored";
import { counterValues } from "../state/counters";
import { loadSlots } from "../state/load-slots";
import type { Game } from "./game";
import { copyState } from "./read-state";

/** A new player's state. */
export function initialState({ program: { layout, hasChoices } }: Game): GameState {
  const counters: Record<string, number> = {};
  for (const { name, start, scope, perStake } of layout.counters)
    if (scope === "player" && !perStake) counters[name] = start;
  const state = {
    formatVersion: FORMAT_VERSION,
    revision: 0,
    rollCount: 0,
    counters,
    cooldowns: {},
    pendingMode: null,
  };
  return hasChoices ? { ...state, round: null } : state;
}

export interface CounterOptions {
  /** Whose `perStake` values to give. Default: that of a round which is waiting, or else the lowest. */
  readonly multiplier?: number;
  /** Leaves out those that a client may not see. */
  readonly onlyPublic?: boolean;
}

/** Each counter's value in a state, wherever the state keeps it. Throws a `RollError` if the state is damaged. */
export function countersOf(game: Game, given: GameState, options: CounterOptions = {}): Record<string, number> {
  const state = copyState(given);
  const { layout } = game.program;
  const slots = new Float64Array(layout.slots.length);
  const stake = options.multiplier ?? state.round?.request.multiplier ?? layout.lowestStake;
  loadSlots({ ...layout, stocks: [], albums: [] }, slots, state, state.rollCount, stake, undefined);
  return counterValues(layout, slots, options.onlyPublic ?? false);
}
