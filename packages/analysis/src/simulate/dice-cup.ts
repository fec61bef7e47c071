import { drawDice, type Plan, planOf } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Trial } from "../model/trial";

/** The most ordered throws that get an entry each. */
const MAX_THROWS = 1 << 18;

/** Throws the trial's dice. Where they can fall in few ways, the draws alone look the plan up, and no face is touched. */
export class DiceCup {
  /** The bound of each die's draw. */
  private readonly bounds: readonly number[];
  /** By throw, whose number has each die's draw as a digit: its plan's id plus 1, or 0. Empty if there are too many. */
  private readonly planIds: Int32Array;
  private lastThrow = 0;
  private lastPlan: Plan | undefined;

  constructor(private readonly trial: Trial) {
    this.bounds = trial.rulebook.set.dice.map(({ table }) => table.total);
    const throws = this.bounds.reduce((product, bound) => product * bound, 1);
    this.planIds = new Int32Array(throws <= MAX_THROWS ? throws : 0);
  }

  /** Draws as a roll would, and gives the id of the plan. */
  throw(random: RandomSource): number {
    const { bounds, planIds } = this;
    if (planIds.length === 0) {
      this.lastPlan = this.draw(random);
      return this.lastPlan.id;
    }
    let number = 0;
    for (let die = 0; die < bounds.length; die++) {
      const bound = (bounds[die] ?? 1) | 0;
      number = (number * bound + random.int(bound)) | 0;
    }
    this.lastThrow = number;
    if (planIds[number] === 0) planIds[number] = this.show().id + 1;
    return (planIds[number] ?? 0) - 1;
  }

  /** Shows the last throw in the trial, and gives its plan. */
  show(): Plan {
    let below = this.planIds.length;
    const digit = (bound: number): number => {
      below /= bound;
      return Math.floor(this.lastThrow / below) % bound;
    };
    return this.lastPlan ?? this.draw({ int: digit });
  }

  private draw(random: RandomSource): Plan {
    const { trial } = this;
    return planOf(trial, drawDice(trial.rulebook.set, random, trial.ranks));
  }
}
