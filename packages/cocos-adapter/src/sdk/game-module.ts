import type { DissolveVote, GameRoute, Packet, Player, SeatedPlayer, UntypedRoute } from "@dice/protocol";
import type { EventBus } from "../core/event-bus";
import type { TableEvents } from "../platform/events";
import type { ReadonlyStore, RoomState } from "../platform/stores";
import type { PlatformUI } from "../ui/platform-ui";

/** All that a game can reach, from `onEnter` until `onExit`. After that it sends nothing and hears nothing. */
export interface GameContext<Route extends GameRoute = UntypedRoute, OwnEvents = Record<string, unknown>> {
  readonly net: {
    /** Sends now, or logs why not and returns false. Nothing is queued, and the platform's routes are refused. */
    send(route: Route["route"], ...packet: Packet<Route["requests"]>): boolean;
  };
  readonly room: ReadonlyStore<RoomState>;
  readonly player: ReadonlyStore<Player>;
  readonly ui: PlatformUI;
  /** The game's own bus. The table's events are copied onto it; nothing emitted here reaches the platform. */
  readonly events: EventBus<TableEvents & OwnEvents>;
  readonly seat: {
    /** Where the player at `mySeat` sees the seat `target`. */
    toView(mySeat: number, target: number): number;
    /** The reverse. */
    toSeat(mySeat: number, view: number): number;
  };
}

/** A game, as the framework calls it. Any hook may be async; one that throws or rejects is logged and no more. */
export interface IGameModule<Route extends GameRoute = UntypedRoute, OwnEvents = Record<string, unknown>> {
  /** Envelopes on this route come to `onReceive`. */
  readonly route: Route["route"];
  /** The player has entered a room. */
  onEnter(context: GameContext<Route, OwnEvents>): void;
  /** The player is leaving it. What the game subscribed to through its context is released next. */
  onExit(): void;
  onReceive(...packet: Packet<Route["messages"]>): void;
  /** The player is seated in a game under way (`isbattle == 1`): after a reconnect, a fresh login or a late join. */
  onReconnect(deskinfo: Route["deskinfo"]): void;
  /** A snapshot of the game, for `client.serializeGame()`. */
  serialize?(): unknown;

  onStart?(deskinfo: Route["deskinfo"]): void;
  onEnd?(): void;
  onPlayerJoin?(player: SeatedPlayer): void;
  onPlayerLeave?(player: SeatedPlayer): void;
  /** A player's `ready` changed, either way. */
  onReady?(player: SeatedPlayer): void;
  /** Another player lost the connection. */
  onOffline?(player: SeatedPlayer): void;
  onOnline?(player: SeatedPlayer): void;
  /** A vote opened or moved; null when it failed. */
  onDissolveVote?(vote: DissolveVote | null): void;
  /** The room was dissolved. `onExit` follows. */
  onDissolve?(): void;
  /** This client lost its own link. Sends are refused until it is back. */
  onDisconnect?(): void;
}

/** A game of any contract, as the framework holds it: the types of its payloads are the game's own promise. */
export interface AnyGameModule extends Omit<IGameModule, "onEnter"> {
  onEnter(context: never): void;
}
