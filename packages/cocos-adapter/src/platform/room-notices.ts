import type { NoticeRpc, Notices, SeatedPlayer } from "@dice/protocol";
import { merged } from "../core/immutable";
import type { Router } from "../protocol/router";
import type { Platform } from "./platform";
import type { RoomState } from "./stores";

function withPlayer(room: RoomState, player: SeatedPlayer): RoomState {
  const players = room.players.filter(({ seat }) => seat !== player.seat).concat(player);
  return merged(room, { players: players.sort((a, b) => a.seat - b.seat) });
}

/** Keeps the room store in step with what the server announces. */
export function followRoomNotices(platform: Platform, router: Router): void {
  const { stores, events, log } = platform;
  const drop = (rpc: string, reason: string) =>
    log({ code: "bad_payload", message: `"${rpc}" was dropped: ${reason}.` });

  function inRoom<Rpc extends NoticeRpc>(rpc: Rpc, handler: (room: RoomState, data: Notices[Rpc]) => void): void {
    router.onNotice(rpc, (data) => {
      const { room } = stores.peek();
      if (room) handler(room, data);
      else drop(rpc, "the player is in no room");
    });
  }

  function atSeat<Rpc extends "player_leave" | "player_ready" | "player_offline" | "player_online">(
    rpc: Rpc,
    handler: (room: RoomState, player: SeatedPlayer, data: Notices[Rpc]) => void,
  ): void {
    inRoom(rpc, (room, data) => {
      const player = room.players.find(({ seat }) => seat === data.seat);
      if (player) handler(room, player, data);
      else drop(rpc, `seat ${data.seat} is empty`);
    });
  }

  function change(event: "playerJoin" | "ready" | "offline" | "online", room: RoomState, player: SeatedPlayer): void {
    stores.update({ room: withPlayer(room, player) });
    events.emit(event, player);
  }

  inRoom("player_join", (room, { player }) => {
    if (player.seat < room.seatcount && player.seat !== room.mySeat) change("playerJoin", room, player);
    else drop("player_join", `seat ${player.seat} cannot be taken`);
  });
  atSeat("player_ready", (room, player, { ready }) => change("ready", room, merged(player, { ready })));
  atSeat("player_offline", (room, player) => change("offline", room, merged(player, { online: false })));
  atSeat("player_online", (room, player) => change("online", room, merged(player, { online: true })));
  atSeat("player_leave", (room, player, { ownerid }) => {
    if (player.seat === room.mySeat) return platform.takeSeat({});
    stores.update({ room: merged(room, { ownerid, players: room.players.filter((other) => other !== player) }) });
    events.emit("playerLeave", player);
  });
  inRoom("battle_start", (room, { deskinfo }) => {
    stores.update({ room: merged(room, { playing: true }) });
    events.emit("start", deskinfo);
  });
  inRoom("battle_end", (room) => {
    const players = room.players.map((player) => merged(player, { ready: false }));
    stores.update({ room: merged(room, { playing: false, players }) });
    events.emit("end", undefined);
  });
  inRoom("dissolve_vote", (room, { vote = null }) => {
    stores.update({ room: merged(room, { vote }) });
    events.emit("dissolveVote", vote);
  });
  inRoom("room_dissolved", () => {
    events.emit("dissolve", undefined);
    platform.takeSeat({});
  });
}
