import { type Game, seatsOf } from "@dice/core/runtime";
import { type Host, type HostOptions, openHost } from "@dice/host";
import type { RandomSource } from "@dice/random";
import { checkWhole } from "./check-whole";
import { type Listening, type ListenOptions, listen } from "./listen";
import { hostLuckyDice } from "./lucky-dice/authority";
import { Clients } from "./lucky-dice/clients";
import { type HouseRules, houseOf } from "./lucky-dice/house-rules";
import { configWatcher, putInForce } from "./lucky-dice/live-config";
import { catchResults } from "./lucky-dice/results";
import { worded } from "./lucky-dice/worded";
import { closeMatchTables, hostMatches } from "./matches/host-matches";
import { type Authenticate, createAccounts } from "./platform/accounts";
import { poll } from "./poll";
import type { Titles } from "./route";
import { createTables } from "./tables";

/** Only `game` is needed. */
export interface ServerOptions extends HouseRules, ListenOptions {
  /** It is published unless the server was last started with it. From then on, the config in force is played. */
  readonly game: Game;
  /** What `game` was loaded from. A provably fair game stays so only if its config is published as written. */
  readonly config?: unknown;
  /** A SQLite file's path or a `postgres://` URL. Default: memory, which is lost when the server stops. */
  readonly database?: string;
  /** The game's id in the host. Default: "game". */
  readonly gameId?: string;
  /** Default: the first login to a name claims it. */
  readonly authenticate?: Authenticate;
  /** Default: `secureRandom()`. For tests only: a seeded source can be predicted. */
  readonly random?: RandomSource;
  /** How long the bots of a match think, and on how many threads. A game with extensions needs its `extensionsModule`. */
  readonly bots?: HostOptions["bots"];
}

/** A running server. */
export interface DevServer extends Listening {
  /** For credits, history, audits and publishing. It closes with the server. */
  readonly host: Host;
}

const IN_MEMORY = ":memory:";
/** A request's key holds the game's id, and the host limits a key's length. */
const MAX_GAME_ID = 100;

const RESTARTED = "The server was restarted, so its tables are closed.";
const KEPT = `${RESTARTED} Your winnings are kept, and a round in progress goes on at your next table.`;
const LOST = `${RESTARTED} It keeps nothing across a restart, so you begin afresh.`;

const ERASED = { code: "erased", message: "Your account has been erased." };

const OTHER_KIND = "The config in force has gained or lost its seats. Restart the server to play it.";

/** Starts a server. Rejects on a bad option, a game that cannot be published or rolled under them, or a port in use. */
export async function startServer(options: ServerOptions): Promise<DevServer> {
  const { game, database = IN_MEMORY, gameId = "game", authenticate, random, bots } = options;
  checkWhole("The length of gameId", gameId.length, 1, MAX_GAME_ID);
  const house = houseOf(game, options, !authenticate);

  let titled = game;
  const titles = (): Titles => worded(titled, house.languages, ({ title }) => title);

  // The port comes first, so that a second server started by mistake publishes nothing.
  const { log, admit, onClose, ...listening } = await listen(options, titles);
  try {
    const host = await openHost({ database, random, bots, extensions: game.engine.extensions });
    onClose("last", () => host.close());
    await createTables(host);
    const inForce = await putInForce(host, gameId, options);
    titled = inForce;
    const setup = { host, gameId, house, clients: new Clients(house.languages), log, takeResult: catchResults(host) };
    const seats = seatsOf(inForce);
    const matches = seats && (await hostMatches(setup, inForce));
    if (!matches) await closeMatchTables(setup);
    const hosted = matches ?? hostLuckyDice(setup);
    const accounts = createAccounts(host, authenticate);
    const restarted = { code: "restarted", message: database === IN_MEMORY ? LOST : KEPT };
    const lobby = admit({ game: hosted, authenticate: accounts.authenticate, restarted }, seats?.max);
    matches?.reopen(lobby, accounts);
    onClose("first", () => matches?.stop());
    const followConfig = configWatcher(host, gameId, inForce, (played) => {
      titled = played;
      if (!seatsOf(played) !== !seats) log({ code: "restart_needed", message: OTHER_KIND });
      return hosted.announce(played, lobby);
    });
    async function expelErased(): Promise<void> {
      for (const account of await accounts.takeErased(lobby.seated())) lobby.expel(account, ERASED);
    }
    onClose("first", poll("The config in force", followConfig, log));
    onClose("first", poll("The accounts", expelErased, log));
    return { ...listening, host };
  } catch (error) {
    await listening.close();
    throw error;
  }
}
