import { idOf, sealOf } from "../database/stored-text";
import type { PublicationRow } from "../database/tables";
import type { Terms } from "../model/moves";

/** One call of `publish`. */
export interface Publication extends Terms {
  readonly gameId: string;
  readonly at: number;
  readonly from: number | null;
  readonly until: number | null;
  readonly segment: string | null;
  readonly drops: readonly string[];
  readonly renames: Readonly<Record<string, string>>;
}

/** What a row's `details` holds. */
export type Details = Pick<Publication, "fair" | "names" | "drops" | "renames">;

export function publicationOf(row: PublicationRow): Publication {
  const details: Details = JSON.parse(row.details);
  const { from_ms: from, until_ms: until, segment } = row;
  return {
    publicationId: row.id,
    gameId: idOf(row.game_id),
    configHash: row.config_hash,
    at: row.at,
    from,
    until,
    segment: segment === null ? null : idOf(segment),
    isEvent: from !== null || until !== null || segment !== null,
    ...details,
  };
}

export function publicationSeal(row: Omit<PublicationRow, "seal">, previous: string): string {
  const { id, game_id, config_hash, at, from_ms, until_ms, segment, details } = row;
  return sealOf(previous, id, game_id, config_hash, at, from_ms, until_ms, segment, details);
}
