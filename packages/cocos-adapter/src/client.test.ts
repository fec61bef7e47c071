import { defaultProfile, encodeControl, encodeFrame, shape } from "@dice/protocol";
import { effect } from "@preact/signals-core";
import { afterEach, describe, expect, test } from "vitest";
import { otherProfile } from "../../protocol/test/other-profile";
import { ann, bo, credentials, makeRig, room, spyGame } from "../test/rig";
import { socketKinds } from "../test/sockets";
import { replayCapture } from "./testing";

const setups = Object.keys(socketKinds).flatMap((kind) =>
  [defaultProfile, otherProfile].map((profile) => ({ kind, profile })),
);
const loginFrame = { route: "agent", rpc: "player_login", data: credentials };
const failed = (code) => ({ ok: false, error: expect.objectContaining({ code }) });

describe.each(setups)("$kind sockets, $profile.name profile", ({ kind, profile }) => {
  let rig: ReturnType<typeof makeRig>;
  function start(options = {}) {
    rig = makeRig({ kind, profile, ...options });
    return rig;
  }

  // Every session below is recorded too, and must replay.
  afterEach(() => {
    expect(rig.faults).toEqual([]);
    const stored = JSON.stringify(rig.capture());
    expect(stored).not.toMatch(/s3cret|example\.test/);
    expect(replayCapture(JSON.parse(stored), { profile }).difference).toBeNull();
  });

  describe("the link", () => {
    test("logs in", async () => {
      const { client, login, sent } = start();
      expect(await login()).toEqual({ ok: true });
      expect(sent()).toEqual([loginFrame]);
      expect(client.player.value).toEqual(ann);
      expect(client.app.value).toMatchObject({ screen: "lobby", link: "online", server: 0 });
    });

    test("moves past a dead server", async () => {
      const { client, end, nextSocket, admit, ends } = start();
      const outcome = client.login(credentials);
      end().refuse();
      nextSocket();
      expect(client.app.value).toMatchObject({ link: "connecting", failures: 1 });
      admit();
      expect(await outcome).toEqual({ ok: true });
      expect(ends.map(({ server, closed }) => [server, closed])).toEqual([
        ["a", true],
        ["b", false],
      ]);
      expect(client.app.value).toMatchObject({ server: 1, failures: 0 });
    });

    test.each([
      ["least", () => 0, [250, 250, 500, 500, 1000, 1000, 2000, 2000, 4000, 4000, 5000, 5000]],
      ["most", (bound) => bound - 1, [500, 500, 1000, 1000, 2000, 2000, 4000, 4000, 8000, 8000, 10_000, 10_000]],
    ])("backs off from servers that accept and hang up, with the %s jitter", (_, int, expected) => {
      const { client, end, ends, nextSocket } = start({ random: { int } });
      client.login(credentials);
      for (const _ of expected) {
        end().open();
        end().cut();
        nextSocket();
      }
      expect(ends.slice(1).map(({ at }, index) => at - ends[index].at)).toEqual(expected);
      expect(ends.map(({ server }) => server).join("")).toBe("ababababababa");
    });

    test("backs off from servers that take the login and then drop, until a link has lasted", () => {
      const { client, clock, end, ends, admit, nextSocket } = start();
      client.login(credentials);
      for (const lasts of [0, 0, 0, 0, 0, 9999, 10_000, 0]) {
        admit();
        clock.advance(lasts);
        end().cut();
        nextSocket();
      }
      const gaps = ends.slice(1).map(({ at }, index) => at - ends[index].at);
      expect(gaps).toEqual([250, 250, 500, 500, 1000, 9999 + 1000, 10_000 + 250, 250]);
      expect(ends.map(({ server }) => server).join("")).toBe("aabababbb");
    });

    test("closes a socket that opens after it was given up", () => {
      const { client, ends, nextSocket } = start();
      client.login(credentials);
      nextSocket();
      ends[0].closed = false;
      ends[0].open();
      expect([ends[0].closed, ends[0].sent, ends[1].closed]).toEqual([true, [], false]);
    });

    test("times out a connect, then a login", () => {
      const { client, clock, end, nextSocket } = start();
      client.login(credentials);
      for (const wait of [8000, 10_000]) {
        clock.advance(wait - 1);
        expect(end().closed).toBe(false);
        clock.advance(1);
        expect(end().closed).toBe(true);
        nextSocket();
        end().open();
      }
    });

    test("drops a link after 30 s of silence, counted from the last heartbeat", () => {
      const { client, clock, end, login, logs } = start();
      login();
      clock.advance(20_000);
      end().deliver(encodeControl("greeting", profile));
      end().deliver(encodeControl("heartbeat", profile));
      expect(end().sent.slice(1)).toEqual(profile.heartbeatReply ? ["pong"] : []);
      clock.advance(29_999);
      expect([client.app.value.link, logs]).toEqual(["online", []]);
      clock.advance(1);
      expect(client.app.value.link).toBe("reconnecting");
    });

    test.each([1, "1"])("logs in again and resumes when isbattle is %j", (isbattle) => {
      const { client, game, end, ends, login, nextSocket, admit, sent } = start();
      const deskinfo = { hand: [1, 2], seat: "kept as it is" };
      login({ room });
      end().cut();
      expect(client.app.value).toMatchObject({ screen: "room", link: "reconnecting", failures: 1 });
      nextSocket();
      admit({ room, isbattle, deskinfo });
      expect(sent()).toEqual([loginFrame]);
      expect(ends.map(({ server }) => server)).toEqual(["a", "a"]);
      expect(game.calls).toEqual([["onEnter"], ["onDisconnect"], ["onReconnect", deskinfo]]);
    });

    test.each([
      ["the game ended", { room }, ["onEnd"]],
      ["the room is gone", {}, ["onExit"]],
      ["the room is another", { room: { ...room, roomcode: "9" } }, ["onExit", "onEnter"]],
    ])("comes back to find that %s", (_, seating, hooks) => {
      const { game, end, login, nextSocket, admit } = start();
      login({ room, isbattle: 1 });
      end().cut();
      nextSocket();
      admit(seating);
      expect(game.hooks()).toEqual(["onEnter", "onReconnect", "onDisconnect", ...hooks]);
    });

    test("ignores an old socket", () => {
      const { client, end, login, nextSocket, admit } = start();
      login();
      const { onopen, onmessage, onclose, onerror } = end().socket;
      end().cut();
      nextSocket();
      admit();
      onopen();
      onmessage({
        data: encodeFrame({ route: "platform", rpc: "kicked", data: { code: "x", message: "" } }, profile, "server"),
      });
      onerror();
      onclose();
      expect(client.app.value.link).toBe("online");
    });

    test("stops for good when a login is refused, a player is kicked or logs out", async () => {
      const { client, clock, end, push, login, game } = start();
      const error = { code: "bad_token", message: "No." };
      const outcome = client.login(credentials);
      end().open();
      push("agent", "player_login", { error });
      expect(await outcome).toEqual({ ok: false, error });
      expect([client.app.value.error, clock.pending()]).toEqual([error, 0]);

      login({ room });
      expect(client.app.value.error).toBeNull();
      push("platform", "kicked", error);
      expect(client.app.value).toMatchObject({ screen: "login", link: "offline", error });
      expect([game.hooks(), clock.pending()]).toEqual([["onEnter", "onExit"], 0]);

      const abandoned = client.login(credentials);
      client.logout();
      expect([await abandoned, clock.pending(), end().closed]).toEqual([failed("cancelled"), 0, true]);
    });

    test("stops when the login after a reconnect is refused", () => {
      const { client, clock, end, push, login, nextSocket } = start();
      login({ room });
      end().cut();
      nextSocket();
      end().open();
      push("agent", "player_login", { error: { code: "expired", message: "" } });
      expect([client.app.value.screen, client.room.value, clock.pending()]).toEqual(["login", null, 0]);
    });

    test("suspends the watchdog while hidden, and replaces at once a socket that died there in silence", () => {
      const { client, clock, ends, login } = start();
      login();
      client.hide();
      clock.advance(600_000);
      expect([ends.length, client.app.value.link]).toEqual([1, "online"]);
      client.show();
      expect([ends.length, client.app.value.link]).toEqual([2, "reconnecting"]);
    });

    test("keeps a socket that was hidden briefly, or that spoke in the background", () => {
      const { client, clock, end, ends, login } = start();
      login();
      client.hide();
      clock.advance(1000);
      client.show();
      client.hide();
      clock.advance(60_000);
      end().deliver(encodeControl("heartbeat", profile));
      client.show();
      expect(ends).toHaveLength(1);
      clock.advance(30_000);
      expect(end().closed).toBe(true);
    });

    test("waits for the foreground to reconnect", () => {
      const { client, clock, end, ends, login } = start();
      login();
      client.hide();
      end().cut();
      clock.advance(60_000);
      expect(ends).toHaveLength(1);
      client.show();
      expect(ends).toHaveLength(2);
    });

    test("refuses sends until logged in again, and never sends them late", async () => {
      const { client, game, end, login, nextSocket, push, sent, codes } = start();
      login({ room });
      const inFlight = client.setReady();
      end().cut();
      expect(await inFlight).toEqual(failed("disconnected"));
      expect(await client.leaveRoom()).toEqual(failed("offline"));
      nextSocket();
      end().open();
      expect(game.context.net.send("cards", "play", {})).toBe(false);
      push("agent", "player_login", { player: ann, room });
      expect(game.context.net.send("cards", "play", { card: 1 })).toBe(true);
      expect(game.context.net.send("cards", "play", { card: "x".repeat(profile.maxFrameLength) })).toBe(false);
      expect(sent()).toEqual([loginFrame, { route: "cards", rpc: "play", data: { card: 1 } }]);
      expect(codes()).toEqual(["link_lost", "send_refused", "send_refused", "send_refused"]);
    });

    test("logs and drops what it cannot use", () => {
      const { client, game, end, login, push, codes, logs } = start();
      login({ room });
      const before = client.room.value;
      for (const frame of ["", "{", "null", new ArrayBuffer(4), "x".repeat(profile.maxFrameLength + 1)])
        end().deliver(frame);
      push("room", "constructor");
      push("chess", "move");
      push("room", "player_join", { player: { ...bo, nickname: 5 } });
      push("room", "player_join", { player: { ...bo, seat: 4 } });
      push("room", "player_ready", { seat: 2, ready: true });
      push("agent", "join_room", null);
      expect(codes()).toEqual([
        ...Array(5).fill("invalid_frame"),
        "unknown_rpc",
        "unknown_rpc",
        ...Array(4).fill("bad_payload"),
      ]);
      expect(logs[7].message).toContain("data.player.nickname");
      expect(client.room.value).toBe(before);
      expect([client.app.value.link, game.hooks()]).toEqual(["online", ["onEnter"]]);
    });
  });

  describe("the platform", () => {
    test("lists, creates, readies, plays and leaves", async () => {
      const { client, game, login, push, sent } = start();
      login();
      const rooms = [{ roomcode: "1", roomtype: [], seatcount: 2, owner: "Bo", playercount: 1 }];
      const outcomes = [client.listRooms(), client.createRoom(room.roomtype)];
      push("agent", "list_rooms", { rooms });
      push("agent", "create_room", { room: { ...room, novel: 1 } });
      expect(client.app.value).toMatchObject({ screen: "room", rooms });
      push("room", "player_join", { player: { ...bo, avatar: "b.png" } });
      outcomes.push(client.setReady());
      push("room", "player_ready", { seat: 3, ready: true });
      push("room", "set_ready");
      push("room", "battle_start", { deskinfo: [1] });
      push("cards", "deal", { cards: [2] });
      push("room", "player_offline", { seat: 3 });
      expect(client.room.value).toEqual({
        ...{ ...room, novel: 1, mySeat: 1, playing: true },
        players: [room.players[0], { ...bo, avatar: "b.png", ready: true, online: false }],
      });
      push("room", "player_online", { seat: 3 });
      push("room", "battle_end");
      push("room", "player_leave", { seat: 3, ownerid: 7 });
      expect(client.room.value).toMatchObject({ playing: false, players: room.players });
      outcomes.push(client.leaveRoom());
      push("room", "leave_room");
      expect(await Promise.all(outcomes)).toEqual(Array(4).fill({ ok: true }));
      expect(sent()[2].data).toEqual({ roomtype: room.roomtype });
      expect(game.hooks().join(" ")).toBe(
        "onEnter onPlayerJoin onReady onStart onReceive onOffline onOnline onEnd onPlayerLeave onExit",
      );
      expect(game.calls[4]).toEqual(["onReceive", "deal", { cards: [2] }]);
      expect(client.app.value.screen).toBe("lobby");
    });

    test("dissolves by vote", () => {
      const { client, game, login, push, sent } = start();
      login({ room });
      const vote = { seat: 3, agreed: [3] };
      push("room", "dissolve_vote", { vote });
      expect(client.room.value.vote).toEqual(vote);
      client.voteDissolve(false);
      push("room", "dissolve_vote", { vote: null });
      client.dissolveRoom();
      push("room", "room_dissolved");
      expect(sent().map(({ rpc }) => rpc)).toEqual(["player_login", "vote_dissolve", "dissolve_room"]);
      expect(game.calls.slice(1)).toEqual([
        ["onDissolveVote", vote],
        ["onDissolveVote", null],
        ["onDissolve"],
        ["onExit"],
      ]);
    });

    test("reports a refusal, a double tap and a time-out, and still obeys a late reply", async () => {
      const { client, clock, login, push } = start();
      login();
      const refused = client.joinRoom("1");
      expect(await client.joinRoom("1")).toEqual(failed("busy"));
      push("agent", "join_room", { error: { code: "room_full", message: "" } });
      expect(await refused).toEqual(failed("room_full"));
      const slow = client.joinRoom("123456");
      clock.advance(10_000);
      expect(await slow).toEqual(failed("timeout"));
      push("agent", "join_room", { room });
      expect(client.app.value.screen).toBe("room");
    });

    test("changes its stores as one, and outlives subscribers that throw", () => {
      const { client, login, push, codes } = start();
      const seen = [];
      effect(() => void seen.push([client.app.value.screen, client.player.value?.nickname, client.room.value?.mySeat]));
      client.room.subscribe((value) => value?.missing.field);
      login({ room });
      push("platform", "player_update", { player: { ...ann, nickname: "Anne", accessToken: "new-s3cret" } });
      expect(seen.slice(2)).toEqual([
        ["room", "Ann", 1],
        ["room", "Anne", 1],
      ]);
      expect(codes()).toEqual(["listener_failed"]);
    });

    test("lets a listener log out while a room is being left", () => {
      const { client, game, login, push } = start();
      client.events.on("exitRoom", () => client.logout());
      login({ room });
      push("room", "room_dissolved");
      expect([client.app.value.screen, client.player.value]).toEqual(["login", null]);
      expect(game.hooks()).toEqual(["onEnter", "onDissolve", "onExit"]);
    });

    test("takes a new rpc, and toasts an announcement", () => {
      const seen = [];
      const { client, login, push } = start({ ui: { toast: (text) => seen.push(text) } });
      client.handle("agent", "mail", shape.record({ count: shape.whole }), ({ count }) => seen.push(count));
      expect(() => client.handle("agent", "player_login", shape.opaque, () => {})).toThrow("already has a handler");
      login();
      push("agent", "mail", { count: 2 });
      push("platform", "announcement", { text: "Hello" });
      expect(seen).toEqual([2, "Hello"]);
    });
  });

  describe("a game", () => {
    test("cannot take the platform down", async () => {
      const fail = () => {
        throw new Error("bug");
      };
      const game = spyGame({ onEnter: fail, onReceive: async () => fail(), onPlayerJoin: fail, onExit: fail });
      const { client, login, push, codes } = start({ game });
      login({ room });
      push("cards", "deal");
      push("room", "player_join", { player: bo });
      expect(client.room.value.players).toHaveLength(2);
      push("room", "room_dissolved");
      await new Promise((resolve) => setTimeout(resolve));
      expect(codes()).toEqual(Array(4).fill("game_failed"));
      expect(client.app.value).toMatchObject({ screen: "lobby", link: "online" });
    });

    test("cannot change a store, speak for the platform or emit to it", () => {
      const { client, game, login, sent } = start();
      login({ room });
      const { context } = game;
      expect(Object.keys(context)).toEqual(["net", "room", "player", "ui", "events", "seat"]);
      expect(() => Object.assign(context.room, { value: null })).toThrow(TypeError);
      expect(() => context.room.value.players.pop()).toThrow(TypeError);
      expect(() => context.room.value.roomtype.push(1)).toThrow(TypeError);
      expect(() => Object.assign(context.player.value, { nickname: "" })).toThrow(TypeError);
      expect(context.net.send("room", "leave_room", {})).toBe(false);
      const heard = [];
      client.events.on("dissolve", () => heard.push("dissolve"));
      context.events.emit("dissolve");
      expect([heard, sent().length]).toEqual([[], 1]);
    });

    test("loses its subscriptions and its voice on exit", () => {
      const { game, login, push } = start();
      login({ room });
      const { context } = game;
      const heard = [];
      context.room.subscribe(({ players }) => heard.push(players.length));
      context.events.on("playerJoin", ({ nickname }) => heard.push(nickname));
      effect(() => void heard.push(context.room.value.roomcode));
      push("room", "player_join", { player: bo });
      push("room", "room_dissolved");
      push("agent", "join_room", { room: { ...room, roomcode: "2" } });
      push("room", "player_join", { player: bo });
      context.events.emit("playerJoin", bo);
      expect(heard).toEqual([1, "123456", 2, "Bo"]);
      expect([context.room.value.roomcode, context.net.send("cards", "play", {})]).toEqual(["123456", false]);
    });

    test("sees seats as the profile says", () => {
      const { game, login } = start();
      login({ room });
      const views = [0, 1, 2, 3].map((seat) => game.context.seat.toView(1, seat));
      expect(views).toEqual(profile === defaultProfile ? [3, 0, 1, 2] : [2, 1, 4, 3]);
      expect(views.map((view) => game.context.seat.toSeat(1, view))).toEqual([0, 1, 2, 3]);
      expect(() => game.context.seat.toView(1, 4)).toThrow("no seat 4");
    });
  });
});

test.each([
  [{ servers: [] }, "servers is empty"],
  [{ servers: ["http://a.invalid"] }, "servers[0] must begin with ws://"],
  [{ timing: { watchdogMs: Number.POSITIVE_INFINITY } }, "timing.watchdogMs"],
  [{ game: { ...spyGame(), route: "room" } }, "platform's route"],
])("refuses the options %j", (options, message) => {
  expect(() => makeRig(options)).toThrow(message);
});

test("survives a host that throws on open and on send", () => {
  const blocked = makeRig({
    openSocket() {
      throw new SyntaxError("ws://a.invalid/?key=url-s3cret is blocked");
    },
  });
  blocked.client.login(credentials);
  blocked.clock.advance(250);
  expect(blocked.client.app.value.failures).toBe(2);
  expect(JSON.stringify(blocked.logs)).not.toContain("s3cret");

  const { game, client, login, end } = makeRig();
  login({ room });
  end().socket.readyState = 0;
  expect([game.context.net.send("cards", "play", {}), client.app.value.link]).toEqual([false, "reconnecting"]);
});

test.each(["timeout", "disconnected", "cancelled"])("a login that the server refuses as %s is final", async (code) => {
  const { client, clock, end, ends, push } = makeRig();
  const error = { code, message: "Sign in again." };
  const outcome = client.login(credentials);
  end().open();
  push("agent", "player_login", { error });
  clock.advance(60_000);
  expect([ends.length, client.app.value.link]).toEqual([1, "offline"]);
  expect(await outcome).toEqual({ ok: false, error });
});
