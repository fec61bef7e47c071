import type { Envelope } from "@dice/protocol";
import type { Account } from "./accounts";

/** The same object for everyone in one room, for as long as that room lasts. */
export interface GameRoom {
  readonly roomcode: string;
  readonly roomtype: unknown;
  /** Who is at the table, once its game has started. The first owns the room. */
  table(): readonly Place[] | undefined;
}

/** A player's place at a table. */
export interface Place {
  readonly account: Account;
  readonly seat: number;
  readonly room: GameRoom;
}

/** What a game whose players share one table hears of its rooms. These start at once: the game asks who is ready. */
export interface SharedTables {
  /** This player has sat down or left, or their link has come or gone. */
  changed(room: GameRoom, account: Account): void;
  setReady(me: Place, ready: boolean): void;
  /** Its players are still in their seats, and are about to go. */
  dissolved(room: GameRoom): void;
}

/** A game, as the platform hosts it. `table` holds everyone in the room, `me` included. */
export interface HostedGame {
  readonly route: string;
  readonly shared?: SharedTables;
  /** Reads where a player stands. It comes before they are seated, so that `deskinfo` need not wait. */
  refresh(account: Account): Promise<unknown>;
  /** All that this player needs to start or resume. */
  deskinfo(me: Place, table: readonly Place[]): unknown;
  /** Acts on an envelope from this player, or gives the reason for dropping it. The table may change meanwhile. */
  receive(me: Place, table: () => readonly Place[], envelope: Envelope): Promise<string | undefined>;
}
