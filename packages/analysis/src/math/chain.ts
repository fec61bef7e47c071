export interface Move {
  readonly to: number;
  readonly probability: number;
}

/** The moves out of each state. State 0 is the start, and reaches all the others. */
export type Chain<Step extends Move = Move> = readonly (readonly Step[])[];

/** By state, the values that make it up, such as its counters. They only help a solver, and a state may have none. */
export type Coordinates = readonly (readonly number[] | undefined)[];

/**
 * The chain on these states alone, numbered as they are listed, followed by `exits` new states that each lead back to
 * the first. A move for which `exitOf` gives a number goes to that exit.
 */
export function subchain<Step extends Move>(
  chain: Chain<Step>,
  states: readonly number[],
  exits: number = 0,
  exitOf: (move: Step) => number | undefined = () => undefined,
): Move[][] {
  const numbers = new Map(states.map((state, index) => [state, index]));
  const kept = states.map((state) =>
    (chain[state] ?? []).map((move) => {
      const exit = exitOf(move);
      return {
        to: exit === undefined ? (numbers.get(move.to) ?? 0) : states.length + exit,
        probability: move.probability,
      };
    }),
  );
  return kept.concat(Array.from({ length: exits }, () => [{ to: 0, probability: 1 }]));
}

/** A graph in flat arrays. Node n's moves are those from `from[n]` up to, but not including, `until[n]`. */
export interface Rows {
  readonly from: Int32Array;
  readonly until: Int32Array;
  readonly to: Int32Array;
}

export function rowsOf(chain: Chain): Rows & { readonly chances: Float64Array } {
  const starts = new Int32Array(chain.length + 1);
  chain.forEach((moves, state) => {
    starts[state + 1] = (starts[state] ?? 0) + moves.length;
  });
  const to = new Int32Array(starts[chain.length] ?? 0);
  const chances = new Float64Array(to.length);
  let move = 0;
  for (const moves of chain) {
    for (const step of moves) {
      to[move] = step.to;
      chances[move++] = step.probability;
    }
  }
  return { from: starts.subarray(0, -1), until: starts.subarray(1), to, chances };
}
