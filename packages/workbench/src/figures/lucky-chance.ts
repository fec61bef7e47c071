import type { Odds, Simulation, Study } from "@dice/analysis";
import { hasSeveralSteps } from "./steps";

/** The chance that a roll gets any result from Lucky Dice. A roll has at most one, so their chances add up. */
export function luckyChance({ results }: Odds | Simulation): number {
  return Math.min(
    1,
    Object.values<{ probability: number }>(results).reduce((sum, { probability }) => sum + probability, 0),
  );
}

/** The same for a study's odds, where a round of several steps may have several. */
export function luckyChanceIn(study: Study, odds: Odds, firstRoll: boolean = false): number {
  const keys = Object.keys(odds.results).map((key) => `result:${key}`);
  return hasSeveralSteps(odds) && keys.length > 1 ? study.chanceOfAny(keys, { firstRoll }) : luckyChance(odds);
}
