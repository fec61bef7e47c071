import type { RollResult } from "@dice/core/runtime";
import type { Host } from "@dice/host";

/** Gives the whole result of an entry, or of a match's turn, if it has just been played here. Each is given once. */
export type TakeResult = (id: string, turn?: number) => RollResult | undefined;

/** The results of calls that others make on `server.host` are never taken, so they must not pile up. */
const MOST_KEPT = 1000;

/**
 * Putting a call in words takes the engine's whole result, and the host answers only with its public view. Replaying it
 * from the ledger would cost more than the call did, so results are caught as they are committed.
 */
export function catchResults(host: Host): TakeResult {
  const caught = new Map<string, RollResult>();
  host.onCommit(({ entries }) => {
    if (caught.size > MOST_KEPT) caught.clear();
    for (const { entryId, matchId, turn = 0, results: [result] = [] } of entries)
      if (result) caught.set(`${turn} ${matchId ?? entryId}`, result);
  });
  return (id, turn = 0) => {
    const result = caught.get(`${turn} ${id}`);
    caught.delete(`${turn} ${id}`);
    return result;
  };
}
