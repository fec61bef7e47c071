import type { Dice, FaceSet } from "./dice";

/** One whole number of a position. All that lasts from one step to the next is declared as these. */
export interface Slot {
  readonly min: number;
  readonly max: number;
  readonly start: number;
  /** With `"round"`, it is at `start` when a round begins. */
  readonly scope: "player" | "round";
  /** It has its own value for each stake. */
  readonly perStake?: boolean;
}

export interface Trigger {
  readonly ruleIds: ReadonlySet<string>;
  readonly resultKeys: ReadonlySet<string>;
}

export interface Counter extends Slot {
  readonly name: string;
  /** Where it was written. The entries of a list share one. */
  readonly path: string;
  readonly slot: number;
  /** Where `Env.values` has its value from before the step. */
  readonly variable: number;
  readonly wrap: boolean;
  readonly isPublic: boolean;
  readonly perStake: boolean;
  /**
   * For a `perSeat` counter, whose own slot is that of the seat in turn: the slot of the next seat's value. Those of the
   * seats after it follow. −1 for any other counter.
   */
  readonly othersAt: number;
  /** For a `perSeat` counter: what states and results call each seat's value, from seat 1 on. */
  readonly seatNames: readonly string[];
  readonly countOn: Trigger | undefined;
  readonly resetOn: Trigger | undefined;
  /** It has no `countOn` and no action names it, so each round's first step adds 1. */
  countsRounds: boolean;
}

/** Counters that are reached by an index. They lie in consecutive slots. */
export interface CounterList {
  readonly name: string;
  /** The index of its first entry. */
  readonly first: number;
  readonly entries: readonly Counter[];
}

/** Its slot holds how many rounds the result is still out for, this one included. With no pace, one in seconds is 1 or 0. */
export interface Cooldown extends Slot {
  readonly resultKey: string;
  readonly slot: number;
  readonly seconds: number | undefined;
}

/** How time passes for a tool that counts it in rounds. */
export interface Pace {
  /** The milliseconds between two rounds. */
  readonly gap: number;
  /** A slot's `max` at this pace. That of a cooldown is for how many rounds a pick keeps its result out, its own included. */
  maxOf(slot: Slot | Cooldown): number;
  /** How many of those are left of a cooldown in seconds that is still running after this many milliseconds. */
  roundsLeft(cooldown: Cooldown, elapsed: number): number;
}

/** How many may play a match, and the slot that says whose turn it is. */
export interface Seats {
  readonly min: number;
  readonly max: number;
  readonly slot: number;
}

/** A game's state, declared once: stored states, the machine and analysis all go by it. */
export interface Layout {
  readonly slots: readonly Slot[];
  readonly counters: readonly Counter[];
  readonly stocks: readonly FaceSet[];
  readonly albums: readonly FaceSet[];
  readonly cooldowns: readonly Cooldown[];
  /** Undefined in a game for one. */
  readonly seats: Seats | undefined;
  /** The lowest multiplier that a request may have. */
  readonly lowestStake: number;
}

/** The index of the first step's phase. */
export const START = 0;

/** In place of a phase: the round is over. */
export const END = -1;

/**
 * For each stock and album, by its first slot: the ranks of the faces whose slots are away from their start. With these, a call's
 * time grows with what the player has drawn, and not with the set. Only the stocks' and albums' own files keep them true.
 */
export type Marks = Map<number, number[]>;

/** Where a player stands between two steps. */
export interface Position {
  /** The phase of the next step. */
  phase: number;
  /** The next step is the round's first. */
  isFirst: boolean;
  /** The last dice thrown. */
  dice: Dice;
  /** By place; empty while none is held. */
  held: readonly boolean[];
  /** 1 plus the multipliers that played modes have added. */
  boost: number;
  readonly slots: Float64Array;
  /** Absent where a tool writes to `slots` itself. */
  readonly marks?: Marks | undefined;
  /** Absent in play, and where time stands still. */
  readonly pace?: Pace | undefined;
}

/** All that changing a counter needs of it. */
export type Bounded = Pick<Counter, "slot" | "min" | "max" | "wrap">;
