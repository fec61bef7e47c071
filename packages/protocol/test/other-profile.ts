import { defaultProfile, renaming, type WireProfile } from "@dice/protocol";

const names = renaming({
  rpcs: { create_room: "open_desk", player_join: "other_sit", kicked: "kick_server" },
  fields: { playerid: "uid", roomcode: "deskno", token: "sig", seat: "chair" },
});

/** Unlike the default in every part: lopsided layers, a list for an envelope, other names, a heartbeat reply. */
export const otherProfile: WireProfile = {
  ...defaultProfile,
  name: "other",
  wrap: (inner, sender) => (sender === "server" ? `42|${encodeURIComponent(inner)}` : inner),
  unwrap(frame, sender) {
    if (sender === "client") return frame;
    if (!frame.startsWith("42|")) throw new Error("no prefix");
    return decodeURIComponent(frame.slice(3));
  },
  toWire(envelope, sender) {
    const { route, rpc, data, ...rest } = names.toWire(envelope, sender);
    return [route, rpc, data, rest];
  },
  fromWire: ([route, rpc, data, rest], sender) => names.fromWire({ route, rpc, data, ...rest }, sender),
  heartbeatReply: "pong",
  seatToView: (mySeat, seat, seatCount) => ((mySeat - seat + seatCount) % seatCount) + 1,
};
