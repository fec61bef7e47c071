import { readFileSync } from "node:fs";
import { defaultProfile } from "@dice/protocol";
import { describe, expect, test } from "vitest";
import { otherProfile } from "../../../protocol/test/other-profile";
import { makeRig, room, spyGame } from "../../test/rig";
import { replayCapture } from "./replay";

// Recorded over real sockets against the development server. Never record it again: every release must read it as it is.
const stored = readFileSync(new URL("../../fixtures/capture-v1.json", import.meta.url), "utf8");

describe("the capture of format version 1", () => {
  test("replays to the same store states and outgoing frames", () => {
    const capture = JSON.parse(stored);
    const game = Object.assign(spyGame(), { route: "lucky_dice" });
    const { difference, frames } = replayCapture(capture, { game });
    expect(capture.formatVersion).toBe(1);
    expect(difference).toBeNull();
    expect(frames).toEqual(capture.events.filter(({ type }) => type === "out").map(({ frame }) => frame));
    expect(game.hooks()).toEqual(
      expect.arrayContaining(["onStart", "onReceive", "onReconnect", "onDissolve", "onExit"]),
    );
  });

  test("still replays where its client went back to a server that kept dropping it", () => {
    const flapping = readFileSync(new URL("../../fixtures/capture-v1-flapping.json", import.meta.url), "utf8");
    const capture = JSON.parse(flapping);
    expect(replayCapture(capture).difference).toBeNull();
    capture.timing.stableMs = 10_000;
    expect(replayCapture(capture).difference).toMatchObject({ what: "server", expected: 0, actual: 1 });
  });

  test("catches a frame that differs by a byte", () => {
    const profile = { ...defaultProfile, wrap: (inner) => `${defaultProfile.wrap(inner)} ` };
    expect(replayCapture(JSON.parse(stored), { profile }).difference).toMatchObject({ what: "outgoing frame" });
  });

  test("catches a store that differs", () => {
    const capture = JSON.parse(stored);
    const event = capture.events.findIndex(({ room }) => room);
    capture.events[event].room.players[0].ready = true;
    expect(replayCapture(capture).difference).toEqual({
      event,
      what: "room.players.0.ready",
      expected: true,
      actual: false,
    });
  });

  test("catches a platform frame that the client fails to send, and one too many", () => {
    const { events, ...header } = JSON.parse(stored);
    const call = events.findIndex(({ name }) => name === "createRoom");
    const without = replayCapture({ ...header, events: events.toSpliced(call, 1) });
    expect(without.difference).toMatchObject({ event: call, what: "outgoing frame", actual: undefined });
    const cut = replayCapture({ ...header, events: events.slice(0, call + 1) });
    expect(cut.difference).toMatchObject({ what: "outgoing frame", expected: undefined });
  });

  test.each([
    [{ formatVersion: 2 }, "formatVersion 2"],
    [{ profile: "other" }, 'profile "other"'],
    [{ events: [{ at: 0, type: "warp" }] }, "capture.events.0.type"],
    [{ events: [{ at: 0, type: "connect" }] }, "capture.events.0.server"],
  ])("is refused with %j", (change, message) => {
    expect(() => replayCapture({ ...JSON.parse(stored), ...change })).toThrow(message);
  });
});

test.each([defaultProfile, otherProfile])("a recording with the $name profile holds no credential", (profile) => {
  const { client, end, admit, push, capture } = makeRig({ profile });
  client.login({ account: "s3cret-1", token: "s3cret-2", device: { pin: 987654, keys: ["s3cret-3"] } });
  admit({ room, session_key: "s3cret-4" });
  push("cards", "deal", { deep: [{ refreshToken: "s3cret-5" }], tokens: 12 });
  end().deliver('{"data":"{\\"token\\":\\"s3cret-6');
  const text = JSON.stringify(capture());
  expect(text).not.toMatch(/s3cret|987654/);
  const game = spyGame();
  expect(replayCapture(JSON.parse(text), { profile, game }).difference).toBeNull();
  expect(game.calls[1]).toEqual(["onReceive", "deal", { deep: [{ refreshToken: "[redacted]" }], tokens: 12 }]);
});

test("nor does it keep one that is a number, is in JSON within a text, is in the outer layer or follows a control word", () => {
  const profile = { ...defaultProfile, wrap: (data) => JSON.stringify({ data, sessionKey: "s3cret-1" }) };
  const { client, end, login, push, capture, game } = makeRig({ profile });
  login({ room, ticket: 987654 });
  end().deliver("@toconcon s3cret-2");
  push("cards", "deal", { nested: '{"card":7,"token":"s3cret-3"}', plain: '{ "card": 8 }' });
  game.context.net.send("cards", "play", { card: 7 });
  client.setReady();
  const text = JSON.stringify(capture());
  expect(text).not.toMatch(/s3cret|987654/);
  const replayed = spyGame();
  expect(replayCapture(JSON.parse(text), { profile, game: replayed }).difference).toBeNull();
  expect(replayed.calls[1][2]).toEqual({ nested: '{"card":7,"token":"[redacted]"}', plain: '{ "card": 8 }' });
});

test("a recording that reaches its limit still replays, and the client goes on", () => {
  const { login, push, capture, game } = makeRig({ maxEvents: 20 });
  login({ room });
  for (let card = 0; card < 50; card++) push("cards", "deal", { card });
  expect([capture().truncated, capture().events.length, game.calls.length]).toEqual([true, 20, 51]);
  expect(replayCapture(capture()).difference).toBeNull();
});
