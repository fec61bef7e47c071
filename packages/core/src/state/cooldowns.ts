import type { CandidateConfig } from "../format/schema";
import type { Cooldown, Slot } from "../model/position";
import type { Holding, Moment, StateKindOf } from "../model/state-kind";
import type { Step } from "../model/step";
import { entryOf, type GameState, type LastPick, type NextState } from "../model/stored";

// A state stores when each result was last picked. A position has only how many rounds it is still out for, so that
// tools, which keep no clock, meet finitely many positions.

/** Dividing keeps `seconds: 1.1` at 1,100 ms, where multiplying would give 1100.0000000000002. */
export function isCooling(seconds: number, elapsed: number): boolean {
  return elapsed / 1000 < seconds;
}

/** Adds the slot of a candidate's cooldown, if it has one. */
export function declareCooldown({ resultKey, cooldownRule }: CandidateConfig, slots: Slot[]): Cooldown | undefined {
  if (!cooldownRule) return undefined;
  const { rolls = 0, seconds } = cooldownRule;
  const cooldown: Cooldown = {
    resultKey,
    seconds,
    slot: slots.length,
    min: 0,
    max: seconds === 0 ? 0 : rolls + 1,
    start: 0,
    scope: "player",
  };
  slots.push(cooldown);
  return cooldown;
}

/** For how many rounds a result that was picked at `last` is still out, this one included. */
function roundsOut(cooldown: Cooldown, last: LastPick, { round, now, position: { pace } }: Moment): number {
  const { max, seconds } = cooldown;
  if (seconds === undefined) return Math.max(0, Math.min(max, max - (round - last.roll)));
  if (last.at === null || now === undefined || !isCooling(seconds, now - last.at)) return 0;
  return pace?.roundsLeft(cooldown, now - last.at) ?? 1;
}

function begunBy({ wasPicked, result }: Step): Cooldown | undefined {
  return wasPicked ? result?.cooldown : undefined;
}

class LastPicks implements Holding {
  constructor(
    private readonly cooldowns: readonly Cooldown[],
    private readonly picks: GameState["cooldowns"],
    private readonly isChanged: boolean,
  ) {}

  load(moment: Moment): void {
    for (const cooldown of this.cooldowns) {
      const last = entryOf(this.picks, cooldown.resultKey);
      moment.position.slots[cooldown.slot] = last === undefined ? 0 : roundsOut(cooldown, last, moment);
    }
  }

  after({ round, now }: Moment, steps: readonly Step[]): Holding {
    let { picks } = this;
    for (const step of steps) {
      const begun = begunBy(step);
      if (begun) picks = { ...picks, [begun.resultKey]: { roll: round, at: now ?? null } };
    }
    return picks === this.picks ? this : new LastPicks(this.cooldowns, picks, true);
  }

  save(state: NextState): void {
    if (this.isChanged) state.cooldowns = { ...this.picks };
  }
}

export const cooldowns: StateKindOf = ({ cooldowns: all }) =>
  all.length === 0
    ? undefined
    : {
        open: (state) => new LastPicks(all, state.cooldowns, false),
        afterStep({ position: { slots, pace } }, step) {
          const begun = begunBy(step);
          if (begun) slots[begun.slot] = pace?.maxOf(begun) ?? begun.max;
        },
      };
