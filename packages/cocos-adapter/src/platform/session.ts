import type { Envelope, Refusal, Requests } from "@dice/protocol";
import { type Connection, type ConnectionOptions, createConnection } from "../net/connection";
import { type Calls, createCalls, failure, type Outcome, type Settle, TIMED_OUT } from "../protocol/calls";
import type { Router } from "../protocol/router";
import type { Platform } from "./platform";
import { LOGGED_OUT } from "./stores";

/** What `player_login` sends. It is kept in memory, to be sent again after each reconnect. */
export type Credentials = Requests["player_login"];

/** Being logged in, across any number of sockets. */
export interface Session {
  /** Connects and logs in. Settles when a server accepts or refuses, or on `logout`; until then it keeps trying. */
  login(credentials: Credentials): Promise<Outcome>;
  /** Closes the link, forgets the credentials and empties the stores. The server keeps the player's seat. */
  logout(): void;
  /** Sends now, or logs why not and returns false. Nothing is queued: an old move must not land on a new table. */
  send(envelope: Envelope): boolean;
  /** Call when the app goes to the background. */
  hide(): void;
  /** Call when it comes back. */
  show(): void;
}

const CANCELLED = failure("cancelled", "The session ended.");
const DISCONNECTED = failure("disconnected", "The link was lost before the reply came.");

export function createSession(
  platform: Platform,
  router: Router,
  options: ConnectionOptions,
): { session: Session; calls: Calls } {
  const { stores, events } = platform;
  let credentials: Credentials | undefined;
  let settleLogin: Settle | undefined;
  let server = 0;
  let online = false;

  const connection: Connection = createConnection(options, {
    received: router.dispatch,
    opened(index) {
      server = index;
      if (credentials) askLogin(credentials, onLoginEnded);
    },
    lost(failures) {
      const wasOnline = online;
      online = false;
      calls.abort(DISCONNECTED);
      stores.update({ app: { failures, link: stores.peek().player ? "reconnecting" : "connecting" } });
      if (wasOnline) events.emit("disconnect", undefined);
    },
  });

  const send = (envelope: Envelope): boolean =>
    online ? connection.send(envelope) : connection.refuse(envelope, "the player is offline");

  const calls = createCalls(
    router,
    (envelope) => (envelope.rpc === "player_login" ? connection.send(envelope) : send(envelope)),
    options.clock,
    options.timing.replyMs,
  );

  const askLogin = calls.define("player_login", (reply) => {
    online = true;
    if (credentials && reply.loginAt) credentials = { ...credentials, loginAt: reply.loginAt };
    connection.confirm(reply.answerMs);
    settleLogin?.({ ok: true });
    platform.takeSeat(reply, reply.player, { link: "online", failures: 0, server });
    if (reply.notice) events.emit("notice", reply.notice);
  });

  /** Silence says that this server is unwell, so the next is tried. A refusal is an answer, and is final. */
  function onLoginEnded(outcome: Outcome): void {
    if (outcome.ok || outcome === DISCONNECTED || outcome === CANCELLED) return;
    if (outcome === TIMED_OUT) connection.drop("the login was not answered");
    else end(outcome.error);
  }

  function end(error: Refusal | null): void {
    credentials = undefined;
    online = false;
    connection.stop();
    calls.abort(CANCELLED);
    settleLogin?.(error ? { ok: false, error } : CANCELLED);
    platform.takeSeat({}, null, { ...LOGGED_OUT, error });
  }

  router.onNotice("kicked", end);
  router.onNotice("announcement", ({ text }) => events.emit("announcement", text));
  router.onNotice("player_update", ({ player }) => {
    if (player.playerid === stores.peek().player?.playerid) stores.update({ player });
    else options.log({ code: "bad_payload", message: '"player_update" was dropped: it is about another player.' });
  });

  const session: Session = {
    login: (given) =>
      new Promise((settle) => {
        if (credentials) end(null);
        credentials = given;
        settleLogin = settle;
        stores.update({ app: { link: "connecting", error: null } });
        if (credentials === given) connection.start();
      }),
    logout: () => end(null),
    send,
    hide: connection.hide,
    show: connection.show,
  };
  return { session, calls };
}
