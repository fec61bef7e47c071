import { deepStrictEqual } from "node:assert";
import { createClient } from "@dice/cocos-adapter";
import { fakeHost } from "@dice/cocos-adapter/testing";
import { defaultProfile, type Envelope, encodeFrame, makeReply, NOTICES } from "@dice/protocol";
import { type Suite, versus } from "../race";

const FRAMES = 64;
const serverFrame = (envelope: Envelope) => encodeFrame(envelope, defaultProfile, "server");

function rollReply(id: number): object {
  const view = { rollSessionId: `roll-${id}`, outcome: "reward", faces: [`${2 + (id % 5)}`, "clover"], multiplier: 2 };
  return { requestId: id, view: { ...view, rewards: { coins: id % 13 }, cost: { coins: 10 } }, balance: 1000 + id };
}

/** A client in a room, on the real clock, and the socket handler through which its frames come. */
function seatedClient(onReceive: (rpc: string, data: unknown) => void): (event: { data: string }) => void {
  const host = fakeHost();
  const game = { route: "game", onEnter() {}, onExit() {}, onReconnect() {}, onReceive };
  const clock = { now: () => Date.now(), after: host.clock.after };
  const client = createClient({ ...host, clock, servers: ["ws://bench.invalid"], game });
  client.handle("room", "seat", NOTICES.player_join.data, (data) => onReceive("seat", data));
  void client.login({ account: "a", token: "t" });
  const [socket] = host.sockets;
  if (!socket) throw new Error("The client opened no socket.");
  const player = { playerid: 1, nickname: "a" };
  const players = [{ ...player, seat: 0, ready: true, online: true }];
  socket.onopen();
  socket.onmessage({
    data: serverFrame(
      makeReply("player_login", { player, room: { roomcode: "1", seatcount: 4, ownerid: 1, players } }),
    ),
  });
  return socket.onmessage;
}

const suite: Suite = async function* () {
  const sizes: [string, (id: number) => unknown, Omit<Envelope, "data">?][] = [
    [
      "a platform frame, its payload checked",
      (id) => ({ player: { playerid: id, nickname: `Player ${id}`, seat: id % 4, ready: false, online: true } }),
      { route: "room", rpc: "seat" },
    ],
    ["a small frame", (id) => ({ seat: id % 4 })],
    ["a roll's frame", rollReply],
    ["ten times that", (id) => Array.from({ length: 13 }, (_, index) => rollReply(id + index))],
  ];
  for (const [name, payload, address = { route: "game", rpc: "roll" }] of sizes) {
    // Read back from bytes, as a socket's frames are.
    const events = Array.from({ length: FRAMES }, (_, id) => ({
      data: Buffer.from(serverFrame({ ...address, data: payload(id) })).toString(),
    }));
    let last: unknown;
    const routed = seatedClient((_rpc, data) => {
      last = data;
    });
    const bare = (event: { data: string }) => {
      last = JSON.parse(JSON.parse(event.data).data).data;
    };
    events.forEach((event, id) => {
      for (const receive of [routed, bare]) {
        last = undefined;
        receive(event);
        deepStrictEqual(last, payload(id));
      }
    });
    const loop = (receive: typeof bare) => (times: number) => {
      for (let index = 0; index < times; index++) receive(events[index % FRAMES] ?? { data: "" });
      return last;
    };
    const work = `decode and route ${name} (${events[0]?.data.length} characters)`;
    yield await versus(work, loop(routed), [{ name: "its two JSON.parse calls", run: loop(bare) }], 1 / 1.3, 21);
  }
};

export default suite;
