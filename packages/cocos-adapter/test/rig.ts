import { decodeFrame, defaultProfile, encodeFrame } from "@dice/protocol";
import { manualClock, recordClient } from "../src/testing";
import { socketKinds } from "./sockets";

export const ann = { playerid: 7, nickname: "Ann" };
export const credentials = { account: "ann@example.test", token: "t0p-s3cret" };
export const seated = (player, seat) => ({ ...player, seat, ready: false, online: true });
export const bo = seated({ playerid: 8, nickname: "Bo" }, 3);
export const room = {
  roomcode: "123456",
  roomtype: [4, { seat: "x" }],
  seatcount: 4,
  ownerid: 7,
  players: [seated(ann, 1)],
};

const HOOKS =
  "Enter Exit Receive Reconnect Start End PlayerJoin PlayerLeave Ready Offline Online DissolveVote Dissolve Disconnect";

/** A game that notes each call of each hook. */
export function spyGame(overrides = {}) {
  const game = { route: "cards", calls: [], context: undefined };
  for (const hook of HOOKS.split(" ").map((name) => `on${name}`)) {
    game[hook] = (...args) => {
      if (hook === "onEnter") game.context = args.pop();
      game.calls.push([hook, ...args]);
      return overrides[hook]?.(...args);
    };
  }
  game.hooks = () => game.calls.map(([hook]) => hook);
  return game;
}

/** A recorded client whose server is the test. */
export function makeRig({ kind = "browser", profile = defaultProfile, game = spyGame(), maxEvents, ...options } = {}) {
  const clock = manualClock();
  const ends = [];
  const logs = [];
  const faults = [];
  const { client, capture } = recordClient(
    {
      servers: ["ws://a.invalid/?key=url-s3cret", "ws://b.invalid"],
      clock,
      random: { int: () => 0 },
      log: (entry) => logs.push(entry),
      openSocket(url) {
        ends.push(Object.assign(socketKinds[kind](faults), { server: url[5], at: clock.now() }));
        return ends.at(-1).socket;
      },
      profile,
      game,
      ...options,
    },
    maxEvents,
  );
  const rig = {
    ...{ client, capture, clock, ends, logs, faults, game },
    end: () => ends.at(-1),
    codes: () => logs.map(({ code }) => code),
    sent: () => rig.end().sent.map((frame) => decodeFrame(frame, profile, "client").envelope),
    push: (route, rpc, data = {}) => rig.end().deliver(encodeFrame({ route, rpc, data }, profile, "server")),
    admit(seating = {}) {
      rig.end().open();
      rig.push("agent", "player_login", { player: ann, isbattle: 0, ...seating });
    },
    login(seating) {
      const outcome = client.login(credentials);
      rig.admit(seating);
      return outcome;
    },
    nextSocket() {
      const count = ends.length;
      clock.advance(60_000, () => ends.length > count);
    },
  };
  return rig;
}
