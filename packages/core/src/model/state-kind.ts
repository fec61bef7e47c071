import type { Layout, Position } from "./position";
import type { Step } from "./step";
import type { GameState, NextRound, NextState } from "./stored";

/** A position, and when and at what stake it is played. The machine is one. */
export interface Moment {
  readonly position: Position;
  /** The round's number, from 1. */
  readonly round: number;
  readonly multiplier: number;
  /** 1 in a game for one. */
  readonly seatCount: number;
  readonly now: number | undefined;
}

/** What one player has of one kind of state. It never changes, so any number of calls may start from it. */
export interface Holding {
  /** Fills its slots. What the player has not met is at its start, and what is past an edited bound is at that bound. */
  load(moment: Moment): void;
  /** What the player has after a call that began from this, played these steps, and came to the moment's position. */
  after(moment: Moment, steps: readonly Step[]): Holding;
  /** Writes it into a copy of the state that it was first opened from, and what lasts only for a waiting round into that. */
  save(state: NextState, round: NextRound | undefined): void;
}

/** One kind of state, such as counters or stocks, as one game has it. */
export interface StateKind {
  /** Reads its part of a checked state. Entries that the game does not know stay in that state, and are never lost. */
  open?(state: GameState): Holding;
  /** Puts what lasts only for a round back at its start. */
  reset?(position: Position): void;
  /** Makes the changes that follow from a step by themselves, after its actions. */
  afterStep?(moment: Moment, step: Step): void;
}

/** What tools, which keep no clock, need of a kind of state that changes with time. */
export interface TimedKind {
  /** Lets the time between two rounds pass. `wasRound` is false after a roll that failed. */
  tick(layout: Layout, position: Position, wasRound: boolean): void;
  /** Makes up a history: the fields of a stored state, such as when results were picked, that give these slots at time 0. */
  pastOf(layout: Layout, position: Position): Partial<GameState>;
}

/** Gives a game's kind of state, or undefined if the game has none of it. */
export type StateKindOf = (layout: Layout) => StateKind | undefined;
