import type { Envelope } from "@dice/protocol";
import type { Account } from "./accounts";

/** A player's place at a table. */
export interface Place {
  readonly account: Account;
  readonly seat: number;
}

/** A game, as the platform hosts it. `table` holds everyone in the room, `me` included. */
export interface HostedGame {
  readonly route: string;
  /** Reads where a player stands. It comes before they are seated, so that `deskinfo` need not wait. */
  refresh(account: Account): Promise<unknown>;
  /** All that this player needs to start or resume. */
  deskinfo(me: Place, table: readonly Place[]): unknown;
  /** Acts on an envelope from this player, or gives the reason for dropping it. The table may change meanwhile. */
  receive(me: Place, table: () => readonly Place[], envelope: Envelope): Promise<string | undefined>;
}
