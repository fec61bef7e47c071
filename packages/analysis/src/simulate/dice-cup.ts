import { chancesOf } from "@dice/core/engine";
import { entryAt, type RandomSource, type WeightTable } from "@dice/random";
import type { Throw } from "../graph/throw";
import type { Trial } from "../graph/trial";

/** The most ordered throws that get an entry each. */
const MAX_THROWS = 1 << 18;

/** Once this many hands have come up, there is no hope of meeting each again, and no more are numbered. */
const MAX_NUMBERED = 100_000;

const UNSEEN = -2;

/**
 * Draws a throw's dice as a roll would, and numbers the throws so that those with one number play alike.
 * Where the dice can fall in few ways, the draws alone look the number up, and no face is touched.
 */
export class DiceCup {
  /** By throw, which has the index of each die's face as a digit. Empty if there are too many. */
  private readonly hands: Int32Array;
  private lastThrow = 0;
  private lastRanks: number[] = [];
  private numbered = 0;

  private constructor(
    private readonly thrown: Throw,
    private readonly tables: readonly WeightTable[],
    room: number,
  ) {
    const throws = tables.reduce((product, { weights }) => product * weights.length, 1);
    this.hands = new Int32Array(throws <= Math.min(room, MAX_THROWS) ? throws : 0).fill(UNSEEN);
  }

  /** The cup of the throw at the trial's position. Dice that take from a stock one after another have none. */
  static of(thrown: Throw, trial: Trial, room: number): DiceCup | undefined {
    const { set, dice, tables } = thrown;
    const [die] = dice;
    if (set.stockAt < 0 || !die) return new DiceCup(thrown, tables, room);
    try {
      return dice.length > 1
        ? undefined
        : new DiceCup(thrown, [chancesOf(set, die, trial, trial.position.slots.slice())], room);
    } catch {
      // Playing the step meets the same failure, and reports it.
      return undefined;
    }
  }

  /** The entries that it keeps. */
  get size(): number {
    return this.hands.length;
  }

  /** Gives the hand's number, or −1 for a throw that has none. */
  throw(random: RandomSource): number {
    const { tables, hands } = this;
    if (hands.length === 0) {
      this.lastRanks = this.placed(tables.map((table) => entryAt(table, random.int(table.total))));
      return this.numberOf(this.lastRanks);
    }
    let digits = 0;
    for (let die = 0, table = tables[0]; table !== undefined; table = tables[++die])
      digits = (digits * table.weights.length + entryAt(table, random.int(table.total))) | 0;
    this.lastThrow = digits;
    if (hands[digits] === UNSEEN) hands[digits] = this.numberOf(this.ranks());
    return hands[digits] ?? -1;
  }

  /** Every die's face in the last throw. */
  ranks(): readonly number[] {
    let below = this.hands.length;
    if (below === 0) return this.lastRanks;
    const digitOf = ({ weights }: WeightTable): number => {
      below /= weights.length;
      return Math.floor(this.lastThrow / below) % weights.length;
    };
    return this.placed(this.tables.map(digitOf));
  }

  private placed(indexes: readonly number[]): number[] {
    const { thrown } = this;
    return thrown.placed(indexes.map((index, die) => thrown.dice[die]?.faces[index]?.rank ?? 0));
  }

  private numberOf(ranks: readonly number[]): number {
    if (this.numbered >= MAX_NUMBERED) return -1;
    const number = this.thrown.numberOf(this.thrown.show(ranks));
    this.numbered = Math.max(this.numbered, number);
    return number;
  }
}
