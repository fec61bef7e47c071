import { type DevServer, type ServerOptions, startServer } from "@dice/server";
import type { Command } from "commander";
import {
  type Context,
  type ExtensionOptions,
  type JsonOptions,
  listOf,
  openGame,
  paint,
  plain,
  type RequestOptions,
  requestOf,
  UsageError,
  wholeNumber,
  withBasics,
  withExtensions,
  withRequest,
} from "../frame";

interface Options
  extends ExtensionOptions,
    JsonOptions,
    RequestOptions,
    Pick<ServerOptions, "host" | "port" | "seats" | "balance" | "multipliers" | "tutorialRolls"> {
  readonly client?: string;
  readonly diceSets?: string[];
}

const DEFAULT_PORT = 7777;

async function start(options: ServerOptions): Promise<DevServer> {
  try {
    return await startServer(options);
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") {
      throw new UsageError(
        `Port ${options.port} is in use. Choose another with --port, or any free one with --port 0.`,
      );
    }
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

export default function serve(command: Command, context: Context): void {
  command
    .description(
      "Run the development server. It keeps accounts, wallets and rooms in memory, and is not for production.",
    )
    .argument("<game>", "the game's config, as JSON or YAML")
    .option("--client <folder>", "also serve this web client's files")
    .option("--port <n>", "the port; 0 takes any free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1, this machine only)")
    .option("--seats <n>", "seats in a room (default: 4)", wholeNumber(1))
    .option("--balance <n>", "a new player's balance (default: 1000)", wholeNumber())
    .option(
      "--multipliers <list>",
      "those that a player may pick (default: the config's; else 1 for a game with state, or 1,2,5,10)",
      listOf(wholeNumber(1)),
    )
    .option("--dice-sets <list>", "those that a player may pick (default: none)", listOf(String))
    .option("--tutorial-rolls <n>", "how many of a new player's rolls are a tutorial (default: 0)", wholeNumber());
  withBasics(
    withExtensions(withRequest(command)),
    "dice serve game.yaml",
    "dice serve game.yaml --client web/dist --level 5 --multipliers 1,10",
  ).action(async (file: string, options: Options) => {
    const { host, port, seats, balance, client, tutorialRolls } = options;
    const { multiplier, ...request } = requestOf(options);
    if (multiplier !== undefined && options.multipliers)
      throw new UsageError("Give one multiplier or --multipliers, not both.");
    const server = await start({
      game: (await openGame(file, options)).game,
      host,
      port,
      seats,
      balance,
      tutorialRolls,
      request,
      multipliers: multiplier === undefined ? options.multipliers : [multiplier],
      diceSetIds: options.diceSets,
      clientFolder: client,
      log: ({ code, message }) => context.warn(`${paint.yellow(`${code}:`)} ${plain(message)}`),
    });
    const pageUrl = client === undefined ? null : server.pageUrl;
    if (options.json) context.json({ url: server.url, pageUrl }, 0);
    else {
      context.print(`Serving ${plain(file)} on ${server.url}`);
      if (pageUrl) context.print(`Play at ${paint.bold(pageUrl)}`);
      context.print(paint.dim("For development only: all state is in memory, and is lost when you stop it (Ctrl+C)."));
    }
    await context.interrupted();
    await server.close();
  });
}
