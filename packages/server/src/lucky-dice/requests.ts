import { isRecord } from "@dice/formula/runtime";
import { type Shape, shape } from "@dice/protocol";
import type { LuckyDiceRoute } from "../route";

const { list, optional, record, text, whole } = shape;

export const LUCKY_DICE_ROUTE: LuckyDiceRoute["route"] = "lucky_dice";

export type Requests = LuckyDiceRoute["requests"];

const pick = (value: unknown): value is Record<string, number> =>
  isRecord(value) && Object.values(value).every(Number.isSafeInteger);

const asked = { requestId: whole, language: optional(text) };

/** The check on each request of the route. */
export const REQUESTS: { readonly [Rpc in keyof Requests]: Shape<Requests[Rpc]> } = {
  roll: record({
    ...asked,
    multiplier: whole,
    diceSetId: optional(text),
    agreed: optional(record({ cost: optional(record({ resource: text, amount: whole })) })),
  }),
  choose: record({
    ...asked,
    choiceId: text,
    dice: optional(list(whole)),
    pick: optional(pick),
    spot: optional(whole),
    turn: optional(record({ matchId: text, after: whole })),
  }),
  complete: record({ ...asked, rollSessionId: text }),
  refill: record(asked),
  arrange: record({ ...asked, bots: whole, multiplier: whole }),
  ready: record({ ...asked, terms: optional(text) }),
  back: record(asked),
};

/** Whether a table of handlers has one for this rpc. */
export function handles<Rpc extends keyof Requests>(handlers: Readonly<Record<Rpc, unknown>>, rpc: string): rpc is Rpc {
  return Object.hasOwn(handlers, rpc);
}
