import { MAX_BOUND, type RandomSource } from "@dice/random";

/**
 * Common random numbers. Each move that a search compares is tried with the same draws, turn by turn, so that what is left
 * of the difference between them is the move's own doing.
 */
export class Luck implements RandomSource {
  /** By turn: its draws so far, as shares of their bounds. */
  private readonly turns: number[][] = [];
  private draws: number[] = [];
  private used = 0;
  /** How many draws it has answered. */
  count = 0;

  constructor(private readonly source: RandomSource) {}

  /** Forgets every draw. */
  renew(): void {
    this.turns.length = 0;
  }

  /** Goes to the first draw of a turn. */
  begin(turn: number): void {
    this.draws = this.turns[turn] ?? [];
    this.turns[turn] = this.draws;
    this.used = 0;
  }

  int(bound: number): number {
    this.count++;
    if (this.used === this.draws.length) this.draws.push(this.source.int(MAX_BOUND) / MAX_BOUND);
    return Math.floor((this.draws[this.used++] ?? 0) * bound);
  }
}
