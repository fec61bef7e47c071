import { scriptedRandom } from "@dice/random";
import { idOf, sealOf } from "../database/stored-text";
import type { EntryRow } from "../database/tables";
import { added, addTo, copyOfAmounts, NO_AMOUNTS } from "../model/amounts";
import type { Amounts, Answer } from "../model/answers";
import { isWalletMove, type Move, NEW_PLAYER, type Playable, type Progress } from "../model/moves";
import type { Holdings, Played } from "../play/context";
import { owedAfter, playOnWallet } from "../play/payment";
import { play } from "../play/play";
import { unpackAnswer } from "./packed-answer";

// At version 1 an entry stands alone: it has its whole answer, with the balances, and the progress before it.
// At version 2 it has what was drawn, shown and changed. Now and then one also saves the holdings or the progress before
// it, and the entries after that one are read from there on.

export type VersionedRow = EntryRow & { readonly version: number; readonly key_hash: number | null };

/** New balances by resource; null for one that is no longer listed. */
type Moved = Readonly<Record<string, number | null>>;

/** What an entry's `inputs` holds: what came from outside. Draws alone are stored as their list. */
export interface Inputs {
  /** The holdings before it, where it saves them. This comes first, which is how a query finds such an entry. */
  readonly holdings?: Holdings | undefined;
  /** Absent under a fair config, where the seeds give them. */
  readonly draws?: readonly number[] | undefined;
  readonly newSeeds?: readonly string[] | undefined;
  /** The balances were the studio's. */
  readonly ownWallet?: true | undefined;
  /** How those had changed since the entry before. */
  readonly moved?: Moved | undefined;
  /** What was due and is owed instead. */
  readonly withheld?: Amounts | undefined;
  /** What the studio's wallet said when it would not take the changes. */
  readonly walletError?: string | undefined;
  /** The entries before it have been erased. */
  readonly followsErasure?: true | undefined;
}

/** How `inputs` begins where it saves holdings, for SQL's `like`. */
export const SAVES_HOLDINGS = '{"holdings"%';

/** The commonest move, which is stored as null. */
export const PLAIN_ROLL = '{"kind":"roll","request":{}}';

export const NO_HOLDINGS: Holdings = { balances: NO_AMOUNTS, owed: NO_AMOUNTS };

/** An entry's row, with its JSON read and its holdings worked out. */
export interface Recorded {
  readonly row: VersionedRow;
  readonly entryId: string;
  readonly move: Move;
  readonly changes: Amounts;
  readonly inputs: Inputs;
  readonly before: Holdings;
  readonly after: Holdings;
}

export function entryIdOf(playerId: string, seq: number): string {
  return `${playerId}#${seq}`;
}

export function parseEntryId(entryId: string): { playerId: string; seq: number } | undefined {
  const [, playerId, seq] = /^(.+)#([1-9]\d{0,14})$/s.exec(entryId) ?? [];
  return playerId === undefined ? undefined : { playerId, seq: Number(seq) };
}

/** Covers every column, and through `previous` every earlier entry of the player's. At version 2 it has 66 bits. */
export function entrySeal(row: Omit<VersionedRow, "seal">, previous: string): string {
  const { player_id, seq, key, kind, at, game_id, publication_id, move, changes, answer, progress, inputs } = row;
  const columns = [
    previous,
    player_id,
    seq,
    key,
    kind,
    at,
    game_id,
    publication_id,
    move,
    changes,
    answer,
    progress,
    inputs,
  ];
  if (row.version === 1) return sealOf(columns);
  columns.push(row.key_hash);
  return sealOf(columns).slice(0, 11);
}

export function packInputs(inputs: Inputs): string | null {
  const { holdings, draws, newSeeds, ownWallet, withheld, followsErasure } = inputs;
  const stored = holdings || newSeeds || ownWallet || withheld || followsErasure ? inputs : draws;
  return stored ? JSON.stringify(stored) : null;
}

export function inputsOf({ inputs }: Pick<EntryRow, "inputs">): Inputs {
  const stored = JSON.parse(inputs ?? "{}");
  return Array.isArray(stored) ? { draws: stored } : stored;
}

export function moveOf({ move }: Pick<EntryRow, "move">): Move {
  return JSON.parse(move ?? PLAIN_ROLL);
}

/** How balances differ from earlier ones; undefined if they do not. */
export function movedSince(earlier: Amounts, balances: Amounts): Moved | undefined {
  const moved: [string, number | null][] = [];
  for (const [name, amount] of Object.entries(balances)) if (earlier[name] !== amount) moved.push([name, amount]);
  for (const name in earlier) if (!Object.hasOwn(balances, name)) moved.push([name, null]);
  return moved.length > 0 ? Object.fromEntries(moved) : undefined;
}

function moveInPlace(balances: Record<string, number>, moved: Moved): Amounts {
  for (const [name, amount] of Object.entries(moved))
    if (amount === null) delete balances[name];
    else balances[name] = amount;
  return balances;
}

export function withMoved(earlier: Amounts, moved: Moved | undefined): Amounts {
  return moved ? moveInPlace(copyOfAmounts(earlier), moved) : earlier;
}

/** `previous` is what the player's entry before it left. One that saves holdings, or is of version 1, does without. */
export function recordedOf(row: VersionedRow, previous: Holdings): Recorded {
  const inputs = inputsOf(row);
  const changes: Amounts = JSON.parse(row.changes);
  const entry = { row, entryId: entryIdOf(idOf(row.player_id), row.seq), move: moveOf(row), changes, inputs };
  if (row.version === 1) {
    const { balances = previous.balances } = JSON.parse(row.answer ?? "");
    const before = { balances: added(balances, changes, -1), owed: NO_AMOUNTS };
    return { ...entry, before, after: { balances, owed: NO_AMOUNTS } };
  }
  const before = inputs.holdings ?? { balances: withMoved(previous.balances, inputs.moved), owed: previous.owed };
  const owed = owedAfter(row.kind, before.owed, inputs.withheld ?? NO_AMOUNTS);
  return { ...entry, before, after: { balances: added(before.balances, changes), owed } };
}

/** What these entries in a row leave, after `previous`. It copies the balances once, where `recordedOf` would for each. */
export function holdingsAfter(rows: readonly VersionedRow[], previous: Holdings): Holdings {
  if (rows.length === 0) return previous;
  let balances = copyOfAmounts(previous.balances);
  let { owed } = previous;
  for (const row of rows) {
    const { holdings, moved = {}, withheld = NO_AMOUNTS } = inputsOf(row);
    if (row.version === 1 || holdings) ({ balances, owed } = recordedOf(row, { balances, owed }).after);
    else {
      moveInPlace(balances, moved);
      addTo(balances, JSON.parse(row.changes));
      owed = owedAfter(row.kind, owed, withheld);
    }
  }
  return { balances, owed };
}

/** What an entry answered, but for its `entryId`. `configHash` is its publication's. */
export function answerIn({ row, after }: Recorded, configHash: string | null): Answer {
  if (row.version === 1 || row.kind === "commit") return JSON.parse(row.answer ?? "");
  return unpackAnswer(row.answer, after, gamePlayedBy(row) === null ? null : configHash);
}

/** The game in which an entry moves the player's progress. A match's entry names a game, and moves only their wallet. */
export function gamePlayedBy({ kind, game_id }: Pick<EntryRow, "kind" | "game_id">): string | null {
  return isWalletMove({ kind }) ? null : game_id;
}

/** The progress before an entry, if it saves that. */
export function progressIn(row: EntryRow): Progress | undefined {
  return gamePlayedBy(row) === null ? NEW_PLAYER : (JSON.parse(row.progress ?? "null") ?? undefined);
}

/** Plays an entry's move again, from the progress before it. `playable` is needed unless it is of no game. */
export function playAgain(entry: Recorded, progress: Progress, playable: Playable | undefined): Played | undefined {
  const { row, move, before, inputs } = entry;
  const { draws = [], newSeeds = [], withheld, walletError } = inputs;
  if (isWalletMove(move)) return playOnWallet(move, { ...before, withheld });
  if (!playable) return undefined;
  let seedsTaken = 0;
  return play(move, {
    ...playable,
    ...before,
    progress,
    at: row.at,
    version: row.version,
    random: scriptedRandom(draws),
    newSeed: () => newSeeds[seedsTaken++] ?? "",
    withheld,
    walletRefused: walletError !== undefined,
  });
}
