import { messageOf } from "@dice/formula/host";
import { isDraw, RandomError, type RandomSource } from "@dice/random";

function refuse(message: string): never {
  throw new RandomError(message);
}

/** Passes a source's draws on, keeping them and refusing any that is out of range. */
export class Recorder implements RandomSource {
  /** It has room for the `expected` draws from the start, and its first `count` are made. */
  readonly draws: number[];
  count = 0;

  constructor(
    private readonly source: RandomSource | undefined,
    expected: number = 0,
  ) {
    this.draws = new Array(expected);
  }

  int(bound: number): number {
    const { source } = this;
    if (typeof source?.int !== "function") refuse("The roll needs a random source, and none was given.");
    let draw: number;
    try {
      draw = source.int(bound);
    } catch (error) {
      refuse(messageOf(error));
    }
    if (!isDraw(draw, bound)) refuse(`The random source gave ${draw} for a whole number below ${bound}.`);
    this.draws[this.count++] = draw;
    return draw;
  }
}
