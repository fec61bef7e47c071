import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import type { Game } from "@dice/core/runtime";
import { defaultProfile, type WireProfile } from "@dice/protocol";
import { type RandomSource, secureRandom } from "@dice/random";
import { WebSocketServer } from "ws";
import { serveClient } from "./client-folder";
import { serveSocket } from "./gateway";
import type { ServerLog } from "./log";
import { hostLuckyDice } from "./lucky-dice/authority";
import { type HouseRules, houseOf } from "./lucky-dice/house-rules";
import { Ledger, type LedgerEntry } from "./lucky-dice/ledger";
import { createAccounts } from "./platform/accounts";
import { Lobby } from "./platform/lobby";
import { checkWhole } from "./whole";

/** Only `game` is needed. */
export interface ServerOptions extends HouseRules {
  readonly game: Game;
  /** Default: 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** Default: any free port. */
  readonly port?: number;
  /** A folder of static files to serve on the same port. */
  readonly clientFolder?: string;
  /** Seats in a room. Default: 4. */
  readonly seats?: number;
  readonly profile?: WireProfile;
  /** Default: `secureRandom()`. For tests only: a seeded source can be predicted. */
  readonly random?: RandomSource;
  /** Default: the console. */
  readonly log?: ServerLog;
  /** Default: 10 s. */
  readonly heartbeatMs?: number;
  /** How long a vote on dissolving a room stays open. Default: 60 s. */
  readonly voteMs?: number;
  /** How long a seat is kept for a player who is offline. Default: 5 minutes. */
  readonly seatHoldMs?: number;
}

/** A running development server. All that it knows is in memory, and is gone when it stops. */
export interface DevServer {
  /** The `ws://` URL for a client's `servers`. */
  readonly url: string;
  /** The `http://` URL of the client folder. */
  readonly pageUrl: string;
  readonly port: number;
  /** The last 100,000 charges and payments, oldest first. */
  ledger(): readonly LedgerEntry[];
  close(): Promise<void>;
}

const MAX_SEATS = 100;
const LONGEST_TIMER = 2 ** 31 - 1;
/** A frame over the profile's limit is dropped. One so far over that it is not worth reading costs its sender the socket. */
const BYTES_READ_PER_CHARACTER = 4;

/** Starts a development server. Rejects on a bad option, a game that cannot be rolled under them, or a port in use. */
export async function startServer(options: ServerOptions): Promise<DevServer> {
  const { game, port = 0, seats = 4, profile = defaultProfile, random = secureRandom() } = options;
  const { heartbeatMs = 10_000, voteMs = 60_000, seatHoldMs = 300_000 } = options;
  const { log = ({ code, message }) => console.warn(`[${code}] ${message}`) } = options;
  const host = options.host || "127.0.0.1"; // An empty host would mean every interface.
  checkWhole("port", port, 0, 65_535);
  checkWhole("seats", seats, 1, MAX_SEATS);
  for (const [name, wait] of Object.entries({ heartbeatMs, voteMs, seatHoldMs }))
    checkWhole(name, wait, 1, LONGEST_TIMER);

  const ledger = new Ledger();
  const hosted = hostLuckyDice({ game, house: houseOf(game, options), ledger, random, log });
  const lobby = new Lobby({ game: hosted, seats, voteMs, seatHoldMs });
  const gateway = { platform: { lobby, game: hosted, authenticate: createAccounts() }, profile, heartbeatMs, log };

  const http = createServer(serveClient(options.clientFolder));
  await once(http.listen(port, host), "listening");
  const sockets = new WebSocketServer({ server: http, maxPayload: BYTES_READ_PER_CHARACTER * profile.maxFrameLength });
  let serial = 0;
  sockets.on("connection", (socket) => serveSocket(socket, ++serial, gateway));
  sockets.on("error", ({ message }) => log({ code: "socket_failed", message }));

  const address = http.address();
  const boundPort = typeof address === "object" && address ? address.port : port;
  const authority = `${isIPv6(host) ? `[${host}]` : host}:${boundPort}`;
  return {
    url: `ws://${authority}`,
    pageUrl: `http://${authority}/`,
    port: boundPort,
    ledger: () => ledger.recent(),
    async close() {
      lobby.close();
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
}
