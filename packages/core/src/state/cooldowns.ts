import type { Cooldown } from "../model/position";
import type { LastPick } from "../model/stored";

/** What a cooldown's slot holds in this round, for a result that was last picked at `last`. */
export function roundsOut({ max, seconds }: Cooldown, last: LastPick, round: number, now: number | undefined): number {
  if (seconds === undefined) return Math.max(0, Math.min(max, max - (round - last.roll)));
  // Dividing keeps `seconds: 1.1` at 1,100 ms, where multiplying would give 1100.0000000000002.
  return last.at !== null && now !== undefined && (now - last.at) / 1000 < seconds ? 1 : 0;
}
