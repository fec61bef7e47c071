import type { Env, Term } from "@dice/formula/host";
import type { WeightTable } from "@dice/random";
import type { ComboFacts, DiceFace } from "./facts";
import type { Usage } from "./usage";

/** A resource and the formula of its amount. */
export interface Amount {
  readonly resource: string;
  readonly term: Term;
  readonly path: string;
}

/** What a round or a choice costs. */
export interface Price extends Amount {
  /** The stake does not scale it. */
  readonly isFlat: boolean;
}

export interface Face extends DiceFace {
  /** Its place among the set's sorted faces. */
  readonly rank: number;
  /** How many a full stock has; 0 in a set with no stock. */
  readonly stock: number;
}

/** A Normal set's faces, and where a position keeps what lasts of them. */
export interface FaceSet {
  readonly diceSetId: string;
  /** Its place among the Normal sets. */
  readonly index: number;
  readonly path: string;
  /** Every face of any die, sorted. */
  readonly faces: readonly Face[];
  readonly byKey: ReadonlyMap<string, Face>;
  /** The slot of what is left of the first face; the others follow by rank. −1 with no stock. */
  readonly stockAt: number;
  /** Each face's `stock`, by rank. */
  readonly stocks: readonly number[];
  readonly refill: "empty" | "round" | "never";
  /** With `"round"`, the stock is full as each round begins. */
  readonly scope: "player" | "round";
  /** The same for whether each face is collected. */
  readonly albumAt: number;
}

export interface Die {
  /** In the config's order, which is also that of the weight table. */
  readonly faces: readonly Face[];
  readonly byKey: ReadonlyMap<string, Face>;
  /** Its weights, if they are constants. */
  readonly table: WeightTable | undefined;
  /** Its weights in this step, before any stock. */
  readonly weigh: (env: Env) => WeightTable;
}

/** An open hash table from a face's key to what it adds to a combo's key. "" marks a free entry. */
export interface FaceFinder {
  /** How many dice the set has. */
  readonly count: number;
  readonly keys: readonly string[];
  readonly places: readonly number[];
}

/** A compiled Normal set. */
export interface DiceSet extends FaceSet {
  /** Its first die. In a set that is written with `diceCount` and `faces`, every die is this one. */
  readonly die: Die;
  /** By rank, where each face stands in that die's weight table. Empty unless the dice are alike and have a stock. */
  readonly entries: readonly number[];
  /** The die at each place. Empty if the number of dice is a formula. */
  readonly dice: readonly Die[];
  /** Present if the number of dice is a formula. */
  readonly count: Term | undefined;
  /** Each face's reward, by rank. Empty if no face has one. */
  readonly rewards: readonly (Amount | undefined)[];
  /** What its count and weights read. */
  readonly usage: Usage;
  /** A combo's key is a number in `base`, whose digits count the dice that show each face. These are the digits' place values, by rank. */
  readonly places: readonly number[];
  readonly base: number;
  /** Every key of that form is below this. */
  readonly keySpan: number;
  /** Works a key out straight from given faces. Present if the dice are alike, fixed in number, and have few faces. */
  readonly finder: FaceFinder | undefined;
}

/** Dice that show. */
export interface Dice {
  readonly set: DiceSet;
  /** The rank of each one's face. */
  readonly ranks: readonly number[];
  /** Identifies the combo: how often each face shows, in any order. NaN if there are too many combos to number. */
  readonly key: number;
  /** Kept once they are asked for. */
  facts: ComboFacts | undefined;
}
