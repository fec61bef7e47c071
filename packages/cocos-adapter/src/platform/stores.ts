import type { Player, Refusal, Room, RoomListing } from "@dice/protocol";
import { batch, signal } from "@preact/signals-core";
import type { Unsubscribe } from "../core/event-bus";
import { deepFreeze } from "../core/immutable";
import { isolate, type Log } from "../core/log";

/** A value that only the platform changes. It is deeply frozen, and each change replaces it. */
export interface ReadonlyStore<State> {
  readonly value: State;
  /** Calls the listener now and after each change. */
  subscribe(listener: (value: State) => unknown): Unsubscribe;
}

/** The room that the player is in. */
export interface RoomState extends Room {
  readonly mySeat: number;
  /** Whether the game has started. */
  readonly playing: boolean;
}

/** The state of the app as a whole. */
export interface AppState {
  readonly screen: "login" | "lobby" | "room";
  /** `online` means connected and logged in; nothing else can send. `offline` means not even trying. */
  readonly link: "offline" | "connecting" | "online" | "reconnecting";
  /** Attempts that have failed since the link was last online. */
  readonly failures: number;
  /** The index of the server that last let the player in. */
  readonly server: number | null;
  /** The lobby, as last listed. */
  readonly rooms: readonly RoomListing[];
  /** Why the server ended the session: a refused login or a kick. */
  readonly error: Refusal | null;
}

/** The three stores. Reading `value` inside a signals `effect` or `computed` tracks it. */
export interface Stores {
  readonly app: ReadonlyStore<AppState>;
  readonly player: ReadonlyStore<Player | null>;
  readonly room: ReadonlyStore<RoomState | null>;
}

/** Changes that subscribers see as one. */
export interface StoreChanges {
  readonly app?: Partial<AppState>;
  readonly player?: Player | null;
  readonly room?: RoomState | null;
}

export interface WritableStores extends Stores {
  /** The values, read without being tracked. */
  peek(): { app: AppState; player: Player | null; room: RoomState | null };
  update(changes: StoreChanges): void;
}

export const LOGGED_OUT: AppState = deepFreeze({
  screen: "login",
  link: "offline",
  failures: 0,
  server: null,
  rooms: [],
  error: null,
});

/** A signal as others may see it. A subscriber that fails is logged and disturbs no other. */
export function readonlyStore<State>(source: ReadonlyStore<State>, log: Log): ReadonlyStore<State> {
  return Object.freeze<ReadonlyStore<State>>({
    get value() {
      return source.value;
    },
    subscribe: (listener) => source.subscribe((value) => void safely(log, () => listener(value))),
  });
}

function safely(log: Log, run: () => unknown): unknown {
  return isolate(log, "listener_failed", "A store's subscriber", run);
}

export function createStores(log: Log): WritableStores {
  const app = signal(LOGGED_OUT);
  const player = signal<Player | null>(null);
  const room = signal<RoomState | null>(null);

  return {
    app: readonlyStore(app, log),
    player: readonlyStore(player, log),
    room: readonlyStore(room, log),
    peek: () => ({ app: app.peek(), player: player.peek(), room: room.peek() }),
    update(changes) {
      safely(log, () =>
        batch(() => {
          if (changes.app) app.value = deepFreeze({ ...app.peek(), ...changes.app });
          if (changes.player !== undefined) player.value = deepFreeze(changes.player);
          if (changes.room !== undefined) room.value = deepFreeze(changes.room);
        }),
      );
    },
  };
}
