// Checked by tsc and never run. Each marked line must fail to compile, or tsc fails.
import { type EnvelopeOf, makeNotice, makeReply, makeRequest } from "./src";

makeRequest("join_room", { roomcode: "123456" });
// @ts-expect-error a misspelt field
makeRequest("join_room", { roomCode: "123456" });
// @ts-expect-error a field too many
makeRequest("leave_room", { seat: 1 });
// @ts-expect-error a wrong type
makeNotice("player_ready", { seat: "1", ready: true });
// @ts-expect-error a missing field
makeReply("player_login", { isbattle: 0 });
// @ts-expect-error an unknown rpc
makeRequest("join", {});

type Move = EnvelopeOf<"chess", { move: { to: string }; resign: Record<string, never> }>;
export const move: Move = { route: "chess", rpc: "move", data: { to: "e4" } };
// @ts-expect-error another rpc's payload
export const mixed: Move = { route: "chess", rpc: "resign", data: { to: "e4" } };
