export type { DissolveVote, GameRoute, Packet, Player, Refusal, SeatedPlayer, Shape, Shaped } from "@dice/protocol";
export { describeMisfit, shape } from "@dice/protocol";
export type { EventBus, Unsubscribe } from "../core/event-bus";
export type { TableEvents } from "../platform/events";
export type { ReadonlyStore, RoomState } from "../platform/stores";
export type { AssetPath, SlotName } from "../ui/contract";
export type { DialogOptions, PlatformUI } from "../ui/platform-ui";
export type { Theme } from "../ui/theme-provider";
export type { GameContext, IGameModule } from "./game-module";
