import type { Odds, Simulation } from "@dice/analysis";

/** Whether some rounds take more than one step. A mean of exactly 1 may be a little off by rounding. */
export function hasSeveralSteps({ steps }: Odds | Simulation): boolean {
  return steps.mean > 1 + 1e-12;
}
