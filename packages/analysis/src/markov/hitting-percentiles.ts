// The percentiles of a hitting time, by carrying the chain's distribution forward step by step, or by squaring its matrix.

import { showCount, tooLarge } from "../basics/analysis-error";
import { formatNumber } from "../basics/format";
import type { Matrix } from "./chain";
import { findComponents } from "./components";
import { stepsBySquaring } from "./matrix-squaring";
import { WaitingDistribution } from "./waiting-distribution";

/** Transitions followed, over all steps. */
const MAX_WORK = 1e9;

/** A chain of up to this many states may be squared as a matrix. */
const MAX_DOUBLED = 300;

/** A chance that misses a percentile by no more than rounding has reached it. */
const TIE = 1e-13;

/** Whether a player can wait, with hope, for any number of steps. */
function hasLoop(chain: Matrix): boolean {
  const { length } = chain.from;
  return findComponents(chain, [0], new Uint8Array(length + 2).fill(1, length)).loops.includes(1);
}

/**
 * The first step by which the chance of a hit reaches each level; null for a level that it never does.
 * `ever` is the chance of any hit, which a wait that can go on for ever only comes near.
 * In `chain`, a transition to the state just past the last is a hit, and one to the state after that loses all hope.
 */
export function percentilesOf(
  chain: Matrix,
  levels: readonly number[],
  ever: number,
  meanSteps: number,
): (number | null)[] {
  const isLongAndSmall = chain.from.length <= MAX_DOUBLED && meanSteps > chain.from.length ** 2;
  const stepsTo = isLongAndSmall ? stepsBySquaring(chain) : stepsOneByOne(chain, meanSteps, ever === 1);
  return levels.map((level) =>
    ever < level - TIE || (ever < level + TIE && hasLoop(chain)) ? null : stepsTo(level - TIE),
  );
}

/**
 * Like `stepsBySquaring`, for levels that rise. Once the waiting distribution repeats its shape (found as in Brent's cycle search),
 * whole cycles are skipped by formula.
 */
function stepsOneByOne(chain: Matrix, meanSteps: number, isCertain: boolean): (level: number) => number {
  const distribution = new WaitingDistribution(chain, 1e-15 / meanSteps);
  let [steps, reached, waiting] = [0, 0, 1];
  // Since `shape` was taken: the steps, and the shares of that distribution which have hit and have left in all.
  let cycle = { shape: distribution.shape(), steps: 0, hit: 0, left: 0 };
  let window = 1;

  function skipCycles(level: number): void {
    const [hitShare, logStay] = [cycle.hit / cycle.left, Math.log1p(-cycle.left)];
    const cycles = Math.ceil(Math.log1p(-(level - reached) / (waiting * hitShare)) / logStay) - 1;
    if (!(cycles > 0 && Number.isFinite(cycles))) return;
    reached += -Math.expm1(cycles * logStay) * waiting * hitShare;
    waiting *= Math.exp(cycles * logStay);
    steps += cycles * cycle.steps;
  }

  return (level) => {
    while (reached < level && distribution.occupied.length > 0) {
      const { hit, lost } = distribution.step();
      steps++;
      reached += waiting * hit;
      waiting *= 1 - hit - lost;
      cycle.steps++;
      cycle.hit += (1 - cycle.left) * hit;
      cycle.left += (1 - cycle.left) * (hit + lost);
      const repeats = cycle.hit > 0 && distribution.hasShape(cycle.shape);
      if (repeats) skipCycles(level);
      // A cycle too unlikely to move `reached` cannot be stepped through, and the skip has come as near as a double can.
      if (repeats && reached + waiting * cycle.hit === reached) break;
      if (repeats || cycle.steps === window) {
        if (!repeats) window *= 2;
        cycle = { shape: distribution.shape(), steps: 0, hit: 0, left: 0 };
      }
      if (distribution.work > MAX_WORK) {
        const mean = isCertain ? ` (its mean is ${formatNumber(meanSteps, 9)} rounds)` : "";
        tooLarge(`the percentiles of the wait${mean} take over ${showCount(MAX_WORK)} steps`, MAX_WORK);
      }
    }
    return steps;
  };
}
