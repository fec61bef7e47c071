import { chancesOf, type DiceSet, type Die, readPosition, START } from "@dice/core/engine";
import { RollError } from "@dice/core/runtime";
import type { Explorer } from "../graph/explorer";
import type { Played } from "../solve/played";

/** The set that the trial's position throws. */
export function setHere({ phase, trial }: Explorer): DiceSet | undefined {
  return phase.index === START ? trial.firstSet : phase.set;
}

/** The chances of a die's faces at the trial's position, in its own order; none if it cannot be thrown there. */
export function chancesHere({ trial }: Explorer, set: DiceSet, die: Die): number[] {
  try {
    readPosition(trial);
    const { weights, total } = chancesOf(set, die, trial, trial.position.slots);
    return Array.from(weights, (weight) => weight / total);
  } catch (error) {
    if (error instanceof RollError) return [];
    throw error;
  }
}

/** A die's chances, as the mean over the throws that are made in these visits; none if there is no such throw. */
export function meanChances({ explorer }: Played, visits: Float64Array, set: DiceSet, die: Die): number[] {
  const sums: number[] = [];
  let total = 0;
  visits.forEach((share, node) => {
    if (share === 0) return;
    explorer.enter(node);
    const chances = setHere(explorer) === set ? chancesHere(explorer, set, die) : [];
    if (chances.length > 0) total += share;
    chances.forEach((chance, face) => {
      sums[face] = (sums[face] ?? 0) + share * chance;
    });
  });
  return sums.map((sum) => sum / total);
}
