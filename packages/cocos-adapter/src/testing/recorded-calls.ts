import type { Client } from "../client";

/** The client's methods that a capture records and a replay calls again. */
export const RECORDED_CALLS = [
  "login",
  "logout",
  "hide",
  "show",
  "listRooms",
  "createRoom",
  "joinRoom",
  "setReady",
  "leaveRoom",
  "dissolveRoom",
  "voteDissolve",
] as const satisfies readonly (keyof Client)[];

/** The stores that a capture records. */
export const RECORDED_STORES = ["app", "player", "room"] as const satisfies readonly (keyof Client)[];
