import type { Game } from "@dice/core/runtime";
import { describeMisfit } from "@dice/protocol";
import type { Authority } from "../lucky-dice/authority";
import { handles, LUCKY_DICE_ROUTE, REQUESTS, type Requests } from "../lucky-dice/requests";
import type { Setup } from "../lucky-dice/setup";
import type { Account, Accounts } from "../platform/accounts";
import type { GameRoom, Place } from "../platform/hosted-game";
import type { Lobby } from "../platform/lobby";
import type { LuckyDiceRoute } from "../route";
import { cancelIfOn, LiveMatch } from "./live-match";
import { MatchTable, type Restored } from "./match-table";
import { forgetTable, savedTables } from "./saved-tables";
import { Wallets } from "./wallets";

type TableRpc = "arrange" | "ready" | "choose" | "back" | "refill";

const PLAY: { [Rpc in TableRpc]: (table: MatchTable, account: Account, data: Requests[Rpc]) => unknown } = {
  arrange: (table, account, data) => table.arrange(account, data),
  ready: (table, account, { terms }) => table.setReady(account, terms ?? undefined),
  choose: (table, account, data) => table.choose(account, data),
  back: (table, account) => table.comeBack(account),
  refill: (table, account) => table.refill(account),
};

/** A game with seats on the platform, with the tables that it had when the server last stopped. */
export interface MatchAuthority extends Authority {
  /** Puts those tables back in the lobby, and starts their clocks. */
  reopen(lobby: Lobby, accounts: Accounts): void;
  stop(): void;
}

/** Gives each room a table, and passes it that room's requests. */
export async function hostMatches(setup: Setup, inForce: Game): Promise<MatchAuthority> {
  const wallets = new Wallets(setup, inForce);
  const tables = new Map<GameRoom, MatchTable>();
  const restored: Restored[] = [];
  for (const saved of await savedTables(setup))
    restored.push({ saved, match: saved.match && (await LiveMatch.read(setup, saved.match)) });

  function tableIn(room: GameRoom, before?: Restored): MatchTable {
    const table = tables.get(room) ?? new MatchTable(setup, wallets, room, () => tables.delete(room), before);
    tables.set(room, table);
    return table;
  }

  async function serve<Rpc extends TableRpc>({ room, account }: Place, rpc: Rpc, data: unknown) {
    const path: string[] = [];
    const fits = REQUESTS[rpc];
    if (!fits(data, path)) return describeMisfit(path);
    setup.clients.setLanguage(account, data.language);
    const table = tableIn(room);
    await table.act(() => PLAY[rpc](table, account, data), { account, requestId: data.requestId });
    return undefined;
  }

  return {
    route: LUCKY_DICE_ROUTE,
    refresh: ({ playerId }) => wallets.open(playerId),
    deskinfo: ({ room, account }): LuckyDiceRoute["deskinfo"] => ({
      ...setup.clients.fullUpdate(account, tableIn(room).status(account)),
      seats: [],
    }),
    receive: async (me, _, { rpc, data }) => (handles(PLAY, rpc) ? serve(me, rpc, data) : "nothing handles it"),
    shared: {
      changed(room, account) {
        const table = tableIn(room);
        table.actInBackground(() => table.presenceChanged(account));
      },
      setReady({ room, account }, ready) {
        const table = tableIn(room);
        table.actInBackground(() => table.setReady(account, ready || undefined));
      },
      dissolved: (room) => tableIn(room).dissolve(),
    },
    async announce(game) {
      wallets.inForce = game;
      for (const table of tables.values()) table.actInBackground();
    },
    reopen(lobby, accounts) {
      for (const before of restored.splice(0)) {
        const { roomcode, roomtype, places } = before.saved;
        const seated = places.map(({ seat, account }) => ({ seat, account: accounts.accountOf(account) }));
        lobby.restore(roomcode, roomtype, seated, (room) => tableIn(room, before).actInBackground());
      }
    },
    stop() {
      for (const table of tables.values()) table.stop();
    },
  };
}

/** For a game that no longer has seats: nobody could finish its matches, so their stakes go back. */
export async function closeMatchTables(setup: Setup): Promise<void> {
  for (const { tableId, match } of await savedTables(setup)) {
    if (match) await cancelIfOn(setup, match.matchId);
    await forgetTable(setup, tableId);
  }
}
