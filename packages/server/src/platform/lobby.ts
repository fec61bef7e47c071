import { randomInt } from "node:crypto";
import { makeNotice, type Refusal, type RoomListing } from "@dice/protocol";
import type { Account } from "./accounts";
import type { Place } from "./hosted-game";
import { refuse } from "./refusal";
import { Room, type RoomRules } from "./room";

const MAX_ROOMS = 10_000;
const MAX_LISTED = 100;
/** Everyone in the lobby is sent a room's `roomtype`, so one player must not be able to make it huge. */
const MAX_ROOMTYPE_LENGTH = 1024;

function fitsLobby(roomtype: unknown): boolean {
  try {
    return JSON.stringify(roomtype ?? null).length <= MAX_ROOMTYPE_LENGTH;
  } catch {
    return false; // Nested deeper than the stack.
  }
}

/** All the rooms, and who is in which. */
export class Lobby {
  private readonly rooms = new Map<string, Room>();
  private readonly whereabouts = new Map<Account, Room>();

  constructor(private readonly rules: RoomRules) {}

  /** The newest rooms first. */
  list(): RoomListing[] {
    return Array.from(this.rooms.values())
      .slice(-MAX_LISTED)
      .reverse()
      .map((room) => room.listing());
  }

  roomOf(account: Account): Room | undefined {
    return this.whereabouts.get(account);
  }

  /** Everyone who is in a room. */
  seated(): Account[] {
    return Array.from(this.whereabouts.keys());
  }

  create(account: Account, roomtype: unknown): Room {
    if (!fitsLobby(roomtype))
      refuse("bad_roomtype", `roomtype is longer than ${MAX_ROOMTYPE_LENGTH} characters of JSON.`);
    if (this.rooms.size >= MAX_ROOMS) refuse("server_full", `The server holds ${MAX_ROOMS} rooms at most.`);
    let roomcode: string;
    do roomcode = String(randomInt(100_000, 1_000_000));
    while (this.rooms.has(roomcode));
    return this.seat(account, this.newRoom(roomcode, roomtype));
  }

  /** A room as it was before a restart. Its players are offline, and keep their seats for the usual time. */
  restore(
    roomcode: string,
    roomtype: unknown,
    places: readonly Omit<Place, "room">[],
    adopt: (room: Room) => void,
  ): void {
    const room = this.newRoom(roomcode, roomtype);
    adopt(room);
    for (const { account, seat } of places) {
      if (this.whereabouts.has(account) || seat >= this.rules.seats) continue;
      this.seat(account, room, seat).setOnline(account, false);
    }
  }

  join(account: Account, roomcode: string): Room {
    return this.seat(account, this.rooms.get(roomcode) ?? refuse("no_such_room", "No room has that code."));
  }

  /** Takes a player out of their room, and ends their session. */
  expel(account: Account, reason: Refusal): void {
    const { peer } = account;
    account.peer = undefined;
    this.roomOf(account)?.leave(account);
    peer?.send(makeNotice("kicked", reason));
    peer?.close();
  }

  close(): void {
    for (const room of this.rooms.values()) room.close();
  }

  private newRoom(roomcode: string, roomtype: unknown): Room {
    const room: Room = new Room(roomcode, roomtype, this.rules, (leaver) => {
      this.whereabouts.delete(leaver);
      if (room.empty) this.rooms.delete(room.roomcode);
    });
    return room;
  }

  private seat(account: Account, room: Room, seat?: number): Room {
    if (this.whereabouts.has(account)) refuse("already_seated", "Leave your room first.");
    room.join(account, seat);
    this.whereabouts.set(account, room);
    this.rooms.set(room.roomcode, room);
    return room;
  }
}
