import { isDraw, RandomError, type RandomSource } from "@dice/random";

/** Passes a source's draws on, keeping them and refusing any that is out of range. */
export class Recorder implements RandomSource {
  readonly draws: number[] = [];

  constructor(private readonly source: RandomSource | undefined) {}

  int(bound: number): number {
    if (typeof this.source?.int !== "function")
      throw new RandomError("The roll needs a random source, and none was given.");
    let draw: number;
    try {
      draw = this.source.int(bound);
    } catch (error) {
      throw new RandomError(error instanceof Error ? error.message : String(error));
    }
    if (!isDraw(draw, bound))
      throw new RandomError(`The random source gave ${draw} for a whole number below ${bound}.`);
    this.draws.push(draw);
    return draw;
  }
}
