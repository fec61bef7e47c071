import type { Failure } from "@dice/core/runtime";
import { percentilesIn } from "../../math/quantiles";
import { failureKey, type TransitionLabel } from "../../model/labels";

export interface Percentiles {
  readonly p5: number;
  readonly p50: number;
  readonly p95: number;
  readonly p99: number;
}

export interface Spread extends Percentiles {
  readonly mean: number;
}

/** Where players stand after some rounds. One who has stopped keeps the balance that they had. */
export interface Checkpoint {
  readonly round: number;
  readonly broke: number;
  readonly reached: number;
  /** Null without a balance, or without a last round. */
  readonly balance: Percentiles | null;
}

/** Why a player stops. */
export type Stop = "reached" | "rounds" | "broke";

export type Weights = Map<number, number>;

const CHECKPOINTS = 20;

export function addTo(weights: Weights, value: number, weight: number): void {
  weights.set(value, (weights.get(value) ?? 0) + weight);
}

export function entriesOf(...parts: readonly Weights[]): [number, number][] {
  const all: Weights = new Map();
  for (const part of parts) for (const [value, weight] of part) addTo(all, value, weight);
  return Array.from(all).sort(([a], [b]) => a - b);
}

export function totalOf(entries: Iterable<readonly [number, number]>): number {
  return Array.from(entries).reduce((sum, [, weight]) => sum + weight, 0);
}

function percentilesOf(entries: readonly [number, number][]): Percentiles {
  const [p5, p50, p95, p99] = percentilesIn(entries, totalOf(entries), [0.05, 0.5, 0.95, 0.99]);
  return { p5: p5 ?? 0, p50: p50 ?? 0, p95: p95 ?? 0, p99: p99 ?? 0 };
}

export function spreadOf(entries: readonly [number, number][]): Spread {
  const mean = entries.reduce((sum, [value, weight]) => sum + value * weight, 0) / totalOf(entries);
  return { mean, ...percentilesOf(entries) };
}

function evenlyUpTo(last: number): number[] {
  return Array.from(
    new Set(Array.from({ length: CHECKPOINTS + 1 }, (_, point) => Math.round((last * point) / CHECKPOINTS))),
  );
}

/** Adds up how sessions end, each with a weight: its chance, or 1 for a simulated player. */
export class Ledger {
  /** By why they stopped: the players by the rounds that they played. */
  readonly stops: Readonly<Record<Stop, Weights>> = { reached: new Map(), rounds: new Map(), broke: new Map() };
  readonly failures = new Map<string, Failure>();
  /** Of an exact session: each kind of step, with the mean number of times that a player has it. */
  readonly steps: [TransitionLabel, number][] = [];
  /** Of a simulated one, by resource: the players by all that they spent, and were paid. Those with none are left out. */
  readonly totals: Readonly<Record<"spent" | "paid", Map<string, Weights>>> = { spent: new Map(), paid: new Map() };
  /** The rounds after which balances are noted; and for each, the balances of those who play on, and who stopped since the last. */
  private readonly marks: readonly number[];
  private readonly playing: Weights[];
  private readonly stopped: Weights[];

  constructor(
    lastRound: number,
    private readonly hasBalance: boolean,
  ) {
    this.marks = Number.isFinite(lastRound) ? evenlyUpTo(lastRound) : [lastRound];
    this.playing = this.marks.map(() => new Map());
    this.stopped = this.marks.map(() => new Map());
  }

  get rounds(): [number, number][] {
    return entriesOf(...Object.values(this.stops));
  }

  get balances(): [number, number][] {
    return entriesOf(...this.stopped);
  }

  /** The first round after this one at which balances are noted. */
  markAfter(round: number): number {
    return this.marks.find((mark) => mark > round) ?? Number.POSITIVE_INFINITY;
  }

  /** Of a player who plays on after a round at which balances are noted. */
  note(round: number, balance: number, weight: number): void {
    addTo(this.playing[this.marks.indexOf(round)] ?? new Map(), balance, weight);
  }

  saw({ failure }: Pick<TransitionLabel, "failure">): void {
    if (failure && !this.failures.has(failureKey(failure))) this.failures.set(failureKey(failure), failure);
  }

  stop(why: Stop, round: number, balance: number, weight: number): void {
    addTo(this.stops[why], round, weight);
    addTo(this.stopped[this.marks.findIndex((mark) => mark >= round)] ?? new Map(), balance, weight);
  }

  /** At evenly spaced rounds, up to the last; with none, up to that by which 99% of players have stopped. */
  course(): Checkpoint[] {
    const { rounds, marks } = this;
    const total = totalOf(rounds);
    const isMarked = Number.isFinite(marks[0]);
    const shareBy = (why: Stop, round: number): number =>
      totalOf(Array.from(this.stops[why]).filter(([at]) => at <= round)) / total;
    return (isMarked ? marks : evenlyUpTo(percentilesOf(rounds).p99)).map((round, point) => ({
      round,
      broke: shareBy("broke", round),
      reached: shareBy("reached", round),
      balance:
        isMarked && this.hasBalance
          ? percentilesOf(entriesOf(this.playing[point] ?? new Map(), ...this.stopped.slice(0, point + 1)))
          : null,
    }));
  }
}
