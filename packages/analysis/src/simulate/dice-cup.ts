import { type Plan, planOf, rollDice, view } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Trial } from "../model/trial";

/** The most ordered throws that get an entry each. */
const MAX_THROWS = 1 << 18;

const UNSEEN = -2;

/**
 * Throws the trial's dice, and numbers the throws so that those with one number play alike.
 * Where the dice can fall in few ways, the draws alone look the number up, and no face is touched.
 */
export class DiceCup {
  /** The bound of each die's draw. */
  private readonly bounds: readonly number[];
  /** By throw, which has each die's draw as a digit. Empty if there are too many. */
  private readonly hands: Int32Array;
  private readonly handsByPlan: number[] = [];
  private handCount = 0;
  private lastThrow = 0;
  private lastPlan: Plan | undefined;

  constructor(
    private readonly trial: Trial,
    /** False if a type that declares nothing may be what reads the order: its answers are never remembered. */
    private readonly numbersOrders: boolean,
  ) {
    this.bounds = trial.firstSet.dice.map(({ table }) => table?.total ?? 1);
    const throws = this.bounds.reduce((product, bound) => product * bound, 1);
    this.hands = new Int32Array(throws <= MAX_THROWS ? throws : 0).fill(UNSEEN);
  }

  /** Draws as a roll would, and gives the hand's number, or −1 for a throw that has none. */
  throw(random: RandomSource): number {
    const { bounds, hands } = this;
    if (hands.length === 0) {
      this.lastPlan = this.draw(random);
      return this.lastPlan.readsFaces ? -1 : this.lastPlan.id;
    }
    let digits = 0;
    for (let die = 0; die < bounds.length; die++) {
      const bound = (bounds[die] ?? 1) | 0;
      digits = (digits * bound + random.int(bound)) | 0;
    }
    this.lastThrow = digits;
    if (hands[digits] === UNSEEN) hands[digits] = this.numberOf(this.show());
    return hands[digits] ?? -1;
  }

  /** Shows the last throw in the trial, and gives its plan. */
  show(): Plan {
    let below = this.hands.length;
    const digit = (bound: number): number => {
      below /= bound;
      return Math.floor(this.lastThrow / below) % bound;
    };
    return this.lastPlan ?? this.draw({ int: digit });
  }

  private numberOf({ id, readsOrder, readsFaces }: Plan): number {
    if (readsOrder && !this.numbersOrders) return -1;
    if (readsFaces || id < 0) return this.handCount++;
    this.handsByPlan[id] ??= this.handCount++;
    return this.handsByPlan[id];
  }

  private draw(random: RandomSource): Plan {
    const { trial } = this;
    const dice = rollDice(
      trial.firstSet,
      { values: trial.values, random, stored: undefined, onWarning: undefined },
      { ...trial.position, held: [] },
    );
    trial.ranks = dice.ranks;
    view(trial, dice);
    return planOf(trial.program.start.book, trial);
  }
}
