import { setImmediate as nextTurn } from "node:timers/promises";
import type { Catalog } from "../configs/catalog";
import { run } from "../database/database";
import { storedId } from "../database/stored-text";
import type { EntryRow } from "../database/tables";
import { recordedOf } from "../ledger/entry";
import type { Rotated } from "../model/answers";
import type { Terms } from "../model/moves";
import { EXPORT_VERSION, type ExportedCall, type ExportedRolls, type ExportedSeed } from "./exported";

export interface ExportCall {
  readonly gameId: string;
  readonly playerId: string;
  /** Only so many of the last revealed seeds. Default: all. */
  readonly seeds?: number;
}

const PAGE = 500;

async function* newestFirst({ database }: Catalog, { gameId, playerId }: ExportCall): AsyncIterable<EntryRow> {
  const query = database.builder
    .selectFrom("dice_entries")
    .selectAll()
    .where("player_id", "=", storedId(playerId))
    .where("game_id", "=", storedId(gameId))
    .orderBy("seq", "desc")
    .limit(PAGE);
  for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined; await nextTurn()) {
    const page = query.where("seq", "<", before);
    const rows: EntryRow[] = await database.read((connection) => run(connection, page));
    yield* rows;
    before = rows[PAGE - 1]?.seq;
  }
}

/** The entries up to the last that revealed a seed, oldest first. */
async function revealedRows(catalog: Catalog, call: ExportCall): Promise<EntryRow[]> {
  const rows: EntryRow[] = [];
  let seeds = 0;
  for await (const row of newestFirst(catalog, call)) {
    if (row.kind === "rotate" && seeds++ === call.seeds) break;
    if (seeds > 0) rows.push(row);
  }
  return rows.reverse();
}

/** Copies a player's fair calls out of the ledger as they stand. It plays nothing, so it hides no change to them. */
export async function exportRolls(catalog: Catalog, call: ExportCall): Promise<ExportedRolls> {
  const { database } = catalog;
  const rows = await revealedRows(catalog, call);
  const schedule = await database.read((connection) => catalog.schedule(connection));
  schedule.of(call.gameId);
  const publications = new Map<number, Terms>();
  const seeds: ExportedSeed[] = [];
  let calls: ExportedCall[] = [];
  let follows = false;
  for (const row of rows) {
    const { entryId, at, move, progress, changes, answer, inputs } = recordedOf(row);
    if (move.kind === "commit" || move.kind === "credit") continue;
    if (move.kind === "rotate") {
      const { revealed, serverSeedHash }: Rotated = JSON.parse(row.answer);
      seeds.push({ ...revealed, nextServerSeedHash: serverSeedHash, calls });
      calls = [];
      continue;
    }
    const { publicationId, configHash, fair, isEvent, names } = schedule.get(row.publication_id);
    const state = follows ? undefined : { state: progress.state };
    follows = fair && move.kind !== "import";
    if (!follows) continue;
    publications.set(publicationId, { publicationId, configHash, fair, isEvent, names });
    const refused = inputs.walletError === undefined ? undefined : { walletRefused: true };
    calls.push({ entryId, at, publicationId, move, ...state, changes, answer, ...refused });
  }
  const configs: Record<string, unknown> = {};
  for (const { configHash } of publications.values())
    configs[configHash] ??= JSON.parse((await database.read((on) => catalog.row(on, configHash)))?.source ?? "null");
  const { gameId, playerId } = call;
  return { formatVersion: EXPORT_VERSION, gameId, playerId, configs, publications: [...publications.values()], seeds };
}
