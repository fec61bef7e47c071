import type { CallRpc, Replies, Requests } from "@dice/protocol";
import type { Calls, Outcome } from "../protocol/calls";
import type { Platform } from "./platform";

/** What a player does in the lobby and in a room. A promise settles after the stores have changed, and never rejects. */
export interface RoomFlows {
  /** Refreshes `app.rooms`. */
  listRooms(): Promise<Outcome>;
  /** `roomtype` is the game's own list of room settings, sent as it is. */
  createRoom(roomtype?: readonly unknown[]): Promise<Outcome>;
  joinRoom(roomcode: string): Promise<Outcome>;
  setReady(ready?: boolean): Promise<Outcome>;
  leaveRoom(): Promise<Outcome>;
  /** Asks to dissolve the room. The server may open a vote, which shows in `room.vote`. */
  dissolveRoom(): Promise<Outcome>;
  voteDissolve(agree: boolean): Promise<Outcome>;
}

export function createRoomFlows(platform: Platform, calls: Calls): RoomFlows {
  function flow<Rpc extends CallRpc>(rpc: Rpc, apply?: (reply: Replies[Rpc]) => void) {
    const ask = calls.define(rpc, apply);
    return (data: Requests[Rpc]) => new Promise<Outcome>((settle) => ask(data, settle));
  }

  const list = flow("list_rooms", ({ rooms }) => platform.stores.update({ app: { rooms } }));
  const create = flow("create_room", (seating) => platform.takeSeat(seating));
  const join = flow("join_room", (seating) => platform.takeSeat(seating));
  const ready = flow("set_ready");
  const leave = flow("leave_room", () => platform.takeSeat({}));
  const dissolve = flow("dissolve_room");
  const vote = flow("vote_dissolve");

  return {
    listRooms: () => list({}),
    createRoom: (roomtype = []) => create({ roomtype }),
    joinRoom: (roomcode) => join({ roomcode: roomcode.trim() }),
    setReady: (isReady = true) => ready({ ready: isReady }),
    leaveRoom: () => leave({}),
    dissolveRoom: () => dissolve({}),
    voteDissolve: (agree) => vote({ agree }),
  };
}
