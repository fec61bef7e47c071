import type { Cost, PublicView, Rewards } from "@dice/core/runtime";
import { type GameRoute, type Refusal, type Shaped, shape } from "@dice/protocol";

const { optional, record, text, whole } = shape;

export const LUCKY_DICE_ROUTE = "lucky_dice";

/** A request's id is the player's `lastRequestId` plus one. A retry repeats it. */
export const ROLL = record({ requestId: whole, multiplier: whole, diceSetId: optional(text) });
export const COMPLETE = record({ requestId: whole, rollSessionId: text });

/** All that a player is told of their own account. */
export interface Standing {
  readonly balances: Rewards;
  readonly level: number;
  readonly isTutorial: boolean;
  /** The multipliers on offer, each with the cost of the next roll. */
  readonly stakes: readonly { readonly multiplier: number; readonly cost: Cost | null }[];
  readonly lastRequestId: number;
  readonly lastRoll: PublicView | null;
  /** Whether the last roll's mode waits to be completed. */
  readonly inMode: boolean;
}

/** What the development server says and hears on the game's route. */
export interface LuckyDiceRoute extends GameRoute {
  readonly route: typeof LUCKY_DICE_ROUTE;
  readonly requests: {
    roll: Shaped<typeof ROLL>;
    complete: Shaped<typeof COMPLETE>;
  };
  readonly messages: {
    rolled: { requestId: number; view: PublicView; standing: Standing };
    completed: { requestId: number; rewards: Rewards; standing: Standing };
    refused: { requestId: number; error: Refusal; standing: Standing };
    seat_rolled: { seat: number; view: PublicView };
    seat_completed: { seat: number; rewards: Rewards };
  };
  readonly deskinfo: {
    standing: Standing;
    /** The last roll at each other seat. Whole views of a full table could outgrow a frame. */
    seats: readonly { seat: number; view: Pick<PublicView, "faces" | "rewards"> }[];
  };
}
