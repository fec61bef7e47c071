import type { Failure, RollResult } from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import type { Amounts, Answer } from "../model/answers";
import type { Playable, Progress } from "../model/moves";

/** A player in a game, at a moment. */
export interface Setting extends Playable {
  readonly progress: Progress;
  readonly balances: Amounts;
  readonly at: number;
}

/** All that a move's outcome depends on. Live play, the audit and `verifyRolls` differ only in where they get it. */
export interface Scene extends Setting {
  /** Not asked under a fair config. */
  readonly random: RandomSource;
  readonly newSeed: () => string;
  /** The studio's wallet would not take what these same draws gave. */
  readonly walletRefused?: boolean;
}

export interface Played {
  readonly progress: Progress;
  /** To the balances, net. */
  readonly changes: Amounts;
  readonly answer: Answer;
  /** The engine's, for a roll or a choice. */
  readonly result?: RollResult;
  /** Why a call that had drawn came to nothing. */
  readonly failure?: Failure;
}
