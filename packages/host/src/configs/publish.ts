import type { CheckReport } from "@dice/analysis";
import type { BuiltGame, Game } from "@dice/core";
import { isBuilt, playVersionOf } from "@dice/core/engine";
import { seatsOf } from "@dice/core/runtime";
import { sortedJson } from "@dice/formula";
import { run } from "../database/database";
import type { Connection } from "../database/driver";
import { sealOf, storedId } from "../database/stored-text";
import type { ConfigRow } from "../database/tables";
import type { Calls } from "../model/calls";
import { refuse, refuseAll } from "../model/host-error";
import type { StoredNames } from "../model/moves";
import type { Catalog } from "./catalog";
import { inheritsFairness, refuseLaterLapse } from "./fairness";
import { type Judge, judgeConfig } from "./judge";
import { storedNamesFor } from "./lineage";
import { type Loss, lossesBetween } from "./losses";
import { otherStakesOf, refuseMoneyWarnings } from "./money";
import { type Details, publicationOf } from "./publication";
import { GameSchedule, type PublicationStatus } from "./schedule";
import { type PublishWarning, warningsFor } from "./warnings";
import { windowOf } from "./window";

export type PublishCall = Calls["publish"];

export interface Published {
  /** For `withdraw`. After a dry run, the id that it would have had. */
  readonly publicationId: number;
  readonly configHash: string;
  readonly status: PublicationStatus;
  readonly fair: boolean;
  /** Such as that it changes nothing for anyone. */
  readonly warnings: readonly PublishWarning[];
  /** The config's own warnings. Unless it is `complete`, the config was not checked in full, and an issue says why. */
  readonly check: CheckReport;
}

/** That of the database whose rules new publications follow. */
const PUBLICATION_VERSION = 2;

export function configSeal({ config_hash, built, source }: Omit<ConfigRow, "seal">): string {
  return sealOf([config_hash, built, source]);
}

async function refuseLosses(
  catalog: Catalog,
  connection: Connection,
  schedule: GameSchedule,
  next: { game: Game; names: StoredNames; at: number; named: readonly string[] },
): Promise<void> {
  const losses = new Map<string, Loss>();
  for (const { configHash, names } of schedule.live(next.at)) {
    for (const loss of lossesBetween({ game: await catalog.game(connection, configHash), names }, next))
      if (!next.named.includes(loss.name) && !losses.has(loss.name)) losses.set(loss.name, loss);
  }
  if (losses.size > 0) refuseAll("loses-state", [...losses.values()]);
}

/** What a built game plays by, however the release that built it stored its formulas. */
function contentOf({ built }: Pick<ConfigRow, "built">): string {
  const game: BuiltGame = JSON.parse(built);
  return sortedJson([playVersionOf(game), game.config]);
}

/** The row to store, or undefined if the database has it all. */
function rowToStore(given: Omit<ConfigRow, "seal">, stored: ConfigRow | undefined): ConfigRow | undefined {
  if (stored && given.source !== null && stored.source !== null) return undefined;
  // A built game names its own hash, so only its content can show that it is the same.
  if (stored && contentOf(stored) !== contentOf(given)) {
    const message = `Another game is stored under the hash ${given.config_hash}: one of the two was edited after it was built, or built by another release. Change the config and publish that.`;
    refuse("bad-config", "configHash", message);
  }
  return stored && given.source === null ? undefined : { ...given, seal: configSeal(given) };
}

/** Checks a config, and puts it in force for every process. */
export async function publish(
  catalog: Catalog,
  call: PublishCall,
  now: () => number,
  judge: Judge = (config, options) => judgeConfig(config, options, catalog.extensions),
): Promise<Published> {
  const { gameId, config, drops = [], renames = {} } = call;
  const { database } = catalog;
  const calledAt = now();
  const judging = judge(config, call.check);
  // Nothing is awaited on this thread's own judge, so its caller cannot edit the config between the check and the copy.
  const { built, report: alone } = judging instanceof Promise ? await judging : judging;
  const source = isBuilt(config) ? null : JSON.stringify(config);
  const { configHash } = built;
  const given = { config_hash: configHash, built: JSON.stringify(built), source };
  // From the text, so that it is what any other process will play, and shares nothing with the caller's config.
  const game = catalog.compiled(JSON.parse(given.built));

  /** Gives the stakes of other configs in place of publishing, unless the report has judged them all. */
  const store = (report: CheckReport, judged: readonly number[]): Promise<Published | number[]> =>
    catalog.amend(async (connection, { games, nextId: id }, append) => {
      const at = now();
      const before = games.get(gameId) ?? new GameSchedule([]);
      const { from, until } = windowOf(call, before.all.at(-1)?.at, calledAt);
      const names = storedNamesFor(game, before.all, renames, id);
      if (before.all.every((earlier) => earlier.configHash !== configHash))
        await refuseLosses(catalog, connection, before, {
          game,
          names,
          at,
          named: [...drops, ...Object.keys(renames)],
        });
      const known = await catalog.row(connection, configHash);
      const stored = rowToStore(given, known);

      const segment = call.segment === undefined ? null : storedId(call.segment);
      const row = {
        id,
        game_id: storedId(gameId),
        config_hash: configHash,
        at,
        from_ms: from,
        until_ms: until,
        segment,
      };
      const terms = { version: PUBLICATION_VERSION, endsFairness: call.fair === false, names, drops, renames };
      const fair = call.fair ?? inheritsFairness(before, publicationOf(row, { ...terms, fair: false }));
      if (fair && (source ?? known?.source ?? null) === null) {
        const message =
          "The game is provably fair, and players cannot check a built game against its hash. Publish the config as written.";
        refuse("bad-config", "fair", message);
      }
      if (fair && seatsOf(game)) {
        const why = call.fair ? "" : " This game is fair until it is published with fair: false.";
        refuse("bad-config", "fair", `A match cannot be provably fair, since seeds are one player's.${why}`);
      }
      const details: Details = { ...terms, fair };
      const next = publicationOf(row, details);
      const after = before.after(next);
      refuseLaterLapse(after, next);
      const otherStakes = await otherStakesOf(catalog, connection, before, next, game);
      if (otherStakes.some((stake) => !judged.includes(stake))) return otherStakes;

      if (!call.dryRun) {
        const insert = database.builder.insertInto("dice_configs");
        if (stored)
          await run(
            connection,
            insert.values(stored).onConflict((on) => on.column("config_hash").doUpdateSet(stored)),
          );
        await append({ ...row, details: JSON.stringify(details) });
      }
      const status = after.statuses(at).get(next) ?? "replaced";
      return { publicationId: id, configHash, status, fair, warnings: warningsFor(before, next), check: report };
    });

  // A check may take seconds, so it never runs while other publishers are locked out.
  for (let [report, otherStakes]: [CheckReport, number[]] = [alone, []]; ; ) {
    if (!call.playTest) refuseMoneyWarnings(report);
    const outcome = await store(report, otherStakes);
    if (!Array.isArray(outcome)) {
      if (!call.dryRun) catalog.keep(configHash, game);
      return outcome;
    }
    otherStakes = outcome;
    ({ report } = await judge(JSON.parse(source ?? given.built), { ...call.check, otherStakes }));
  }
}
