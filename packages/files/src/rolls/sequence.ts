import type { GameState } from "@dice/core";
import { firstDifference } from "../first-difference";

/** Whose rolls a log holds. */
export type Players = "one" | "many";

/** A place where one player's log does not go on from its last roll. Rolls are numbered as in the state, from 1. */
export interface SequenceBreak {
  /** `"altered"`: the roll is the next one, but its counters or cooldowns are not those that the last one left. */
  readonly kind: "missing" | "repeated" | "altered";
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

const MOST_BREAKS = 100;

/** Two new players may begin alike by chance, so this many first rolls are kept to tell them from a repeat. */
const OPENING_ROLLS = 16;

const memoryOf = ({ counters, cooldowns }: GameState): object => ({ counters, cooldowns });

/**
 * Follows a log's rolls, in constant memory. A line names no player, so unless `players` is given the log counts as one
 * player's until a line shows a second: another new player, an earlier roll that the log has not had, or another state.
 */
export class Sequence {
  /** The first line that cannot be the same player's as those before it. */
  secondPlayerAt: number | null = null;
  private readonly found: SequenceBreak[] = [];
  private readonly opening = new Map<number, string>();
  private hasRestarted = false;
  private last: GameState | undefined;
  private first = 0;
  private highest = 0;

  constructor(private readonly players?: Players) {}

  /** As far as the lines so far show. */
  get isOnePlayers(): boolean {
    return this.players !== "many" && this.secondPlayerAt === null;
  }

  /** The first hundred. */
  get breaks(): readonly SequenceBreak[] {
    return this.isOnePlayers ? this.found : [];
  }

  /** Takes the next line. One that begins no new roll has no place in the sequence. */
  add(line: number, text: string, before: GameState, after: GameState): void {
    if (!this.isOnePlayers || after.rollCount === before.rollCount) return;
    const roll = after.rollCount;
    if (this.last) {
      const isAltered =
        before.rollCount === this.last.rollCount &&
        firstDifference(memoryOf(this.last), memoryOf(before)) !== undefined;
      this.hasRestarted ||= roll === 1;
      if (!this.players && (isAltered || this.isAnothers(roll, text))) this.secondPlayerAt = line;
      else if (roll > this.highest + 1) this.note("missing", line, this.highest + 1, roll - 1);
      else if (roll <= this.highest) this.note("repeated", line, roll, roll);
      else if (isAltered) this.note("altered", line, roll, roll);
    } else this.first = roll;
    if (roll <= OPENING_ROLLS && roll > this.highest) this.opening.set(roll, text);
    this.highest = Math.max(this.highest, roll);
    this.last = after;
  }

  private isAnothers(roll: number, text: string): boolean {
    if (roll > this.highest) return false;
    const wasSkipped = this.found.some(({ kind, from, to }) => kind === "missing" && from <= roll && roll <= to);
    return roll < this.first || wasSkipped || (this.hasRestarted && (this.opening.get(roll) ?? text) !== text);
  }

  private note(kind: SequenceBreak["kind"], line: number, from: number, to: number): void {
    const latest = this.found.at(-1);
    const continuesRun =
      kind === "repeated" && latest?.kind === kind && latest.to === from - 1 && this.last?.rollCount === latest.to;
    if (latest && continuesRun) this.found[this.found.length - 1] = { ...latest, to };
    else if (this.found.length < MOST_BREAKS) this.found.push({ kind, line, from, to });
  }
}
