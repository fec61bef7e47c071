import type { WeighedPool } from "@dice/core/engine";
import {
  countSuccesses,
  MAX_BOUND,
  RandomError,
  type RandomSource,
  type WeightTable,
  weightedChoice,
} from "@dice/random";

/** One draw that a step asked for. Its answers are the whole numbers below `size`. */
export interface Ask {
  /** Absent for a plain `int(size)`. */
  readonly table: WeightTable | undefined;
  /** The answer counts the successes of `size − 1` trials on the table, and is no entry of it. */
  readonly binomial: boolean;
  readonly size: number;
}

/** Draws the answer from a real source, exactly as a roll would. */
export function answerFrom({ table, binomial, size }: Ask, random: RandomSource): number {
  if (table === undefined) return random.int(size);
  return binomial ? countSuccesses(size - 1, table, random) : weightedChoice(table, random);
}

export function isContinuous({ table, size }: Ask): boolean {
  return table === undefined && size === MAX_BOUND;
}

export function isPossible({ table, binomial, size }: Ask, answer: number): boolean {
  if (table === undefined) return true;
  if (!binomial) return table.weights[answer] !== 0;
  return (answer === 0 || table.weights[0] !== 0) && (answer === size - 1 || table.weights[1] !== 0);
}

/** The first possible answer after `answer`, or −1. */
export function nextAnswer(ask: Ask, answer: number): number {
  for (let next = answer + 1; next < ask.size; next++) if (isPossible(ask, next)) return next;
  return -1;
}

/** Draws for `scriptedRandom` that give this answer. */
function drawsFor({ table, binomial, size }: Ask, answer: number): number[] {
  if (table === undefined) return [answer];
  if (!binomial) return [table.ends[answer - 1] ?? 0];
  return Array.from({ length: size - 1 }, (_, trial) => (trial < answer ? 0 : table.total - 1));
}

/** A source that repeats the answers it holds and has `open` answer any draw past them, noting what was asked. */
export class DrawPath implements RandomSource {
  asks: Ask[] = [];
  answers: number[] = [];
  /** How many answers the path shares with the one that it advanced from; −1 if it is a step's first. */
  private shared = -1;
  private pool: WeighedPool | undefined = undefined;

  constructor(private readonly open: (ask: Ask) => number) {}

  /** Call before each play. */
  rewind(answers?: number[]): void {
    this.asks = [];
    if (!answers) return;
    this.answers = answers;
    this.shared = -1;
  }

  /** Moves on to the next path of the tree of draws, depth first; false after the last. */
  advance(next: (ask: Ask, answer: number) => number): boolean {
    for (let ask = this.asks.pop(); ask; ask = this.asks.pop()) {
      const answer = next(ask, this.answers.pop() ?? 0);
      if (answer < 0) continue;
      this.shared = this.answers.push(answer) - 1;
      return true;
    }
    this.shared = -1;
    return false;
  }

  /** The step's Lucky Dice pool. Paths that part only at its pick, or later, weigh it once between them. */
  luckyPool(weigh: () => WeighedPool): WeighedPool {
    const depth = this.asks.length;
    if (this.pool && depth <= this.shared) return this.pool;
    this.pool = undefined;
    const pool = weigh();
    // Weights that draw differ from path to path.
    if (this.asks.length === depth) this.pool = pool;
    return pool;
  }

  draws(): number[] {
    return this.asks.flatMap((ask, depth) => drawsFor(ask, this.answers[depth] ?? 0));
  }

  int(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= MAX_BOUND))
      throw new RandomError(`${bound} cannot be a draw's bound.`);
    return this.answer({ table: undefined, binomial: false, size: bound });
  }

  choose(table: WeightTable): number {
    return this.answer({ table, binomial: false, size: table.weights.length });
  }

  successes(trials: number, table: WeightTable): number {
    return this.answer({ table, binomial: true, size: trials + 1 });
  }

  private answer(ask: Ask): number {
    const depth = this.asks.push(ask) - 1;
    this.answers[depth] ??= this.open(ask);
    return this.answers[depth];
  }
}
