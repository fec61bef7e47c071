import { type Ask, DrawPath, nextAnswer } from "../model/draw-path";
import type { Trial } from "../model/trial";

/** A draw with more answers than this is tried only at a few, spread from its lowest to its highest. */
const WIDEST_DRAW = 1024;
const SAMPLES_OF_A_DRAW = 5;

/** Whether the draw gives a number, so that its answers lie in an order and any of them can come. */
function isSpread({ table, binomial, size }: Ask): boolean {
  return size > SAMPLES_OF_A_DRAW && (table === undefined || (binomial && !table.weights.includes(0)));
}

/** Walks the draws of one roll of the dice: all their answers where it can, and a sample where they are too many. */
export class DrawSampler {
  readonly path = new DrawPath((ask) => this.open(ask));
  /** Places whose draws were only sampled. */
  readonly sampled = new Set<string>();
  /** By depth in the path. */
  private readonly places: string[] = [];
  private pathsLeft = 0;

  constructor(private readonly trial: Trial) {}

  /** Past its `share` of paths every draw of a number is sampled, so that one roll cannot starve the others. */
  start(share: number): void {
    this.path.rewind([]);
    this.pathsLeft = Math.max(share, 2 * WIDEST_DRAW);
  }

  /** Moves on to the next path; false after the last. */
  advance(): boolean {
    this.pathsLeft--;
    return this.path.advance(this.next);
  }

  private readonly next = (ask: Ask, answer: number): number => {
    const isSampled = isSpread(ask) && (ask.size > WIDEST_DRAW || this.pathsLeft <= 0);
    if (!isSampled || answer === ask.size - 1) return nextAnswer(ask, answer);
    this.sampled.add(this.places[this.path.asks.length] ?? "");
    return Math.min(ask.size - 1, answer + Math.ceil(ask.size / (SAMPLES_OF_A_DRAW - 1)));
  };

  private open(ask: Ask): number {
    const {
      step: { mode },
      at,
    } = this.trial;
    // Once a mode has started, all that is left to draw is pay.
    if (isSpread(ask)) this.places[this.path.asks.length - 1] = mode ? `${mode.path}.payout` : at;
    return nextAnswer(ask, -1);
  }
}
