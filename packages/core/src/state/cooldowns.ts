import type { LuckyCandidate } from "../lucky/candidates";
import type { Turn } from "../turn";
import type { LastPick } from "./state";

/** Whether a result last picked at `last` is still out of the pool on this roll. */
export function isCooling(
  { config }: LuckyCandidate,
  last: LastPick | undefined,
  rollNumber: number,
  now: number | undefined,
): boolean {
  if (config.cooldownRule === undefined || last === undefined) return false;
  const { rolls, seconds = 0 } = config.cooldownRule;
  if (rolls !== undefined) return rollNumber - last.roll <= rolls;
  // Dividing keeps `seconds: 1.1` at 1,100 ms, where multiplying would give 1100.0000000000002.
  return last.at !== null && now !== undefined && (now - last.at) / 1000 < seconds;
}

/** The result whose cooldown this roll starts. A default result was not picked, and starts none. */
export function cooldownStarted({ result, wasPicked }: Turn): LuckyCandidate | undefined {
  return wasPicked && result?.config.cooldownRule ? result : undefined;
}
