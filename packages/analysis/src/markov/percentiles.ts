import { showCount, tooLarge } from "../analysis-error";
import { formatNumber } from "../format";
import type { Chain } from "./chain";
import { componentsOf } from "./components";

/** Moves followed, over all steps. */
const MAX_WORK = 1e9;

/** What a step costs besides its moves. */
const STEP_WORK = 50;

/** A chance that misses a percentile by no more than rounding has reached it. */
const TIE = 1e-13;

/** Two crowds have one shape if no state's share differs by more than this, relatively. */
const SAME = 1e-12;

/** Where the players who are still waiting are, as shares that add up to 1. */
class Crowd {
  shares: Float64Array;
  /** The states that have a share. */
  occupied: Int32Array;
  work = 0;
  private spare: Float64Array;
  /** Where `occupied` lies, and where the next step lists its states. */
  private list: Int32Array;
  private spareList: Int32Array;
  private readonly starts: Int32Array;
  private readonly targets: Int32Array;
  private readonly chances: Float64Array;

  constructor(
    chain: Chain,
    /** A share below this is dropped, so that a long chain is followed only where the players are. */
    private readonly floor: number,
  ) {
    const moves = chain.flat();
    this.targets = Int32Array.from(moves, ({ to }) => to);
    this.chances = Float64Array.from(moves, ({ probability }) => probability);
    this.starts = new Int32Array(chain.length + 1);
    chain.forEach((own, state) => {
      this.starts[state + 1] = (this.starts[state] ?? 0) + own.length;
    });
    this.shares = new Float64Array(chain.length + 2);
    this.spare = new Float64Array(chain.length + 2);
    this.shares[0] = 1;
    this.list = new Int32Array(chain.length);
    this.spareList = new Int32Array(chain.length);
    this.occupied = this.list.subarray(0, 1);
  }

  /** Rolls once. Gives the shares that hit and that can hit no more. */
  step(): { hit: number; lost: number } {
    const { shares, spare: next, occupied, spareList: reached, starts, targets, chances, floor } = this;
    const hitExit = shares.length - 2;
    let [count, kept, total, work] = [0, 0, 0, STEP_WORK];
    for (let place = 0; place < occupied.length; place++) {
      const state = occupied[place] ?? 0;
      const share = shares[state] ?? 0;
      shares[state] = 0;
      const end = starts[state + 1] ?? 0;
      for (let move = starts[state] ?? 0; move < end; move++, work++) {
        const to = targets[move] ?? 0;
        const flow = share * (chances[move] ?? 0);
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

/** Whether a player can wait, with hope, for any number of steps. */
function hasLoop(chain: Chain): boolean {
  const waiting = chain.map((moves) => moves.filter(({ to }) => to < chain.length));
  return (
    waiting.some((moves, state) => moves.some(({ to }) => to === state)) || componentsOf(waiting).length < chain.length
  );
}

/**
 * The first step by which the chance of a hit reaches each level; null for a level that it never does.
 * `ever` is the chance of any hit, which a wait that can go on for ever only comes near.
 * In `chain`, a move to the state just past the last is a hit, and one to the state after that loses all hope.
 * Once the waiting crowd repeats its shape (found as in Brent's cycle search), whole cycles are skipped by formula.
 */
export function percentilesOf(
  chain: Chain,
  levels: readonly number[],
  ever: number,
  meanSteps: number,
): (number | null)[] {
  const crowd = new Crowd(chain, 1e-15 / meanSteps);
  let [steps, reached, waiting] = [0, 0, 1];
  // Since `shape` was taken: the steps, and the shares of that crowd which have hit and have left in all.
  let cycle = { shape: crowd.shape(), steps: 0, hit: 0, left: 0 };
  let window = 1;

  function skipCycles(level: number): void {
    const [hitShare, logStay] = [cycle.hit / cycle.left, Math.log1p(-cycle.left)];
    const cycles = Math.ceil(Math.log1p(-(level - reached) / (waiting * hitShare)) / logStay) - 1;
    if (!(cycles > 0 && Number.isFinite(cycles))) return;
    reached += -Math.expm1(cycles * logStay) * waiting * hitShare;
    waiting *= Math.exp(cycles * logStay);
    steps += cycles * cycle.steps;
  }

  return levels.map((level) => {
    if (ever < level - TIE || (ever < level + TIE && hasLoop(chain))) return null;
    while (reached < level - TIE && crowd.occupied.length > 0) {
      const { hit, lost } = crowd.step();
      steps++;
      reached += waiting * hit;
      waiting *= 1 - hit - lost;
      cycle.steps++;
      cycle.hit += (1 - cycle.left) * hit;
      cycle.left += (1 - cycle.left) * (hit + lost);
      const repeats = cycle.hit > 0 && crowd.hasShape(cycle.shape);
      if (repeats) skipCycles(level - TIE);
      // A cycle too unlikely to move `reached` cannot be stepped through, and the skip has come as near as a double can.
      if (repeats && reached + waiting * cycle.hit === reached) break;
      if (repeats || cycle.steps === window) {
        if (!repeats) window *= 2;
        cycle = { shape: crowd.shape(), steps: 0, hit: 0, left: 0 };
      }
      if (crowd.work > MAX_WORK) {
        const mean = ever === 1 ? ` (its mean is ${formatNumber(meanSteps, 9)} rolls)` : "";
        tooLarge(`the percentiles of the wait${mean} take over ${showCount(MAX_WORK)} steps`, MAX_WORK);
      }
    }
    return steps;
  });
}
