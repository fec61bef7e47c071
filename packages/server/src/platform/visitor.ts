import {
  CALLS,
  type CallRpc,
  describeMisfit,
  type Envelope,
  isCall,
  makeNotice,
  makeReply,
  type Refusal,
  type Replies,
  type Requests,
  RPC,
} from "@dice/protocol";
import type { Account, Admission, Peer } from "./accounts";
import type { HostedGame } from "./hosted-game";
import type { Lobby } from "./lobby";
import { Refused, refuse } from "./refusal";

/** What every socket shares. */
export interface Platform {
  readonly lobby: Lobby;
  readonly game: HostedGame;
  authenticate(credentials: Requests["player_login"]): Promise<Admission>;
  /** Answers an rpc on a platform's route that the protocol does not list, or gives undefined. */
  answerOther?(account: Account, envelope: Envelope): Envelope | undefined;
  /** Promised to clients; see the login's reply. */
  readonly answerMs: number;
  readonly startedAt: number;
  /** For a session that began before `startedAt`. */
  readonly restarted: Refusal;
}

/** One socket's dealings with the platform. Who acts is known from the socket alone; no payload names a player. */
export interface Visitor {
  /** Acts on an envelope, or gives the reason for dropping it. Wait for one before giving the next. */
  receive(envelope: Envelope): Promise<string | undefined>;
  disconnected(): void;
}

/**
 * Each handler first waits for what it must read, and gives the function that acts. That and the reply then happen at
 * once, so that no notice can come between them.
 */
type Handlers = { [Rpc in CallRpc]: (data: Requests[Rpc]) => Act<Rpc> | Promise<Act<Rpc>> };
type Act<Rpc extends CallRpc> = () => Replies[Rpc];

const ELSEWHERE = { code: "logged_in_elsewhere", message: "You have logged in somewhere else." };

export function createVisitor(peer: Peer, platform: Platform): Visitor {
  const { lobby, game, answerMs } = platform;
  let claimed: Account | undefined;
  let gone = false;
  /** A socket speaks for an account only until a later one logs in to it. */
  const current = () => (claimed?.peer === peer ? claimed : undefined);
  const me = () => current() ?? refuse("not_logged_in", "Log in first.");
  const myRoom = () => lobby.roomOf(me()) ?? refuse("not_in_room", "You are in no room.");
  const done = (_effect: unknown) => ({});

  /** `resumed` is the `loginAt` of a session that is reconnecting, and absent when the player logs in by hand. */
  function claim(account: Account, resumed: number | null | undefined): Replies["player_login"] {
    const earlier = account.peer;
    const loginAt = resumed
      ? Math.min(resumed, Math.max(Date.now(), account.loginAt))
      : Math.max(Date.now(), account.loginAt + 1);
    // Neither an old tab, nor a login held up on a socket since abandoned, may throw out the one in use.
    const isLate =
      resumed && loginAt !== account.loginAt ? loginAt < account.loginAt : Number(earlier?.serial) > peer.serial;
    if (earlier && isLate) throw new Refused(ELSEWHERE);
    const room = lobby.roomOf(account);
    const hasLostTable = !room && account.loginAt === 0 && loginAt < platform.startedAt;
    const notice = account.notice ?? (hasLostTable ? platform.restarted : undefined);
    claimed = Object.assign(account, { peer, loginAt, notice: undefined });
    earlier?.send(makeNotice("kicked", ELSEWHERE));
    earlier?.close();
    if (!earlier) room?.setOnline(account, true);
    const { playerid, nickname } = account;
    return { player: { playerid, nickname }, isbattle: 0, ...room?.seating(account), loginAt, answerMs, notice };
  }

  const handlers: Handlers = {
    async player_login(credentials) {
      if (claimed) refuse("already_logged_in", "This connection has already logged in.");
      const { account, rememberToken } = await platform.authenticate(credentials);
      await game.refresh(account);
      return () => ({ ...claim(account, credentials.loginAt), rememberToken });
    },
    list_rooms: () => () => ({ rooms: lobby.list() }),
    async create_room({ roomtype }) {
      await game.refresh(me());
      return () => lobby.create(me(), roomtype).seating(me());
    },
    async join_room({ roomcode }) {
      await game.refresh(me());
      return () => lobby.join(me(), roomcode).seating(me());
    },
    set_ready: (data) => () => done(myRoom().setReady(me(), data.ready)),
    leave_room: () => () => done(myRoom().leave(me())),
    dissolve_room: () => () => done(myRoom().proposeDissolving(me())),
    vote_dissolve: (data) => () => done(myRoom().castVote(me(), data.agree)),
  };

  async function answer<Rpc extends CallRpc>(rpc: Rpc, data: unknown): Promise<string | undefined> {
    const path: string[] = [];
    const { request } = CALLS[rpc];
    if (!request(data, path)) return describeMisfit(path);
    try {
      if (rpc !== RPC.player_login) me();
      const act: Act<Rpc> = await handlers[rpc](data);
      if (!gone) peer.send(makeReply(rpc, act()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      peer.send(makeReply(rpc, { error: error.refusal }));
    }
    return undefined;
  }

  return {
    async receive(envelope) {
      if (isCall(envelope)) return answer(envelope.rpc, envelope.data);
      const account = current();
      if (envelope.route !== game.route) {
        const reply = account && platform.answerOther?.(account, envelope);
        return reply ? void peer.send(reply) : "nothing handles it";
      }
      const room = account && lobby.roomOf(account);
      const table = () => room?.table() ?? [];
      const place = table().find((seated) => seated.account === account);
      return place ? game.receive(place, table, envelope) : "the sender is in no game";
    },
    disconnected() {
      gone = true;
      const account = current();
      if (!account) return;
      account.peer = undefined;
      lobby.roomOf(account)?.setOnline(account, false);
    },
  };
}
