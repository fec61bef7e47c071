import { sortedJson } from "@dice/formula";
import { storedId } from "../database/stored-text";
import { type AccountCall, Attempts, playerLock } from "../ledger/call";
import type { Queue } from "../ledger/queue";
import { callSchemas } from "../model/calls";
import { checkCall } from "./arguments";
import type { PlayerCalls } from "./host";

/** What a call has besides its move. */
interface Common {
  readonly playerId: string;
  readonly gameId?: string;
  readonly key?: string;
  readonly maxCost?: AccountCall["maxCost"];
}

/** The calls that go through a player's lock. Each checks its argument, and keeps a copy that later edits cannot reach. */
export function playerCalls(queue: Queue): PlayerCalls {
  function submit<Answer>(
    { playerId, gameId, key, maxCost }: Common,
    kind: AccountCall["move"]["kind"],
    fields?: object,
  ): Promise<Answer> {
    const text = sortedJson({ kind, ...fields });
    const attempts = new Attempts();
    attempts.runsAlone = kind === "erase";
    const storedKey = key === undefined ? null : storedId(key);
    const locks = [playerLock(playerId)] as const;
    return queue.submit({
      locks,
      playerId,
      gameId: gameId ?? null,
      key: storedKey,
      move: JSON.parse(text),
      text,
      maxCost,
      attempts,
    });
  }
  return {
    async credit(given) {
      const { amounts, reason, allowDebt, ...ids } = checkCall(callSchemas.credit, given);
      return submit(ids, "credit", { amounts, reason, allowDebt: allowDebt || undefined });
    },
    async roll<Answer>(given: unknown): Promise<Answer> {
      const call = checkCall(callSchemas.roll, given);
      const { request, segment, times } = call;
      return submit(call, "roll", { request: { ...request, now: undefined }, segment, times });
    },
    async choose(given) {
      const { gameId, playerId, key, after, ...choice } = checkCall(callSchemas.choose, given);
      return submit({ gameId, playerId, key }, "choose", { choice, after });
    },
    async complete(given) {
      const { payout, ...ids } = checkCall(callSchemas.complete, given);
      return submit(ids, "complete", { payout });
    },
    async standing(given) {
      const { segment, multiplier, ...ids } = checkCall(callSchemas.standing, given);
      return submit(ids, "standing", { segment, multiplier });
    },
    async position(given) {
      const { segment, ...ids } = checkCall(callSchemas.position, given);
      return submit(ids, "position", { segment });
    },
    async importState(given) {
      const { state, segment, ...ids } = checkCall(callSchemas.importState, given);
      return submit(ids, "import", { state, segment });
    },
    async rotateSeed(given) {
      const { clientSeed, ...ids } = checkCall(callSchemas.rotateSeed, given);
      return submit(ids, "rotate", { clientSeed });
    },
    deliver: async (given) => submit(checkCall(callSchemas.deliver, given), "deliver"),
    answerOf: async (given) => submit(checkCall(callSchemas.answerOf, given), "answer"),
    endRound: async (given) => submit(checkCall(callSchemas.endRound, given), "end"),
    erase: async (given) => submit(checkCall(callSchemas.erase, given), "erase"),
    commitment: async (given) => submit(checkCall(callSchemas.commitment, given), "commit"),
  };
}
