import { buildGame, type Game } from "@dice/core";
import type { Host } from "@dice/host";

/** The start of a server is not the place for a check of minutes. `dice check` and `dice publish` make the whole one. */
const CHECK_BUDGET = 100_000;

interface Served {
  readonly game: Game;
  readonly config?: unknown;
  readonly request?: object;
}

/**
 * Publishes the game, unless it is what the server was last started with: a restart must not undo a later publish.
 * Gives the config in force.
 */
export async function putInForce(host: Host, gameId: string, { game, config, request = {} }: Served): Promise<Game> {
  const [last] = await host.transaction(({ query }) =>
    query<{ config_hash: string }>("select config_hash from dice_serve_games where game_id = $1", [gameId]),
  );
  if (last?.config_hash !== game.configHash) {
    if ((await host.inForce({ gameId }))?.configHash !== game.configHash)
      await host.publish({
        gameId,
        config: config ?? buildGame(game),
        check: { request, budget: CHECK_BUDGET },
        playTest: true,
      });
    const sql = "insert into dice_serve_games values ($1, $2) on conflict (game_id) do update set config_hash = $2";
    await host.transaction(({ query }) => query(sql, [gameId, game.configHash]));
  }
  return (await host.inForce({ gameId })) ?? game;
}

/** Makes a task that calls back if another config has come into force. Rolls do not wait for it: it only keeps idle screens true. */
export function configWatcher(
  host: Host,
  gameId: string,
  first: Game,
  changed: (game: Game) => Promise<void>,
): () => Promise<void> {
  let { configHash } = first;
  return async () => {
    const game = await host.inForce({ gameId });
    if (!game || game.configHash === configHash) return;
    await changed(game);
    configHash = game.configHash;
  };
}
