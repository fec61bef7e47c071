import { Component, type Node, type Prefab } from "cc";
import type { Client, ClientOptions } from "../client";
import type { Host } from "../net/host";
import type { KeyValueStorage, RememberedLogin } from "../platform/remembered-login";
import type { SignIn } from "../platform/session";
import type { SlotName } from "../ui/contract";
import type { Popups } from "../ui/popups";
import type { Slots } from "../ui/slots";
import type { Theme } from "../ui/theme-provider";
import type { Painter } from "./painter";

/** A prefab, or a function that builds on an empty node the size of the slot. Either is made anew each time that its screen shows. */
export type SlotContent = Prefab | ((node: Node, painter: Painter) => void);

/** All that a game declares. Whatever it leaves out of the host is the engine's own. */
export interface GameSetup extends Omit<ClientOptions, keyof Host | "ui" | "word">, Partial<Host> {
  /** A PEM file of root certificates. Native builds other than Android's and Apple's refuse `wss://` without it. */
  readonly caFile?: string;
  readonly theme?: Theme;
  /** The bundle that holds the game's overrides. Name it only if it exists: an absent bundle takes seconds to fail. */
  readonly overrideBundle?: string;
  readonly slots?: Partial<Record<SlotName, SlotContent>>;
  /** The settings of the room that the player is opening. */
  roomtype?(): readonly unknown[];
  /** What the player would give up just now, such as a match. The room's screen says so, and asks before it goes on. */
  warningBefore?(action: "leave" | "dissolve"): string | undefined;
  /** Called for each connection. With it, the login screen asks for no name or password. */
  readonly signIn?: SignIn;
  /** Where the last login is remembered. Default: `sys.localStorage`. Null remembers none. */
  readonly storage?: KeyValueStorage | null;
}

/** The component of each screen. Each is handed the prefab at the logical path `screens/NAME`. */
export type Views = Readonly<Record<"login" | "lobby" | "room" | "popups", new () => Component & { prefab?: Prefab }>>;

/** What the platform's own components work with. A game never sees it. */
export interface Stage {
  readonly client: Client;
  readonly host: Host;
  readonly setup: GameSetup;
  readonly painter: Painter;
  readonly popups: Popups;
  readonly remembered: RememberedLogin;
  readonly slots: Slots<SlotContent>;
}

/** Hands the stage to every view below its node. */
export class StageRoot extends Component {
  stage: Stage | undefined;
}

export function stageOf(node: Node | null): Stage {
  if (!node) throw new Error("The platform's components work only below the node on which the game was launched.");
  return node.getComponent(StageRoot)?.stage ?? stageOf(node.parent);
}
