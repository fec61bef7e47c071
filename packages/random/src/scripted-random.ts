import { checkBound, RandomError, type RandomSource } from "./source";

export interface ScriptedRandom extends RandomSource {
  /** How many of the numbers have not been drawn. */
  remaining(): number;
}

/** Gives exactly these numbers, in order. Running out, or a number outside the draw's range, is a `RandomError`. */
export function scriptedRandom(draws: readonly number[]): ScriptedRandom {
  const script = draws.slice();
  let used = 0;
  return {
    int(bound: number): number {
      checkBound(bound);
      const draw = script[used];
      const wanted = `a whole number from 0 to ${bound - 1}`;
      if (draw === undefined) throw new RandomError(`The scripted draws ran out: draw ${used + 1} needs ${wanted}.`);
      if (!isDraw(draw, bound)) throw new RandomError(`Scripted draw ${used + 1} is ${draw}, but must be ${wanted}.`);
      used++;
      return draw;
    },
    remaining: () => script.length - used,
  };
}

/** Whether `int(bound)` may give this value. */
export function isDraw(value: number, bound: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < bound;
}
