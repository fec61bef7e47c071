import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import type { Game } from "@dice/core/runtime";
import { type Host, openHost } from "@dice/host";
import { defaultProfile, type WireProfile } from "@dice/protocol";
import type { RandomSource } from "@dice/random";
import { WebSocketServer } from "ws";
import { serveClient } from "./client-folder";
import { serveSocket } from "./gateway";
import type { ServerLog } from "./log";
import { hostLuckyDice } from "./lucky-dice/authority";
import { type HouseRules, houseOf } from "./lucky-dice/house-rules";
import { putInForce, watchConfig } from "./lucky-dice/live-config";
import { payTableOf } from "./lucky-dice/pay-table";
import { type Authenticate, createAccounts } from "./platform/accounts";
import { Lobby } from "./platform/lobby";
import type { Guide, PayLine } from "./route";
import { createTables } from "./tables";
import { checkWhole } from "./whole";

/** Only `game` is needed. */
export interface ServerOptions extends HouseRules {
  /** It is published unless the server was last started with it. From then on, the config in force is played. */
  readonly game: Game;
  /** A SQLite file's path or a `postgres://` URL. Default: memory, which is lost when the server stops. */
  readonly database?: string;
  /** The game's id in the host. Default: "game". */
  readonly gameId?: string;
  /** Default: the first login to a name claims it. */
  readonly authenticate?: Authenticate;
  /** What pays in `game`, in your own words. Default, and under any other config: lines made from its rules. */
  readonly payTable?: readonly PayLine[];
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

/** A running server. */
export interface DevServer {
  /** The `ws://` URL for a client's `servers`. */
  readonly url: string;
  /** The `http://` URL of the client folder. */
  readonly pageUrl: string;
  readonly port: number;
  /** For credits, history, audits and publishing. It closes with the server. */
  readonly host: Host;
  close(): Promise<void>;
}

const IN_MEMORY = ":memory:";
const MAX_SEATS = 100;
/** A request's key holds the game's id, and the host limits a key's length. */
const MAX_GAME_ID = 100;
const LONGEST_TIMER = 2 ** 31 - 1;
/** A frame over the profile's limit is dropped. One so far over that it is not worth reading costs its sender the socket. */
const BYTES_READ_PER_CHARACTER = 4;

const RESTARTED = "The server was restarted, so its tables are closed.";
const KEPT = `${RESTARTED} Your winnings are kept, and a round in progress goes on at your next table.`;
const LOST = `${RESTARTED} It keeps nothing across a restart, so you begin afresh.`;

/** Starts a server. Rejects on a bad option, a game that cannot be published or rolled under them, or a port in use. */
export async function startServer(options: ServerOptions): Promise<DevServer> {
  const { game, database = IN_MEMORY, gameId = "game", authenticate, random } = options;
  const { port = 0, seats = 4, profile = defaultProfile, framesPerSecond = 30 } = options;
  const { heartbeatMs = 10_000, voteMs = 60_000, seatHoldMs = 300_000, answerMs = 4000 } = options;
  const { log: write = ({ code, message }) => console.warn(`[${code}] ${message}`) } = options;
  const address = options.host || "127.0.0.1"; // An empty host would mean every interface.
  checkWhole("port", port, 0, 65_535);
  checkWhole("seats", seats, 1, MAX_SEATS);
  checkWhole("framesPerSecond", framesPerSecond, 1);
  checkWhole("The length of gameId", gameId.length, 1, MAX_GAME_ID);
  for (const [name, wait] of Object.entries({ heartbeatMs, voteMs, seatHoldMs, answerMs }))
    checkWhole(name, wait, 1, LONGEST_TIMER);
  const house = houseOf(game, options, !authenticate);
  let closing: Promise<void> | undefined;
  const log: ServerLog = (entry) => (closing ? undefined : write(entry));

  // The port comes first, so that a second server started by mistake publishes nothing.
  const http = createServer(serveClient(options.clientFolder));
  await once(http.listen(port, address), "listening");
  const stops: (() => unknown)[] = [() => new Promise((resolve) => http.close(resolve).closeAllConnections())];
  async function stop(): Promise<void> {
    for (const step of stops) await step();
  }
  const close = () => (closing ??= stop());

  try {
    const host = await openHost({ database, random, extensions: game.engine.extensions });
    stops.push(() => host.close());
    await createTables(host);
    const inForce = await putInForce(host, gameId, game, options.request ?? {});
    const guideTo = (played: Game): Guide => ({
      configHash: played.configHash,
      payTable: (played.configHash === game.configHash && options.payTable) || payTableOf(played),
    });
    const setup = { host, gameId, house, log };
    const hosted = hostLuckyDice(setup, guideTo(inForce));
    const lobby = new Lobby({ game: hosted, seats, voteMs, seatHoldMs });
    const restarted = { code: "restarted", message: database === IN_MEMORY ? LOST : KEPT };
    const accounts = createAccounts(host, authenticate);
    const platform = { lobby, game: hosted, authenticate: accounts, answerMs, startedAt: Date.now(), restarted };

    const sockets = new WebSocketServer({
      server: http,
      maxPayload: BYTES_READ_PER_CHARACTER * profile.maxFrameLength,
    });
    let serial = 0;
    sockets.on("connection", (socket) =>
      serveSocket(socket, ++serial, { platform, profile, heartbeatMs, framesPerSecond, log }),
    );
    sockets.on("error", ({ message }) => log({ code: "socket_failed", message }));
    const stopWatching = watchConfig(setup, inForce, (played) =>
      hosted.announce(guideTo(played), (account) => lobby.roomOf(account)?.table() !== undefined),
    );
    stops.unshift(() => {
      stopWatching();
      lobby.close();
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    });

    const bound = http.address();
    const boundPort = typeof bound === "object" && bound ? bound.port : port;
    const authority = `${isIPv6(address) ? `[${address}]` : address}:${boundPort}`;
    return { url: `ws://${authority}`, pageUrl: `http://${authority}/`, port: boundPort, host, close };
  } catch (error) {
    await close();
    throw error;
  }
}
