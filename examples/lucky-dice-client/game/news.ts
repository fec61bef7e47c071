import type { Cost } from "@dice/core/runtime";
import type { Standing } from "@dice/server/route";

/** Where a client keeps small things across restarts. `localStorage` is one. */
export interface Memory {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** What a player last saw of the game, and the stake that they picked. */
export interface Seen {
  readonly configHash?: string;
  readonly stakes?: readonly { readonly multiplier: number; readonly cost: Cost | null }[];
  readonly picked?: number | null;
}

/** The game has been updated since the player last saw it. */
export interface News {
  /** Of a roll at their stake, if that has changed. */
  readonly price: { readonly before: Cost | null; readonly now: Cost | null } | null;
}

export function recall(memory: Memory | undefined, key: string): Seen {
  try {
    const seen = JSON.parse(memory?.getItem(key) ?? "{}");
    return Array.isArray(seen.stakes) ? seen : {};
  } catch {
    return {};
  }
}

export function remember(memory: Memory | undefined, key: string, seen: Seen): void {
  try {
    memory?.setItem(key, JSON.stringify(seen));
  } catch {
    // A full or forbidden store only makes the next visit a first one.
  }
}

export function newsSince(
  { configHash, stakes = [], picked }: Seen,
  standing: Standing,
  hashNow: string | undefined,
): News | null {
  if (configHash === undefined || configHash === hashNow) return null;
  const [before, now] = [stakes, standing.stakes].map(
    (all) => (all.find(({ multiplier }) => multiplier === picked) ?? all[0])?.cost ?? null,
  );
  const isSame = before?.amount === now?.amount && before?.resource === now?.resource;
  return { price: isSame || standing.table ? null : { before: before ?? null, now: now ?? null } };
}
