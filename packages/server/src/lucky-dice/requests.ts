import { type Shape, shape } from "@dice/protocol";
import type { LuckyDiceRoute } from "../route";

const { list, optional, record, text, whole } = shape;

export const LUCKY_DICE_ROUTE: LuckyDiceRoute["route"] = "lucky_dice";

export type Requests = LuckyDiceRoute["requests"];

/** The check on each request of the route. */
export const REQUESTS: { readonly [Rpc in keyof Requests]: Shape<Requests[Rpc]> } = {
  roll: record({ requestId: whole, multiplier: whole, diceSetId: optional(text) }),
  choose: record({ requestId: whole, choiceId: text, dice: optional(list(whole)), spot: optional(whole) }),
  complete: record({ requestId: whole, rollSessionId: text }),
  refill: record({ requestId: whole }),
};

export function isRequest(rpc: string): rpc is keyof Requests {
  return Object.hasOwn(REQUESTS, rpc);
}
