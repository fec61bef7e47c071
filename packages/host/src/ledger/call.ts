import type { RandomSource } from "@dice/random";
import type { Amounts } from "../model/answers";
import type { HostError } from "../model/host-error";
import type { MatchMove, Move } from "../model/moves";

/** A call that goes through a player's lock, and is no entry. */
export type NoEntryCall =
  | { readonly kind: "standing"; readonly segment?: string; readonly multiplier?: number }
  | { readonly kind: "position"; readonly segment?: string }
  | { readonly kind: "answer" }
  | { readonly kind: "erase" };

/** A call whose arguments have been checked and copied. */
interface CheckedCall {
  /** The locks that it needs, all or none. The first is its own: calls that share that one keep their order. */
  readonly locks: readonly [string, ...string[]];
  /** As it is stored. */
  readonly key: string | null;
  /** The move as key-sorted JSON, by which a retry is told from another use of its key. */
  readonly text: string;
  readonly attempts: Attempts;
}

export interface AccountCall extends CheckedCall {
  readonly playerId: string;
  readonly gameId: string | null;
  readonly move: Move | NoEntryCall;
  /** A roll's. It decides only whether the roll is played, so it is no part of the move and is not stored. */
  readonly maxCost?: Amounts | undefined;
}

export interface MatchCall extends CheckedCall {
  readonly matchId: string;
  /** Whose accounts it needs. For a start, they are the seats. */
  readonly playerIds: readonly string[];
  /** The player who makes it, and whose key it has. Otherwise the key is the match's. */
  readonly playerId: string | null;
  readonly move: MatchMove;
}

export type Call = AccountCall | MatchCall;

export const playerLock = (playerId: string): string => `player:${playerId}`;

export const matchLock = (matchId: string): string => `match:${matchId}`;

/** What a call remembers from one transaction to the next, when the host has to play it again. */
export class Attempts {
  /** What the studio's wallet has refused, by what it was asked. It is not asked the same again. */
  refusals: Map<string, HostError> | undefined;
  /** It gets a transaction to itself. */
  runsAlone = false;
  /** It has waited long for a lock. */
  hasWaitedLong = false;
  private readonly bounds: number[] = [];
  private readonly draws: number[] = [];

  /** The draws of earlier attempts, and then new ones. So an outcome cannot be escaped by making its transaction fail. */
  drawingFrom(source: RandomSource): RandomSource {
    const { bounds, draws } = this;
    let place = 0;
    return {
      int(bound) {
        const draw = (bounds[place] === bound ? draws[place] : undefined) ?? source.int(bound);
        bounds[place] = bound;
        draws[place++] = draw;
        return draw;
      },
    };
  }
}
