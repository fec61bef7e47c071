import { scriptedRandom } from "@dice/random";
import { idOf, sealOf } from "../database/stored-text";
import type { EntryRow } from "../database/tables";
import { added } from "../model/amounts";
import type { Amounts, Credited } from "../model/answers";
import { type GameMove, type Move, NEW_PLAYER, type Playable, type Progress } from "../model/moves";
import { play } from "../play/play";
import type { Played } from "../play/scene";

/** What an entry's `inputs` holds: what came from outside. */
export interface Inputs {
  /** Absent under a fair config, where the seeds give them. */
  readonly draws?: readonly number[];
  readonly newSeeds?: readonly string[];
  /** The balances were the studio's. */
  readonly ownWallet?: true;
  /** What the studio's wallet said when it would not take the changes. */
  readonly walletError?: string;
}

/** An entry's row, with its JSON read. */
export interface Recorded {
  readonly entryId: string;
  readonly at: number;
  readonly move: Move;
  readonly changes: Amounts;
  readonly answer: Partial<Credited>;
  readonly progress: Progress;
  readonly inputs: Inputs;
}

export function entryIdOf(playerId: string, seq: number): string {
  return `${playerId}#${seq}`;
}

export function parseEntryId(entryId: string): { playerId: string; seq: number } | undefined {
  const [, playerId, seq] = /^(.+)#([1-9]\d{0,14})$/s.exec(entryId) ?? [];
  return playerId === undefined ? undefined : { playerId, seq: Number(seq) };
}

/** Covers every column, and through `previous` every earlier entry of the player's. */
export function entrySeal(row: Omit<EntryRow, "seal">, previous: string): string {
  const { player_id, seq, key, kind, at, game_id, publication_id, move, changes, answer, progress, inputs } = row;
  return sealOf(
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
  );
}

export function recordedOf(row: EntryRow): Recorded {
  return {
    entryId: entryIdOf(idOf(row.player_id), row.seq),
    at: row.at,
    move: JSON.parse(row.move),
    changes: JSON.parse(row.changes),
    answer: JSON.parse(row.answer),
    progress: row.progress === null ? NEW_PLAYER : JSON.parse(row.progress),
    inputs: JSON.parse(row.inputs),
  };
}

/** The balances before an entry, as the entry itself tells them. */
export function balancesBefore({ answer, changes }: Recorded): Amounts {
  return added(answer.balances ?? {}, changes, -1);
}

/** Plays an entry's move again, from nothing but the entry and its config. */
export function playAgain(move: GameMove, entry: Recorded, { game, terms }: Playable): Played {
  const { draws = [], newSeeds = [], walletError } = entry.inputs;
  let seedsTaken = 0;
  return play(move, {
    game,
    terms,
    progress: entry.progress,
    balances: balancesBefore(entry),
    at: entry.at,
    random: scriptedRandom(draws),
    newSeed: () => newSeeds[seedsTaken++] ?? "",
    walletRefused: walletError !== undefined,
  });
}
