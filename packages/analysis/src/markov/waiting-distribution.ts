import type { Matrix } from "./chain";

/** What a step costs besides its transitions. */
const STEP_WORK = 50;

/** Two distributions have one shape if no state's share differs by more than this, relatively. */
const SAME = 1e-12;

/** Where the players who are still waiting are, as shares that add up to 1. */
export class WaitingDistribution {
  shares: Float64Array;
  /** The states that have a share. */
  occupied: Int32Array;
  work = 0;
  private spare: Float64Array;
  /** Where `occupied` lies, and where the next step lists its states. */
  private list: Int32Array;
  private spareList: Int32Array;
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly targets: Int32Array;
  private readonly chances: Float64Array;

  constructor(
    chain: Matrix,
    /** A share below this is dropped, so that a long chain is followed only where the players are. */
    private readonly floor: number,
  ) {
    ({ to: this.targets, chances: this.chances, from: this.starts, until: this.ends } = chain);
    this.shares = new Float64Array(chain.from.length + 2);
    this.spare = new Float64Array(chain.from.length + 2);
    this.shares[0] = 1;
    this.list = new Int32Array(chain.from.length);
    this.spareList = new Int32Array(chain.from.length);
    this.occupied = this.list.subarray(0, 1);
  }

  /** Rolls once. Gives the shares that hit and that can hit no more. */
  step(): { hit: number; lost: number } {
    const { shares, spare: next, occupied, spareList: reached, starts, ends, targets, chances, floor } = this;
    const hitExit = shares.length - 2;
    let [count, kept, total, work] = [0, 0, 0, STEP_WORK];
    for (let place = 0; place < occupied.length; place++) {
      const state = occupied[place] ?? 0;
      const share = shares[state] ?? 0;
      shares[state] = 0;
      const end = ends[state] ?? 0;
      for (let transition = starts[state] ?? 0; transition < end; transition++, work++) {
        const to = targets[transition] ?? 0;
        const flow = share * (chances[transition] ?? 0);
        if (next[to] === 0 && flow > 0 && to < hitExit) reached[count++] = to;
        next[to] = (next[to] ?? 0) + flow;
      }
    }
    const exits = { hit: next[hitExit] ?? 0, lost: next[hitExit + 1] ?? 0 };
    next.fill(0, hitExit);
    for (let place = 0; place < count; place++) total += next[reached[place] ?? 0] ?? 0;
    for (let place = 0; place < count; place++) {
      const state = reached[place] ?? 0;
      const share = (next[state] ?? 0) / total;
      next[state] = share < floor ? 0 : share;
      if (share >= floor) reached[kept++] = state;
    }
    this.work += work;
    this.occupied = reached.subarray(0, kept);
    [this.shares, this.spare, this.list, this.spareList] = [next, shares, reached, this.list];
    return exits;
  }

  shape(): Map<number, number> {
    return new Map(Array.from(this.occupied, (state) => [state, this.shares[state] ?? 0]));
  }

  hasShape(shape: ReadonlyMap<number, number>): boolean {
    const near = (state: number): boolean => Math.abs(1 - (shape.get(state) ?? 0) / (this.shares[state] ?? 0)) < SAME;
    return shape.size === this.occupied.length && this.occupied.every(near);
  }
}
