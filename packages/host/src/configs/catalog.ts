import { type BuiltGame, ConfigError, compileGame, type Extensions, type Game } from "@dice/core/runtime";
import { type Database, run } from "../database/database";
import type { Connection } from "../database/driver";
import { checkVersion, noMeta } from "../database/migrations";
import type { ConfigRow, MetaRow, PublicationRow } from "../database/tables";
import { refuse, refuseAll } from "../model/host-error";
import { changeOf, publicationSeal } from "./publication";
import { Schedule } from "./schedule";

const MOST_COMPILED = 256;

type Append = (row: Omit<PublicationRow, "seal">) => Promise<void>;

/** One process's memory of what has been published. Each use checks it against the database. */
export class Catalog {
  private known: { readonly published: string; readonly schedule: Schedule } | undefined;
  private readonly games = new Map<string, Game>();

  constructor(
    readonly database: Database,
    readonly extensions: Extensions,
  ) {}

  async meta(connection: Connection): Promise<MetaRow> {
    const [meta] = await run(connection, this.database.builder.selectFrom("dice_meta").selectAll());
    return meta ?? noMeta();
  }

  /** The present schedule. `meta` saves a query, if the caller has just read it. */
  async schedule(connection: Connection, meta?: Omit<MetaRow, "id">): Promise<Schedule> {
    const { version, published } = meta ?? (await this.meta(connection));
    checkVersion(version);
    if (this.known?.published === published) return this.known.schedule;
    const rows = await run(connection, this.database.builder.selectFrom("dice_publications").selectAll().orderBy("id"));
    this.known = { published, schedule: new Schedule(rows.map(changeOf)) };
    return this.known.schedule;
  }

  /** Runs `work` while nobody else publishes. Its `append` adds a row to the chain of publications and orders. */
  amend<Value>(work: (connection: Connection, schedule: Schedule, append: Append) => Promise<Value>): Promise<Value> {
    const { builder } = this.database;
    return this.database.write(["publish"], async (connection) => {
      const meta = await this.meta(connection);
      let seal = meta.published;
      return work(connection, await this.schedule(connection, meta), async (row) => {
        seal = publicationSeal(row, seal);
        await run(connection, builder.insertInto("dice_publications").values({ ...row, seal }));
        await run(connection, builder.updateTable("dice_meta").set({ published: seal }));
      });
    });
  }

  async row(connection: Connection, configHash: string): Promise<ConfigRow | undefined> {
    const query = this.database.builder.selectFrom("dice_configs").selectAll().where("config_hash", "=", configHash);
    return (await run(connection, query))[0];
  }

  async stored(connection: Connection, configHash: string): Promise<ConfigRow> {
    const row = await this.row(connection, configHash);
    return row ?? refuse("unknown-config", "configHash", `The database has no config ${configHash}.`);
  }

  async game(connection: Connection, configHash: string): Promise<Game> {
    const game =
      this.games.get(configHash) ?? this.compiled(JSON.parse((await this.stored(connection, configHash)).built));
    this.keep(configHash, game);
    return game;
  }

  /** Keeps a stored config compiled. The map's order is that of last use. */
  keep(configHash: string, game: Game): void {
    this.games.delete(configHash);
    this.games.set(configHash, game);
    if (this.games.size > MOST_COMPILED) this.games.delete(this.games.keys().next().value ?? "");
  }

  compiled(built: BuiltGame): Game {
    try {
      return compileGame(built, this.extensions);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      const message = `The config ${built.configHash} cannot be played here. Give the extensions that it was published with.`;
      refuseAll("bad-config", [{ code: "bad-config", path: "", message }, ...error.problems]);
    }
  }
}
