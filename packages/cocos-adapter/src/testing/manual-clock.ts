import type { Clock } from "../net/host";

/** A clock that moves only when told to. */
export interface ManualClock extends Clock {
  /** Moves on, running the timers that fall due, in order. Stops early at the first timer after which `until` holds. */
  advance(ms: number, until?: () => boolean): void;
  /** How many timers are waiting. */
  pending(): number;
}

/** Makes a clock that stands at 0. */
export function manualClock(): ManualClock {
  let now = 0;
  let timers: { due: number; task(): void }[] = [];
  return {
    now: () => now,
    pending: () => timers.length,
    after(delay, task) {
      const timer = { due: now + delay, task };
      timers.splice(timers.filter(({ due }) => due <= timer.due).length, 0, timer);
      return () => {
        timers = timers.filter((other) => other !== timer);
      };
    },
    advance(ms, until) {
      const end = now + ms;
      while (!until?.()) {
        const next = timers[0];
        if (!next || next.due > end) {
          now = end;
          return;
        }
        timers.shift();
        now = next.due;
        next.task();
      }
    },
  };
}
