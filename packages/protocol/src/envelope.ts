/** One message, once the outer layer is off. Any other field that it arrived with is still on it. */
export interface Envelope<Route extends string = string, Rpc extends string = string, Data = unknown> {
  readonly route: Route;
  readonly rpc: Rpc;
  readonly data: Data;
}

/** The end of the connection that wrote a frame. */
export type Sender = "client" | "server";

/** The routes that the platform keeps for itself. Every other route belongs to a game. */
export const ROUTE = { agent: "agent", room: "room", platform: "platform" } as const;

export type PlatformRoute = keyof typeof ROUTE;

/** Whether the platform, and so no game, owns this route. */
export function isPlatformRoute(route: string): route is PlatformRoute {
  return route === ROUTE.agent || route === ROUTE.room || route === ROUTE.platform;
}

/** A game's contract with its server. Extend it with a literal `route` and two maps from rpc to payload. */
export interface GameRoute {
  readonly route: string;
  /** What the client sends. */
  readonly requests: object;
  /** What the server sends. */
  readonly messages: object;
  /** The snapshot from which the game starts or resumes. */
  readonly deskinfo: unknown;
}

/** The contract of a game that declares none. */
export interface UntypedRoute extends GameRoute {
  readonly requests: Record<string, object>;
  readonly messages: Record<string, unknown>;
}

/** The `[rpc, data]` pairs of a map. As a parameter list, it lets a `switch` on `rpc` narrow `data`. */
export type Packet<Payloads> = {
  [Rpc in keyof Payloads & string]: [rpc: Rpc, data: Payloads[Rpc]];
}[keyof Payloads & string];

/** Every envelope that a map from rpc to payload allows on a route. */
export type EnvelopeOf<Route extends string, Payloads> = {
  [Rpc in keyof Payloads & string]: Envelope<Route, Rpc, Payloads[Rpc]>;
}[keyof Payloads & string];
