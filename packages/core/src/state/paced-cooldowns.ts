import type { Cooldown, Layout, Pace, Position } from "../model/position";
import type { TimedKind } from "../model/state-kind";
import type { GameState, LastPick } from "../model/stored";
import { isCooling } from "./cooldowns";

// Cooldowns for tools, which keep no clock and count time in rounds.

/** For how many rounds, this many milliseconds apart, a pick keeps its result out, its own included. */
function spanAt({ max, seconds }: Cooldown, gap: number): number {
  if (seconds === undefined || max === 0) return max;
  const rounds = Math.min(Math.ceil((1000 * seconds) / gap), Number.MAX_SAFE_INTEGER - 1);
  if (!isCooling(seconds, (rounds - 1) * gap)) return rounds - 1;
  return isCooling(seconds, rounds * gap) ? rounds + 1 : rounds;
}

/** Rounds that are this many milliseconds apart; undefined for 0, where time stands still. */
export function paceEvery(gap: number): Pace | undefined {
  if (gap === 0) return undefined;
  return {
    gap,
    maxOf: (slot) => ("resultKey" in slot ? spanAt(slot, gap) : slot.max),
    roundsLeft: (cooldown, elapsed) =>
      Math.max(1, Math.min(Math.ceil((1000 * (cooldown.seconds ?? 0) - elapsed) / gap), spanAt(cooldown, gap))),
  };
}

function tick({ cooldowns }: Layout, { slots, pace }: Position, wasRound: boolean): void {
  for (const { slot, seconds } of cooldowns)
    if ((seconds === undefined ? wasRound : pace) && slots[slot] !== 0) slots[slot] = (slots[slot] ?? 0) - 1;
}

function pastOf({ cooldowns: all }: Layout, { slots, pace, isFirst }: Position): Partial<GameState> {
  const running = all
    .filter(({ slot }) => slots[slot] !== 0)
    .map((cooldown) => ({
      resultKey: cooldown.resultKey,
      age: Math.max((pace?.maxOf(cooldown) ?? cooldown.max) - (slots[cooldown.slot] ?? 0), isFirst ? 1 : 0),
    }));
  const round = running.reduce((latest, { age }) => Math.max(latest, 1 + age), 1);
  const cooldowns: Record<string, LastPick> = {};
  for (const { resultKey, age } of running)
    cooldowns[resultKey] = { roll: round - age, at: 0 - age * (pace?.gap ?? 0) };
  return { rollCount: isFirst ? round - 1 : round, cooldowns };
}

export const timedCooldowns: TimedKind = { tick, pastOf };
