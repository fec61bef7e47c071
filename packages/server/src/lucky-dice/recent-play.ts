import type { RollRequest } from "@dice/core/runtime";
import { type Entry, type Host, HostError, type PlayerCall } from "@dice/host";
import type { Account } from "../platform/accounts";
import type { CallView, Round } from "../route";
import { isRefusal } from "./refusals";
import { callViewOf, roundAfter, withWinnings } from "./round";

/** What the server adds to a client's request: a roll's `request`, or a choice's `after`. */
export interface ServerFields {
  readonly request?: RollRequest;
  readonly after?: string | undefined;
}

/** What the server remembers of one player between calls. All of it can be read again from the database. */
export interface RecentPlay {
  readonly lastRequestId: number;
  /** Those of the last request. A retry must give the host the same, though the game has moved on. */
  readonly lastFields: ServerFields;
  readonly lastRoll: CallView | null;
  readonly round: Round | null;
  /** Where the player tapped in this round, by request id. */
  readonly spots: Readonly<Record<number, number>>;
}

export const NO_PLAY: RecentPlay = { lastRequestId: 0, lastFields: {}, lastRoll: null, round: null, spots: {} };

/** A round with more calls than this is shown to a returning player from there on. */
export const MOST_CALLS = 200;

/** The host's key for a request. */
export function keyOf(gameId: string, { keyTag = "" }: Account, requestId: number): string {
  return `serve:${gameId}${keyTag}#${requestId}`;
}

/** Undefined for an entry that no request to this server made. */
function requestIdOf({ gameId, key }: Entry): number | undefined {
  const prefix = `serve:${gameId}`;
  const digits = key?.startsWith(prefix) ? /^(?:@\d+)?#(\d+)$/.exec(key.slice(prefix.length))?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

/** The recent play after a roll, which has a `request`, or a choice. A call that failed leaves the round as it was. */
export function recentAfter(recent: RecentPlay, requestId: number, view: CallView, fields: ServerFields): RecentPlay {
  const { request } = fields;
  const asked = { ...recent, lastRequestId: requestId, lastFields: fields };
  if (view.error) return asked;
  return {
    ...asked,
    lastRoll: view,
    round: roundAfter(request ? null : recent.round, view),
    spots: request ? {} : recent.spots,
  };
}

export function recentAfterMode(recent: RecentPlay, requestId: number, rewards: Round["won"]): RecentPlay {
  return {
    ...recent,
    lastRequestId: requestId,
    lastFields: {},
    round: recent.round && withWinnings(recent.round, rewards),
  };
}

export function saveSpots(host: Host, { playerId, gameId }: PlayerCall, spots: RecentPlay["spots"]): Promise<unknown> {
  const sql = `insert into dice_serve_spots values ($1, $2, $3) on conflict (player_id, game_id) do update set spots = $3`;
  return host.transaction(({ query }) => query(sql, [playerId, gameId, JSON.stringify(spots)]));
}

async function readSpots(host: Host, { playerId, gameId }: PlayerCall): Promise<RecentPlay["spots"]> {
  const sql = "select spots from dice_serve_spots where player_id = $1 and game_id = $2";
  const [row] = await host.transaction(({ query }) => query<{ spots: string }>(sql, [playerId, gameId]));
  return JSON.parse(row?.spots ?? "{}");
}

/** The entries of this server's requests, newest first, back to the last roll or else to the request `knownId`. */
async function lastRound(
  host: Host,
  who: PlayerCall,
  knownId: number,
): Promise<[requestId: number, entryId: string][]> {
  const found: [number, string][] = [];
  let before: string | undefined;
  do {
    const page = await host.history({ ...who, before, limit: 20 });
    for (const entry of page) {
      const requestId = requestIdOf(entry);
      if (requestId === undefined) continue;
      found.push([requestId, entry.entryId]);
      if (found.length === MOST_CALLS || entry.kind === "roll" || requestId === knownId) return found;
    }
    before = page.at(-1)?.entryId;
  } while (before);
  return found;
}

/**
 * Reads from the ledger what a player has played since `known`. An entry that no longer replays is reported, and only its
 * showing is lost.
 */
export async function readRecentPlay(
  host: Host,
  who: PlayerCall,
  known: RecentPlay,
  languages: readonly string[],
  report: (error: unknown) => void,
): Promise<RecentPlay> {
  const entries = (await lastRound(host, who, known.lastRequestId)).reverse();
  const followsKnown = entries[0]?.[0] === known.lastRequestId;
  let recent = followsKnown ? known : NO_PLAY;
  const spots = entries.length > 1 ? await readSpots(host, who) : recent.spots;
  for (const [requestId, entryId] of entries.slice(followsKnown ? 1 : 0)) {
    const entry = await host.replay(entryId).catch((error) => {
      if (error instanceof HostError && !isRefusal(error)) throw error;
      return report(error);
    });
    if (entry?.game && entry.result && "view" in entry.answer) {
      const view = callViewOf(
        entry.game,
        entry.result,
        entry.answer.view,
        languages,
        entry.move.kind === "choose" ? spots[requestId] : undefined,
      );
      const { move } = entry;
      recent = recentAfter(recent, requestId, view, move.kind === "roll" || move.kind === "choose" ? move : {});
    } else recent = recentAfterMode(recent, requestId, entry && "rewards" in entry.answer ? entry.answer.rewards : {});
  }
  return { ...recent, spots };
}
