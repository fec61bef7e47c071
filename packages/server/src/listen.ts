import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { defaultProfile, type WireProfile } from "@dice/protocol";
import { WebSocketServer } from "ws";
import { checkWhole, LONGEST_TIMER } from "./check-whole";
import { serveClient } from "./client-folder";
import { serveSocket } from "./gateway";
import type { ServerLog } from "./log";
import { Lobby } from "./platform/lobby";
import type { Platform } from "./platform/visitor";
import type { Titles } from "./route";

/** The port, the sockets and the rooms of a server, whatever its game. */
export interface ListenOptions {
  /** How many frames of one socket are read in a second, after a burst of twice as many. Default: 30. */
  readonly framesPerSecond?: number;
  /** A client that hears nothing for this long after a request reconnects. Default: 4 s. */
  readonly answerMs?: number;
  /** Default: 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** Default: any free port. */
  readonly port?: number;
  /** A folder of static files to serve on the same port. */
  readonly clientFolder?: string;
  /** Seats in a room. Default: 4, or the most that a match has. */
  readonly seats?: number;
  readonly profile?: WireProfile;
  /** Default: the console. */
  readonly log?: ServerLog;
  /** Default: 10 s. */
  readonly heartbeatMs?: number;
  /** How long a vote on dissolving a room stays open. Default: 60 s. */
  readonly voteMs?: number;
  /** How long a seat is kept for a player who is offline. Default: 5 minutes. */
  readonly seatHoldMs?: number;
}

/** A server that has its port. */
export interface Listening {
  /** The `ws://` URL for a client's `servers`. */
  readonly url: string;
  /** The `http://` URL of the client folder. */
  readonly pageUrl: string;
  readonly port: number;
  close(): Promise<void>;
}

interface Listener extends Listening {
  /** Silent once the server is closing. */
  readonly log: ServerLog;
  /** Starts to take sockets, for this game. */
  admit(platform: Omit<Platform, "lobby" | "answerMs" | "startedAt">, usualSeats?: number): Lobby;
  /** Adds a step to `close`, before or after those that it has. */
  onClose(when: "first" | "last", step: () => unknown): void;
}

const MAX_SEATS = 100;
/** A frame over the profile's limit is dropped. One so far over that it is not worth reading costs its sender the socket. */
const BYTES_READ_PER_CHARACTER = 4;

/** Takes the port. Rejects on a bad option or a port in use. */
export async function listen(options: ListenOptions, titles?: () => Titles): Promise<Listener> {
  const { port = 0, seats, profile = defaultProfile, framesPerSecond = 30 } = options;
  const { heartbeatMs = 10_000, voteMs = 60_000, seatHoldMs = 300_000, answerMs = 4000 } = options;
  const { log: write = ({ code, message }) => console.warn(`[${code}] ${message}`) } = options;
  const address = options.host || "127.0.0.1"; // An empty host would mean every interface.
  checkWhole("port", port, 0, 65_535);
  checkWhole("seats", seats ?? 1, 1, MAX_SEATS);
  checkWhole("framesPerSecond", framesPerSecond, 1);
  for (const [name, wait] of Object.entries({ heartbeatMs, voteMs, seatHoldMs, answerMs }))
    checkWhole(name, wait, 1, LONGEST_TIMER);
  let closing: Promise<void> | undefined;
  const log: ServerLog = (entry) => (closing ? undefined : write(entry));

  const http = createServer(serveClient(options.clientFolder, titles));
  await once(http.listen(port, address), "listening");
  const stops: (() => unknown)[] = [() => new Promise((resolve) => http.close(resolve).closeAllConnections())];
  async function stop(): Promise<void> {
    for (const step of stops) await step();
  }

  const bound = http.address();
  const boundPort = typeof bound === "object" && bound ? bound.port : port;
  const authority = `${isIPv6(address) ? `[${address}]` : address}:${boundPort}`;
  return {
    url: `ws://${authority}`,
    pageUrl: `http://${authority}/`,
    port: boundPort,
    close: () => (closing ??= stop()),
    log,
    onClose: (when, step) => void (when === "first" ? stops.unshift(step) : stops.push(step)),
    admit(given, usualSeats = 4) {
      const lobby = new Lobby({ game: given.game, seats: seats ?? usualSeats, voteMs, seatHoldMs });
      const platform = { ...given, lobby, answerMs, startedAt: Date.now() };
      const maxPayload = BYTES_READ_PER_CHARACTER * profile.maxFrameLength;
      const sockets = new WebSocketServer({ server: http, maxPayload });
      let serial = 0;
      sockets.on("connection", (socket) =>
        serveSocket(socket, ++serial, { platform, profile, heartbeatMs, framesPerSecond, log }),
      );
      sockets.on("error", ({ message }) => log({ code: "socket_failed", message }));
      stops.unshift(() => {
        lobby.close();
        for (const socket of sockets.clients) socket.terminate();
        sockets.close();
      });
      return lobby;
    },
  };
}
