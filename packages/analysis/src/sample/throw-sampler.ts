import { makeDice } from "@dice/core/engine";
import { type RandomSource, type WeightTable, weightedChoice } from "@dice/random";
import type { Throw } from "../model/throw";
import type { Branching } from "./step-table";

/** The most ordered throws that get an entry each. */
const MAX_THROWS = 1 << 18;

/** Once this many outcome classes have come up, there is no hope of meeting each again, and no more are numbered. */
const MAX_NUMBERED = 100_000;

const UNSEEN = -2;

/** In how many ways the dice can fall, in order. */
export function countThrows({ tables }: Throw): number {
  return tables.reduce((product, { weights }) => product * weights.length, 1);
}

/**
 * Draws a throw's dice as a roll would, and numbers the throws so that those with one number play alike.
 * Where the dice can fall in few ways, the draws alone look the number up, and no face is touched.
 */
export class ThrowSampler implements Branching {
  /** How many outcome classes have come up. */
  count = 0;
  private readonly tables: readonly WeightTable[];
  /** By throw, which has the index of each die's face as a digit. Empty if there are too many. */
  private readonly outcomeClasses: Int32Array;
  private lastThrow = 0;
  /** Where there are too many: the last throw's faces, and the outcome classes by the key of a combination, if order is no matter. */
  private readonly lastRanks: number[];
  private readonly byKey = new Map<number, number>();

  /** The dice must take from no stock. It keeps no more than `room` entries. */
  constructor(
    private readonly thrown: Throw,
    room: number,
  ) {
    this.tables = thrown.tables;
    const throws = countThrows(thrown);
    this.outcomeClasses = new Int32Array(throws <= Math.min(room, MAX_THROWS) ? throws : 0).fill(UNSEEN);
    this.lastRanks = thrown.placed([]);
  }

  /** The entries that it keeps. */
  get size(): number {
    return this.outcomeClasses.length;
  }

  /** Gives the outcome class's number, or −1 for a throw that has none. */
  draw(random: RandomSource): number {
    const { tables, outcomeClasses } = this;
    if (outcomeClasses.length === 0) return this.throwMany(random);
    let digits = 0;
    for (let die = 0, table = tables[0]; table !== undefined; table = tables[++die])
      digits = (digits * table.weights.length + weightedChoice(table, random)) | 0;
    this.lastThrow = digits;
    if (outcomeClasses[digits] === UNSEEN) outcomeClasses[digits] = this.numberOf(this.ranks());
    return outcomeClasses[digits] ?? -1;
  }

  /** Every die's face in the last throw. */
  ranks(): readonly number[] {
    let below = this.outcomeClasses.length;
    if (below === 0) return this.lastRanks.slice();
    const digitOf = ({ weights }: WeightTable): number => {
      below /= weights.length;
      return Math.floor(this.lastThrow / below) % weights.length;
    };
    return this.thrown.placed(this.tables.map((table, die) => this.rankOf(die, digitOf(table))));
  }

  private rankOf(die: number, index: number): number {
    return this.thrown.dice[die]?.faces[index]?.rank ?? 0;
  }

  private throwMany(random: RandomSource): number {
    const { tables, thrown, lastRanks } = this;
    for (let die = 0, table = tables[0]; table !== undefined; table = tables[++die])
      lastRanks[thrown.free[die] ?? 0] = this.rankOf(die, weightedChoice(table, random));
    return this.byKey.get(makeDice(thrown.set, lastRanks).key) ?? this.numberOf(this.ranks());
  }

  private numberOf(ranks: readonly number[]): number {
    if (this.count > MAX_NUMBERED) return -1;
    const { thrown, byKey } = this;
    const shortlist = thrown.show(ranks);
    const number = thrown.numberOf(shortlist);
    const { key } = makeDice(thrown.set, ranks);
    if (this.size === 0 && byKey.size < MAX_THROWS && !Number.isNaN(key) && !thrown.isByOrder(shortlist))
      byKey.set(key, number);
    this.count = Math.max(this.count, number + 1);
    return number;
  }
}
