import { messageOf, showValue } from "@dice/formula/runtime";
import { idOf } from "../database/stored-text";
import type { EntryRow, PlayerRow, StateRow } from "../database/tables";
import { balancesBefore, entryIdOf, entrySeal, playAgain, type Recorded, recordedOf } from "../ledger/entry";
import { added, withoutZeros } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { differenceOf } from "../model/difference";
import { isOpen, NEW_PLAYER, type Playable } from "../model/moves";
import { playCredit } from "../play/play";
import type { Played } from "../play/scene";
import type { AuditProblem, Findings } from "./findings";

type Report = (code: AuditProblem["code"], message: string) => void;

/** What the audit learnt from an entry. */
export interface Checked {
  readonly entry: Recorded;
  readonly played: Played;
}

function readable(stored: string): string {
  try {
    return idOf(stored);
  } catch {
    return stored;
  }
}

/** How stored JSON differs from what it should be. */
function differenceIn(stored: string | null | undefined, due: unknown, name: string): string | undefined {
  const text = JSON.stringify(due);
  if (stored === text) return undefined;
  try {
    return differenceOf(JSON.parse(stored ?? "null"), JSON.parse(text), name);
  } catch {
    return `${name} cannot be read`;
  }
}

/** Follows one player's entries in order. After a fault it goes on from what is stored, so that one is told once. */
export class PlayerCheck {
  seq = 0;
  private readonly playerId: string;
  private seal = "";
  private sum: Amounts = {};
  /** What the last answer said. */
  private told: Amounts = {};
  /** By game; undefined after an entry that could not be replayed. */
  private readonly progresses = new Map<string, unknown>();

  constructor(
    readonly id: string,
    private readonly findings: Findings,
  ) {
    this.playerId = readable(id);
  }

  /** `playable` is undefined for a credit, and where the config is unusable. */
  next(row: EntryRow, playable: Playable | undefined): Checked | undefined {
    const report: Report = (code, message) =>
      this.findings.add(code, message, this.playerId, entryIdOf(this.playerId, row.seq));
    if (row.seq > this.seq + 1) report("missing", `The entries after ${this.seq} and before this one are missing.`);
    else if (entrySeal(row, this.seal) !== row.seal) report("altered", "This entry is not as it was written.");
    this.seq = row.seq;
    this.seal = row.seal;
    const before = row.game_id === null ? undefined : this.takeProgress(row.game_id);
    try {
      const entry = recordedOf(row);
      this.checkBalances(entry, report);
      const broken = before && differenceIn(row.progress, before, "progress");
      // The difference itself might be a seed.
      if (broken) report("state", "It was not played from the state that the entry before it left.");
      const played = this.replay(row, entry, playable, report);
      if (played && row.game_id !== null) this.progresses.set(row.game_id, played.progress);
      return played && { entry, played };
    } catch (error) {
      report("replay", `It cannot be played again: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Compares the player's rows with what their entries came to. */
  end(player: PlayerRow | undefined, states: readonly StateRow[]): void {
    const report: Report = (code, message) => this.findings.add(code, message, this.playerId);
    if (!player) report("missing", "The player's row is missing.");
    else if (player.seq > this.seq)
      report("missing", `The entries after ${this.seq}, up to ${player.seq}, are missing.`);
    else if (player.seq !== this.seq || player.seal !== this.seal)
      report("altered", `The last entry is ${this.seq}, and it is not the one that the player's row names.`);
    const difference = player && differenceIn(player.balances, this.sum, "balances");
    if (difference) report("balance", `By the sum of the entries, ${difference}.`);
    const stored = new Map(states.map(({ game_id, progress }) => [game_id, progress]));
    for (const game of new Set([...stored.keys(), ...this.progresses.keys()])) {
      const due = this.progresses.has(game) ? this.progresses.get(game) : null;
      if (due !== undefined && differenceIn(stored.get(game), due, "progress"))
        report("state", `The state in ${showValue(readable(game))} is not the one that the entries leave.`);
    }
  }

  private takeProgress(game: string): unknown {
    const progress = this.progresses.has(game) ? this.progresses.get(game) : NEW_PLAYER;
    this.progresses.set(game, undefined);
    return progress;
  }

  private checkBalances(entry: Recorded, report: Report): void {
    const { changes, answer, inputs } = entry;
    if (inputs.ownWallet || !answer.balances) return;
    this.sum = added(this.sum, changes);
    const difference = differenceOf(withoutZeros(balancesBefore(entry)), withoutZeros(this.told), "balances");
    this.told = answer.balances;
    if (difference) report("balance", `Before it, ${difference}.`);
    if (Object.values(answer.balances).some((amount) => amount < 0)) report("balance", "It leaves a balance below 0.");
  }

  private replay(row: EntryRow, entry: Recorded, playable: Playable | undefined, report: Report): Played | undefined {
    const { move, progress, inputs } = entry;
    const played =
      move.kind === "credit"
        ? playCredit(move.amounts, balancesBefore(entry))
        : playable && playAgain(move, entry, playable);
    if (!played) return undefined;
    if (isOpen(progress) && progress.publication !== row.publication_id)
      report("config", "It went on with a round under another config than the one that began it.");
    const difference =
      differenceIn(row.changes, played.changes, "changes") ?? differenceIn(row.answer, played.answer, "answer");
    if (difference) report("replay", `Played again, ${difference}.`);
    if (played.failure) {
      const { code, path, message } = played.failure;
      report("failed-call", `It failed after a draw, with ${code} at ${path}: ${inputs.walletError ?? message}`);
    }
    return played;
  }
}
