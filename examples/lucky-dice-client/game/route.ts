import type { GameRoute, Refusal } from "@dice/cocos-adapter/sdk";
import type { Cost, PublicView, Rewards } from "@dice/core/runtime";

/** A multiplier on offer, and what the next roll costs at it. */
export interface Stake {
  readonly multiplier: number;
  readonly cost: Cost | null;
}

/** The player's account, as the server tells it with every answer. */
export interface Standing {
  readonly balances: Rewards;
  readonly level: number;
  readonly isTutorial: boolean;
  readonly stakes: readonly Stake[];
  readonly lastRequestId: number;
  readonly lastRoll: PublicView | null;
  readonly inMode: boolean;
}

/** What this game expects of its server. */
export interface LuckyDiceRoute extends GameRoute {
  readonly route: "lucky_dice";
  readonly requests: {
    roll: { requestId: number; multiplier: number; diceSetId?: string };
    complete: { requestId: number; rollSessionId: string };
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
    seats: readonly { seat: number; view: Pick<PublicView, "faces" | "rewards"> }[];
  };
}
