import type { Host } from "@dice/host";
import type { ServerLog } from "../log";
import type { Clients } from "./clients";
import type { House } from "./house-rules";
import type { TakeResult } from "./results";

/** What all players of the game share. */
export interface Setup {
  readonly host: Host;
  readonly gameId: string;
  readonly house: House;
  readonly clients: Clients;
  readonly log: ServerLog;
  readonly takeResult: TakeResult;
}
