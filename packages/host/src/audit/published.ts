import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "@dice/formula/runtime";
import type { Catalog } from "../configs/catalog";
import { changeOf, isPublication, type Publication, publicationSeal } from "../configs/publication";
import { configSeal } from "../configs/publish";
import { run } from "../database/database";
import type { Connection } from "../database/driver";
import type { PublicationRow } from "../database/tables";
import { isUnavailable } from "../model/host-error";
import type { Playable } from "../model/moves";
import type { Findings } from "./findings";

/** The publications and configs as the audit finds them, each checked once. */
export class PublishedCheck {
  private readonly publications = new Map<number, Publication>();
  /** Whether each config can be played. */
  private readonly configs = new Map<string, boolean>();
  private last: PublicationRow | undefined;
  private published: string | undefined;

  /** `catalog` must be the audit's own, so that nothing comes from before the damage. */
  constructor(
    private readonly catalog: Catalog,
    private readonly findings: Findings,
  ) {}

  /** Checks what has been published so far, each in a transaction of its own, since a large config is slow to compile. */
  async begin(): Promise<void> {
    const checkNext = async (connection: Connection): Promise<boolean> => {
      const [row] = await run(connection, this.unchecked().limit(1));
      if (row) await this.checkRow(connection, row);
      return row !== undefined;
    };
    while (await this.catalog.database.read(checkNext)) await nextTurn();
  }

  /** Checks what has been published since. */
  async catchUp(connection: Connection): Promise<void> {
    const { published } = await this.catalog.meta(connection);
    if (published === this.published) return;
    this.published = published;
    for (const row of await run(connection, this.unchecked())) await this.checkRow(connection, row);
    if ((this.last?.seal ?? "") !== published)
      this.findings.add("missing", "The last publication is not the last that was made.");
  }

  /** Undefined if its publication or its config is unusable, which has been reported. */
  async playable(connection: Connection, id: number | null): Promise<Playable | undefined> {
    const terms = this.publications.get(id ?? 0);
    if (!terms || !this.configs.get(terms.configHash)) return undefined;
    return { terms, game: await this.catalog.game(connection, terms.configHash) };
  }

  private unchecked() {
    const all = this.catalog.database.builder.selectFrom("dice_publications").selectAll().orderBy("id");
    return this.last ? all.where("id", ">", this.last.id) : all;
  }

  private async checkRow(connection: Connection, row: PublicationRow): Promise<void> {
    const { id = 0, seal = "" } = this.last ?? {};
    if (row.id > id + 1) this.findings.add("missing", `The publication before ${row.id} is missing.`);
    else if (publicationSeal(row, seal) !== row.seal)
      this.findings.add("altered", `Publication ${row.id} is not as it was written.`);
    this.last = row;
    await this.guarded(`Publication ${row.id} cannot be read`, async () => {
      const change = changeOf(row);
      if (isPublication(change)) this.publications.set(row.id, change);
    });
    if (row.config_hash !== "" && !this.configs.has(row.config_hash))
      await this.checkConfig(connection, row.config_hash);
  }

  private async checkConfig(connection: Connection, hash: string): Promise<void> {
    const row = await this.catalog.row(connection, hash);
    if (row && configSeal(row) !== row.seal)
      this.findings.add("altered", `The config ${hash} is not as it was written.`);
    const compile = (): Promise<unknown> => this.catalog.game(connection, hash);
    this.configs.set(hash, await this.guarded("A config's entries were not replayed", compile));
  }

  private async guarded(what: string, work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (isUnavailable(error)) throw error;
      this.findings.add("config", `${what}: ${messageOf(error)}`);
      return false;
    }
  }
}
