import type { Catalog } from "../configs/catalog";
import { type PublishCall, publish } from "../configs/publish";
import { storedId } from "../database/stored-text";
import { refuse } from "../model/host-error";
import { anything, checkCall, flag, id, listOf, mapOf, ofType, optional, text, whole } from "./arguments";
import type { Host } from "./host";

/** The last moment that a `Date` can hold. */
export const time = optional(whole(0, 8.64e15));

function checkPublish(call: PublishCall, now: number): void {
  checkCall(call, {
    gameId: id,
    config: anything,
    from: time,
    until: time,
    segment: optional(id),
    fair: optional(flag),
    drops: optional(listOf(text)),
    renames: optional(mapOf(text)),
    check: optional(ofType("object", "an object")),
    dryRun: optional(flag),
  });
  const { from, until } = call;
  for (const [field, value = 0] of Object.entries({ from, until }))
    if (value >= 1e9 && value < 1e11 && now >= 1e12)
      refuse("bad-request", field, `${field} is in milliseconds, and ${value} looks like seconds.`);
  if (from !== undefined && until !== undefined && until <= from)
    refuse("bad-request", "until", "until must be after from.");
}

export function configCalls(
  catalog: Catalog,
  now: () => number,
): Pick<Host, "publish" | "configs" | "inForce" | "game" | "config"> {
  const { database } = catalog;
  return {
    async publish(call) {
      checkPublish(call, now());
      return publish(catalog, call, now);
    },
    async configs(call = {}) {
      checkCall(call, { gameId: optional(id) });
      const schedule = await database.read((connection) => catalog.schedule(connection));
      const games = call.gameId === undefined ? [...schedule.games.values()] : [schedule.of(call.gameId)];
      const listed = games.flatMap((game) =>
        Array.from(game.statuses(now()), ([{ names: _, isEvent: __, ...publication }, status]) => ({
          ...publication,
          status,
        })),
      );
      return listed.sort((a, b) => b.publicationId - a.publicationId);
    },
    async inForce(call) {
      checkCall(call, { gameId: id, segment: optional(id), at: time });
      return database.read(async (connection) => {
        const { games } = await catalog.schedule(connection);
        const publication = games.get(call.gameId)?.inForce(call.at ?? now(), call.segment);
        return publication ? catalog.game(connection, publication.configHash) : null;
      });
    },
    async config(configHash) {
      id(configHash, "configHash");
      const { source, built } = await database.read((connection) => catalog.stored(connection, storedId(configHash)));
      return JSON.parse(source ?? built);
    },
    async game(configHash) {
      id(configHash, "configHash");
      return database.read((connection) => catalog.game(connection, storedId(configHash)));
    },
  };
}
