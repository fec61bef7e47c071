import type { Odds, Simulation } from "@dice/analysis";

/** The chance that a roll gets any result from Lucky Dice. A roll has at most one, so their chances add up. */
export function luckyChance({ results }: Odds | Simulation): number {
  return Math.min(
    1,
    Object.values<{ probability: number }>(results).reduce((sum, { probability }) => sum + probability, 0),
  );
}
