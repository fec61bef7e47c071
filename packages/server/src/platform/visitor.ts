import {
  CALLS,
  type CallRpc,
  describeMisfit,
  type Envelope,
  isCall,
  makeNotice,
  makeReply,
  type Replies,
  type Requests,
  RPC,
} from "@dice/protocol";
import type { Account, Peer } from "./accounts";
import type { HostedGame } from "./hosted-game";
import type { Lobby } from "./lobby";
import { orRefusal, refuse } from "./refusal";

/** What every socket shares. */
export interface Platform {
  readonly lobby: Lobby;
  readonly game: HostedGame;
  authenticate(credentials: Requests["player_login"]): Account;
}

/** One socket's dealings with the platform. Who acts is known from the socket alone; no payload names a player. */
export interface Visitor {
  /** Acts on an envelope, or gives the reason for dropping it. */
  receive(envelope: Envelope): string | undefined;
  disconnected(): void;
}

type Handlers = { [Rpc in CallRpc]: (data: Requests[Rpc]) => Replies[Rpc] };

const ELSEWHERE = { code: "logged_in_elsewhere", message: "You have logged in somewhere else." };

export function welcome(peer: Peer, { lobby, game, authenticate }: Platform): Visitor {
  let claimed: Account | undefined;
  /** A socket speaks for an account only until a later one logs in to it. */
  const current = () => (claimed?.peer === peer ? claimed : undefined);
  const me = () => current() ?? refuse("not_logged_in", "Log in first.");
  const myRoom = () => lobby.roomOf(me()) ?? refuse("not_in_room", "You are in no room.");
  const done = (_effect: unknown) => ({});

  const handlers: Handlers = {
    player_login(credentials) {
      if (claimed) refuse("already_logged_in", "This connection has already logged in.");
      const account = authenticate(credentials);
      const earlier = account.peer;
      // A login that was held up on a socket since abandoned must not throw out the socket that replaced it.
      if (earlier && earlier.serial > peer.serial) refuse(ELSEWHERE.code, ELSEWHERE.message);
      claimed = account;
      account.peer = peer;
      earlier?.send(makeNotice("kicked", ELSEWHERE));
      earlier?.close();
      const room = lobby.roomOf(account);
      if (!earlier) room?.setOnline(account, true);
      const { playerid, nickname } = account;
      return { player: { playerid, nickname }, isbattle: 0, ...room?.seating(account) };
    },
    list_rooms: () => ({ rooms: lobby.list() }),
    create_room: ({ roomtype }) => lobby.create(me(), roomtype).seating(me()),
    join_room: ({ roomcode }) => lobby.join(me(), roomcode).seating(me()),
    set_ready: ({ ready }) => done(myRoom().setReady(me(), ready)),
    leave_room: () => done(myRoom().leave(me())),
    dissolve_room: () => done(myRoom().proposeDissolving(me())),
    vote_dissolve: ({ agree }) => done(myRoom().castVote(me(), agree)),
  };

  function answer<Rpc extends CallRpc>(rpc: Rpc, data: unknown): string | undefined {
    const path: string[] = [];
    const { request } = CALLS[rpc];
    if (!request(data, path)) return describeMisfit(path);
    const reply = orRefusal(() => {
      if (rpc !== RPC.player_login) me();
      return handlers[rpc](data);
    });
    peer.send(makeReply(rpc, reply));
    return undefined;
  }

  return {
    receive(envelope) {
      if (isCall(envelope)) return answer(envelope.rpc, envelope.data);
      if (envelope.route !== game.route) return "nothing handles it";
      const account = current();
      const table = account && lobby.roomOf(account)?.table();
      const place = table?.find((seated) => seated.account === account);
      return table && place ? game.receive(place, table, envelope) : "the sender is in no game";
    },
    disconnected() {
      const account = current();
      if (!account) return;
      account.peer = undefined;
      lobby.roomOf(account)?.setOnline(account, false);
    },
  };
}
