import { createClient } from "@dice/cocos-adapter";
import { recordClient, replayCapture } from "@dice/cocos-adapter/testing";
import { defaultProfile } from "@dice/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { otherProfile } from "../../protocol/test/other-profile";
import { clientOptions, serve, until } from "../test/harness";

async function player(server, account, options = {}) {
  const sockets = [];
  const { client, capture } = recordClient({ ...clientOptions(server, sockets), ...options });
  onTestFinished(() => {
    client.logout();
    expect(replayCapture(capture(), { profile: server.profile }).difference).toBeNull();
  });
  const outcome = await client.login({ account, token: "one" });
  return { ...client, outcome, sockets };
}

async function table(server, ...names) {
  const players = [];
  for (const name of names) {
    const next = await player(server, name);
    await (players[0] ? next.joinRoom(players[0].room.value.roomcode) : next.createRoom([8, { ante: 2 }]));
    players.push(next);
  }
  return players;
}

async function start(players) {
  for (const each of players) await each.setReady();
  await until(() => players.every(({ room }) => room.value.playing));
}

const codeOf = async (outcome) => (await outcome).error?.code;

describe.each([defaultProfile, otherProfile])("over real sockets with the $name profile", (profile) => {
  test("rooms fill, start when all are ready, pass to a new owner and vanish", async () => {
    const server = await serve({ profile, seats: 2 });
    const [ann, bo] = await table(server, "Ann", "Bo");
    const cy = await player(server, "Cy");
    const { roomcode } = ann.room.value;
    await cy.listRooms();
    expect(cy.app.value.rooms).toEqual([
      { roomcode, roomtype: [8, { ante: 2 }], seatcount: 2, owner: "Ann", playercount: 2 },
    ]);
    expect(await codeOf(cy.joinRoom(roomcode))).toBe("room_full");
    expect(await codeOf(cy.joinRoom("0"))).toBe("no_such_room");
    expect(await codeOf(cy.setReady())).toBe("not_in_room");
    expect(await codeOf(ann.createRoom())).toBe("already_seated");
    await bo.setReady();
    expect(bo.room.value.playing).toBe(false);
    await ann.leaveRoom();
    await until(() => bo.room.value.playing);
    await cy.joinRoom(roomcode);
    expect(cy.room.value).toMatchObject({ mySeat: 0, playing: true, ownerid: bo.player.value.playerid });
    await Promise.all([bo.leaveRoom(), cy.leaveRoom()]);
    await cy.listRooms();
    expect([cy.app.value.rooms, server.logs]).toEqual([[], []]);
  });

  test("only the owner dissolves a waiting room", async () => {
    const [ann, bo] = await table(await serve({ profile }), "Ann", "Bo");
    expect(await codeOf(bo.dissolveRoom())).toBe("not_owner");
    await ann.dissolveRoom();
    await until(() => bo.app.value.screen === "lobby");
    expect(ann.room.value).toBeNull();
  });

  test("a game is dissolved by everyone's vote, which survives a reconnect", async () => {
    const [ann, bo, cy] = await table(await serve({ profile }), "Ann", "Bo", "Cy");
    await start([ann, bo, cy]);
    await bo.dissolveRoom();
    expect(await codeOf(ann.dissolveRoom())).toBe("vote_open");
    await ann.voteDissolve(false);
    expect(await codeOf(cy.voteDissolve(true))).toBe("no_vote");
    await bo.dissolveRoom();
    await ann.voteDissolve(true);
    cy.sockets[0].terminate();
    await until(() => cy.sockets.length === 2 && cy.app.value.link === "online");
    expect(cy.room.value.vote).toEqual({ seat: 1, agreed: [1, 0] });
    await cy.voteDissolve(true);
    await until(() => [ann, bo, cy].every(({ room }) => room.value === null));
  });

  test("silence agrees to a vote, and an absent player loses the seat", async () => {
    const [ann, bo, cy] = await table(await serve({ profile, voteMs: 20, seatHoldMs: 20 }), "Ann", "Bo", "Cy");
    await start([ann, bo, cy]);
    const heard = [];
    for (const event of ["offline", "playerLeave"])
      ann.events.on(event, ({ nickname }) => heard.push(`${event} ${nickname}`));
    cy.logout();
    await until(() => heard.length === 2);
    expect(heard).toEqual(["offline Cy", "playerLeave Cy"]);
    await ann.dissolveRoom();
    await until(() => bo.room.value === null);
  });

  test("heartbeats keep an idle link up", async () => {
    const server = await serve({ profile, heartbeatMs: 100 });
    const { sockets, app } = await player(server, "Ann");
    let beats = 0;
    sockets[0].on("message", () => beats++);
    await until(() => beats >= 5);
    expect([sockets.length, app.value.link, server.logs]).toEqual([1, "online", []]);
  });

  test("a name belongs to its first token, and a second login takes the seat over", async () => {
    const server = await serve({ profile });
    const [first] = await table(server, "Ann");
    const thief = createClient(clientOptions(server));
    expect(await codeOf(thief.login({ account: " Ann ", token: "two" }))).toBe("bad_token");
    expect(await codeOf(thief.login({ account: "x".repeat(33), token: "two" }))).toBe("bad_name");
    expect(first.app.value.link).toBe("online");
    const second = await player(server, "Ann");
    await until(() => first.app.value.error);
    expect(first.app.value).toMatchObject({ link: "offline", error: { code: "logged_in_elsewhere" } });
    expect(second.room.value.players).toMatchObject([{ nickname: "Ann", online: true }]);
  });
});
