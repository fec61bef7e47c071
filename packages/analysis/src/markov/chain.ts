import { Integers, Reals } from "../math/lists";

export interface Transition {
  readonly to: number;
  readonly probability: number;
}

/** The transitions out of each state. State 0 is the start, and reaches all the others. */
export type Chain = readonly (readonly Transition[])[];

/** Each of the values that make a state up, such as its counters, by state; NaN where a state has none. They only help a solver. */
export type Coordinates = readonly Float64Array[];

/** A graph in flat arrays. Node n's transitions are those from `from[n]` up to, but not including, `until[n]`. */
export interface Rows {
  readonly from: Int32Array;
  readonly until: Int32Array;
  readonly to: Int32Array;
}

/** The same with the chance of each transition: a sparse matrix. */
export interface Matrix extends Rows {
  readonly chances: Float64Array;
}

/** Writes a matrix row by row. */
export class MatrixWriter {
  private readonly starts = new Integers();
  private readonly to = new Integers();
  private readonly chances = new Reals();

  constructor() {
    this.starts.push(0);
  }

  get transitions(): number {
    return this.to.length;
  }

  transition(to: number, chance: number): void {
    this.to.push(to);
    this.chances.push(chance);
  }

  endRow(): void {
    this.starts.push(this.to.length);
  }

  matrix(): Matrix {
    const starts = this.starts.view();
    return {
      from: starts.subarray(0, -1),
      until: starts.subarray(1),
      to: this.to.view(),
      chances: this.chances.view(),
    };
  }
}

export function rowsOf(chain: Chain): Matrix {
  const writer = new MatrixWriter();
  for (const transitions of chain) {
    for (const { to, probability } of transitions) writer.transition(to, probability);
    writer.endRow();
  }
  return writer.matrix();
}
