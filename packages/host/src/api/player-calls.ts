import { sortedJson } from "@dice/formula";
import { storedId } from "../database/stored-text";
import type { Call } from "../ledger/call";
import type { Queue } from "../ledger/queue";
import { amountsOr, checkCall, id, json, jsonObject, optional, whole } from "./arguments";
import type { Host } from "./host";

const PLAYER = { gameId: id, playerId: id };
const KEYED = { ...PLAYER, key: id };
const segment = optional(id);
const SMALL = 16 * 1024;

const CREDIT = { playerId: id, key: id, amounts: amountsOr("bad-amount") };
const MAX_STATE_SIZE = 4 * 1024 * 1024;
const ROLL = { ...KEYED, request: optional(jsonObject(SMALL)), segment };
const CHOOSE = { ...KEYED, choiceId: json(SMALL), dice: json(SMALL) };

/** The calls that go through a player's lock. Each checks its argument, and keeps a copy that later edits cannot reach. */
export function playerCalls(queue: Queue) {
  function submit<Answer>(
    ids: { playerId: string; gameId?: string; key?: string },
    move: Call["move"],
  ): Promise<Answer> {
    const { playerId, gameId = null, key } = ids;
    const text = sortedJson(move);
    return queue.submit({
      playerId,
      gameId,
      key: key === undefined ? null : storedId(key),
      move: JSON.parse(text),
      text,
    });
  }
  const calls: Pick<
    Host,
    | "credit"
    | "roll"
    | "choose"
    | "complete"
    | "standing"
    | "position"
    | "endRound"
    | "importState"
    | "commitment"
    | "rotateSeed"
  > = {
    async credit(call) {
      checkCall(call, CREDIT);
      return submit(call, { kind: "credit", amounts: call.amounts });
    },
    async roll(call) {
      checkCall(call, ROLL);
      return submit(call, { kind: "roll", request: { ...call.request, now: undefined }, segment: call.segment });
    },
    async choose(call) {
      checkCall(call, CHOOSE);
      return submit(call, { kind: "choose", choice: { choiceId: call.choiceId, dice: call.dice } });
    },
    async complete(call) {
      checkCall(call, { ...KEYED, payout: optional(amountsOr("bad-amount")) });
      return submit(call, { kind: "complete", payout: call.payout });
    },
    async standing(call) {
      checkCall(call, { ...PLAYER, segment, multiplier: optional(whole(1)) });
      return submit(call, { kind: "standing", segment: call.segment, multiplier: call.multiplier });
    },
    async position(call) {
      checkCall(call, { ...PLAYER, segment });
      return submit(call, { kind: "position", segment: call.segment });
    },
    async endRound(call) {
      checkCall(call, KEYED);
      return submit(call, { kind: "end" });
    },
    async importState(call) {
      checkCall(call, { ...KEYED, state: jsonObject(MAX_STATE_SIZE), segment });
      return submit(call, { kind: "import", state: call.state, segment: call.segment });
    },
    async commitment(call) {
      checkCall(call, PLAYER);
      return submit(call, { kind: "commit" });
    },
    async rotateSeed(call) {
      checkCall(call, { ...KEYED, clientSeed: id });
      return submit(call, { kind: "rotate", clientSeed: call.clientSeed });
    },
  };
  return calls;
}
