import type { Game } from "@dice/core/runtime";
import { describeMisfit, type Packet } from "@dice/protocol";
import type { Account } from "../platform/accounts";
import type { HostedGame, Place } from "../platform/hosted-game";
import type { Lobby } from "../platform/lobby";
import { orRefusal } from "../platform/refusal";
import type { LuckyDiceRoute } from "../route";
import { type Enqueue, serialQueue } from "../serial-queue";
import type { PlayerStatus } from "./clients";
import { glimpseOf } from "./glimpse";
import { prepareWallet } from "./play-money";
import { PlayerGame } from "./player-game";
import { handles, LUCKY_DICE_ROUTE, REQUESTS, type Requests } from "./requests";
import type { Setup } from "./setup";

type Messages = LuckyDiceRoute["messages"];
type Answer = { [Rpc in AnswerRpc]: [rpc: Rpc, data: Omit<Messages[Rpc], "requestId" | "standing">] }[AnswerRpc];
type SoloRpc = "roll" | "choose" | "complete" | "refill";
type AnswerRpc = "rolled" | "chosen" | "completed" | "refilled" | "refused";

interface Player {
  readonly game: PlayerGame;
  readonly enqueue: Enqueue;
  /** As last read. Undefined until the first login has read it. */
  status?: PlayerStatus;
}

/** A hosted game whose rules the server enforces, with the means to tell its players of a new config. */
export interface Authority extends HostedGame {
  announce(game: Game, lobby: Lobby): Promise<void>;
}

const PLAY: { [Rpc in SoloRpc]: (game: PlayerGame, data: Requests[Rpc]) => Promise<Answer> } = {
  roll: async (game, data) => ["rolled", { view: await game.roll(data) }],
  choose: async (game, data) => ["chosen", { view: await game.choose(data) }],
  complete: async (game, data) => ["completed", { rewards: await game.complete(data) }],
  refill: (game) => game.refill().then(() => ["refilled", {}]),
};

function tell(account: Account, ...[rpc, data]: Packet<Messages>): void {
  account.peer?.send({ route: LUCKY_DICE_ROUTE, rpc, data });
}

/** Any config on the platform: passes each request to the host, and tells the table. */
export function hostLuckyDice(setup: Setup): Authority {
  const { clients, house } = setup;
  const players = new WeakMap<Account, Player>();

  function playerOf(account: Account): Player {
    const player = players.get(account) ?? { game: new PlayerGame(account, setup), enqueue: serialQueue() };
    players.set(account, player);
    return player;
  }

  function refresh(account: Account): Promise<PlayerStatus> {
    const player = playerOf(account);
    return player.enqueue(async () => {
      if (!player.status || player.status.standing.owed) await prepareWallet(setup, account.playerId);
      await player.game.reread();
      player.status = await player.game.status(house.languages);
      return player.status;
    });
  }

  function tellOthers(me: Place, table: readonly Place[], status: PlayerStatus, answer: Answer[1]): void {
    const others = table.filter((place) => place !== me);
    const glimpse = others.length > 0 && glimpseOf(status, house.languages);
    if (!glimpse) return;
    const seen = { seat: me.seat, glimpse };
    for (const { account } of others) {
      if ("view" in answer) tell(account, "seat_rolled", { ...seen, view: clients.view(account, answer.view) });
      else if ("rewards" in answer) tell(account, "seat_completed", { ...seen, rewards: answer.rewards });
    }
  }

  async function serve<Rpc extends SoloRpc>(me: Place, table: () => readonly Place[], rpc: Rpc, data: unknown) {
    const path: string[] = [];
    const fits = REQUESTS[rpc];
    if (!fits(data, path)) return describeMisfit(path);
    const { account } = me;
    const player = playerOf(account);
    clients.setLanguage(account, data.language);
    await player.enqueue(async () => {
      const before = player.status?.standing.lastRequestId;
      const outcome = await orRefusal(() => PLAY[rpc](player.game, data));
      const [name, answer]: Answer = "error" in outcome ? ["refused", outcome] : outcome;
      const status = await player.game.status(clients.languagesOf(account));
      player.status = status;
      const own = "view" in answer ? { view: clients.view(account, answer.view) } : answer;
      account.peer?.send({
        route: LUCKY_DICE_ROUTE,
        rpc: name,
        data: { ...own, requestId: data.requestId, ...clients.update(account, status) },
      });
      if (status.standing.lastRequestId !== before) tellOthers(me, table(), status, answer);
    });
    return undefined;
  }

  return {
    route: LUCKY_DICE_ROUTE,
    refresh,
    deskinfo(me, table): LuckyDiceRoute["deskinfo"] {
      const { status } = playerOf(me.account);
      if (!status) throw new Error("A player was seated before their game was read.");
      const seats = table.flatMap((place) => {
        const theirs = playerOf(place.account).status;
        const glimpse = theirs && place !== me && glimpseOf(theirs, house.languages);
        return glimpse ? [{ seat: place.seat, glimpse }] : [];
      });
      return { ...clients.fullUpdate(me.account, status), seats };
    },
    receive: async (me, table, { rpc, data }) =>
      handles(PLAY, rpc) ? serve(me, table, rpc, data) : "nothing handles it",
    async announce(_, lobby) {
      const online = lobby.seated().filter(({ peer }) => peer);
      await Promise.all(
        online.map(async (account) => {
          const status = await refresh(account);
          if (lobby.roomOf(account)?.table()) tell(account, "published", clients.fullUpdate(account, status));
        }),
      );
    },
  };
}
