import { storedId } from "../database/stored-text";
import type { EntryRow, PlayerRow, StateRow } from "../database/tables";
import { added } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { NEW_PLAYER, type Progress } from "../model/moves";
import type { Played } from "../play/scene";
import { entryIdOf, entrySeal, type Inputs } from "./entry";
import type { Found } from "./statements";

/** What a key was used for. */
export type Use = Pick<EntryRow, "seq" | "game_id" | "move" | "answer">;

/** The columns of a new entry that its call gives. */
export type Heading = Pick<EntryRow, "key" | "kind" | "at" | "game_id" | "publication_id" | "move">;

const NEW_PLAYER_TEXT = JSON.stringify(NEW_PLAYER);

/** One player's rows while a batch holds their lock, and what the batch adds to them. */
export class Account {
  readonly entries: EntryRow[] = [];
  balances: Amounts;
  private readonly id: string;
  private seq: number;
  private seal: string;
  private readonly uses = new Map<string, Use>();
  private readonly progresses = new Map<string, string>();
  private readonly changedGames = new Set<string>();

  constructor(
    readonly playerId: string,
    { seq, balances, seal }: Found,
  ) {
    this.id = storedId(playerId);
    this.seq = seq ?? 0;
    this.seal = seal ?? "";
    this.balances = JSON.parse(balances ?? "{}");
  }

  /** Takes in what was read for a call, unless an earlier call of this batch has outdated it. */
  learn(key: string | null, gameId: string | null, { entry_seq, game_id, move, answer, progress }: Found): void {
    if (gameId !== null && !this.progresses.has(gameId)) this.progresses.set(gameId, progress ?? NEW_PLAYER_TEXT);
    if (key !== null && entry_seq !== null && move !== null && answer !== null)
      this.uses.set(key, { seq: entry_seq, game_id, move, answer });
  }

  useOf(key: string | null): Use | undefined {
    return key === null ? undefined : this.uses.get(key);
  }

  progressIn(gameId: string): Progress {
    return JSON.parse(this.progresses.get(gameId) ?? NEW_PLAYER_TEXT);
  }

  nextEntryId(): string {
    return entryIdOf(this.playerId, this.seq + 1);
  }

  append({ key, kind, at, game_id, publication_id, move }: Heading, played: Played, inputs: Inputs): Use {
    const row = {
      player_id: this.id,
      seq: this.seq + 1,
      key,
      kind,
      at,
      game_id,
      publication_id,
      move,
      changes: JSON.stringify(played.changes),
      answer: JSON.stringify(played.answer),
      progress: game_id === null ? null : (this.progresses.get(game_id) ?? NEW_PLAYER_TEXT),
      inputs: JSON.stringify(inputs),
      seal: "",
    };
    row.seal = entrySeal(row, this.seal);
    if (game_id !== null) {
      this.progresses.set(game_id, JSON.stringify(played.progress));
      this.changedGames.add(game_id);
    }
    if (key !== null) this.uses.set(key, row);
    if (!inputs.ownWallet) this.balances = added(this.balances, played.changes);
    this.seq = row.seq;
    this.seal = row.seal;
    this.entries.push(row);
    return row;
  }

  playerRow(): PlayerRow {
    return { player_id: this.id, seq: this.seq, balances: JSON.stringify(this.balances), seal: this.seal };
  }

  stateRows(): StateRow[] {
    return Array.from(this.changedGames, (game_id) => ({
      player_id: this.id,
      game_id,
      progress: this.progresses.get(game_id) ?? NEW_PLAYER_TEXT,
    }));
  }
}
