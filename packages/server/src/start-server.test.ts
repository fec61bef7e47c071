import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadGame } from "@dice/core";
import { defaultProfile } from "@dice/protocol";
import { expect, onTestFinished, test } from "vitest";
import { config, rawClient, serve, until, WebSocket } from "../test/harness";

test("bad frames are logged and dropped, and disturb nobody", async () => {
  const server = await serve();
  const [ann, bo, stranger] = [await rawClient(server, "Ann"), await rawClient(server, "Bo"), await rawClient(server)];
  await bo.ask("agent", "join_room", { roomcode: await ann.startAlone() });
  const limit = defaultProfile.maxFrameLength;
  for (const frame of ["", "{", '{"data":"[]"}', Buffer.from("{}"), "x".repeat(limit + 1)]) bo.socket.send(frame);
  bo.send("agent", "constructor");
  bo.send("room", "player_login", { account: "Bo", token: "x" });
  bo.send("chess", "move");
  bo.send("lucky_dice", "cheat");
  bo.send("lucky_dice", "roll", { requestId: 1, multiplier: "1" });
  bo.send("agent", "join_room", null);
  expect((await bo.play("roll", { requestId: 1, multiplier: 1 })).view.faces).toHaveLength(2);
  expect(server.logs.map(({ code }) => code)).toEqual([...Array(5).fill("invalid_frame"), ...Array(6).fill("dropped")]);
  expect(server.logs[9].message).toContain("data.multiplier");

  stranger.send("lucky_dice", "roll", { requestId: 1, multiplier: 1 });
  expect((await stranger.ask("agent", "list_rooms")).error.code).toBe("not_logged_in");
  stranger.socket.send("x".repeat(4 * limit + 1));
  await once(stranger.socket, "close");
  expect(server.logs.slice(11).map(({ code }) => code)).toEqual(["dropped", "socket_failed"]);
  expect((await ann.play("roll", { requestId: 1, multiplier: 1 })).view.faces).toHaveLength(2);
});

test("a huge or deep roomtype is refused, so the lobby stays readable", async () => {
  const ann = await rawClient(await serve(), "Ann");
  const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  ann.socket.send(defaultProfile.wrap(`{"route":"agent","rpc":"create_room","data":{"roomtype":${deep}}}`));
  expect((await until(() => ann.heard[1])).data.error.code).toBe("bad_roomtype");
  expect((await ann.ask("agent", "create_room", { roomtype: ["x".repeat(1021)] })).error.code).toBe("bad_roomtype");
  expect((await ann.ask("agent", "create_room", { roomtype: ["x".repeat(1020)] })).room.roomtype).toHaveLength(1);
});

test("a late login on an older socket does not throw out the newer one", async () => {
  const server = await serve();
  const older = await rawClient(server);
  const newer = await rawClient(server, "Ann");
  const reply = await older.ask("agent", "player_login", { account: "Ann", token: "Ann's token" });
  expect([reply.error.code, await newer.ask("agent", "list_rooms")]).toEqual(["logged_in_elsewhere", { rooms: [] }]);
});

test("a client that stops answering pings is cut off", async () => {
  const socket = new WebSocket((await serve({ heartbeatMs: 5 })).url, { autoPong: false });
  expect((await once(socket, "close"))[0]).toBe(1006);
});

test("it listens on loopback and serves only the client folder's visible files", async () => {
  const root = mkdtempSync(join(tmpdir(), "dice-client-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "web/.git"), { recursive: true });
  for (const file of ["web/index.html", "web/.env", "web/.git/config", "outside.txt"])
    writeFileSync(join(root, file), file);
  const { pageUrl } = await serve({ clientFolder: join(root, "web") });
  expect(pageUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(pageUrl)).text()).toBe("web/index.html");
  for (const path of [".env", ".git/config", "..%2foutside.txt", "%"])
    expect((await fetch(pageUrl + path)).status).toBe(404);
});

test.each([
  [{ seats: 0 }, "seats must be"],
  [{ multipliers: [1.5] }, "A multiplier must be"],
  [{ game: loadGame({ ...config, multipliers: [1, 5] }), multipliers: [1, 2] }, "multipliers are 1, 5"],
  [{ game: loadGame({ ...config, counters: [{ name: "dry", max: 9 }] }), multipliers: [10] }, "keeps state"],
  [{ diceSetIds: ["missing"] }, "missing"],
  [{ clientFolder: "no/such/folder" }, "no client folder"],
  [{ game: loadGame({ ...config, inputs: { luck: "required" } }) }, "inputs.luck"],
])("bad options are refused at the start (%#)", async (options, message) => {
  await expect(serve(options)).rejects.toThrow(message);
});

test("a port in use is refused", async () => {
  await expect(serve({ port: (await serve()).port })).rejects.toMatchObject({ code: "EADDRINUSE" });
});
