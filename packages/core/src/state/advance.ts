import { FORMAT_VERSION } from "../limits";
import { fail } from "../roll-error";
import type { Turn } from "../turn";
import { cooldownStarted } from "./cooldowns";
import { counterAfter, readCounters } from "./counters";
import type { GameState, PendingMode } from "./state";

/** Sets the turn up by a state that `requireState` has passed. */
export function readState(turn: Turn, state: GameState): void {
  if (state.pendingMode !== null) {
    const { modeKey, rollSessionId } = state.pendingMode;
    fail(
      "mode-pending",
      "state.pendingMode",
      `The mode ${modeKey}, from ${rollSessionId}, must be completed before the next roll.`,
    );
  }
  turn.hasState = true;
  turn.rollNumber = state.rollCount + 1;
  readCounters(turn, state);
  for (const { index, config } of turn.engine.lucky.cooling) {
    const last = state.cooldowns[config.resultKey];
    turn.lastPicks[index] = typeof last === "object" ? last : undefined;
  }
}

/** The state after the roll that the turn has played. Entries that the config no longer has are kept as they are. */
export function stateAfter(turn: Turn, before: GameState, pendingMode: PendingMode | null): GameState {
  const counters = { ...before.counters };
  for (const counter of turn.engine.counters) counters[counter.name] = counterAfter(counter, turn);
  const cooldowns = { ...before.cooldowns };
  const cooling = cooldownStarted(turn);
  if (cooling) cooldowns[cooling.config.resultKey] = { roll: turn.rollNumber, at: turn.now ?? null };
  return {
    formatVersion: FORMAT_VERSION,
    revision: before.revision + 1,
    rollCount: turn.rollNumber,
    counters,
    cooldowns,
    pendingMode,
  };
}
