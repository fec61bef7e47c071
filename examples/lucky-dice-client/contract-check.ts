// Checked by tsc and never run. The game may not import its server, so this holds their two ideas of the route together.
import type { LuckyDiceRoute as Server } from "@dice/server";
import type { LuckyDiceRoute as Client } from "./game/route";

type Heard = "route" | "messages" | "deskinfo";

export const serverUnderstands = (requests: Client["requests"]): Server["requests"] => requests;
export const clientUnderstands = (route: Pick<Server, Heard>): Pick<Client, Heard> => route;
