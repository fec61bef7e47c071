import type { RandomSource } from "@dice/random";
import type { Cause } from "../evaluate/run";
import type { Draft } from "../format/draft";
import type { Solver } from "./solver";

/** A change that makes things worse is kept once in this many times, to get out of a corner. */
const DETOUR = 24;

/** How far a selection is from completing: a point for each fault, and up to one more for how far off its values are. */
function distanceOf(causes: readonly Cause[]): number {
  return causes.reduce((sum, { notice: { compared } }) => {
    const gap = Math.min(1e9, Math.abs((compared[0]?.left ?? 0) - (compared[0]?.right ?? 0)));
    return sum + 1 + gap / (gap + 4);
  }, 0);
}

/**
 * Walks from `start` towards a selection that completes and holds the option at `wanted`, changing one option to blame
 * at each step. It proves nothing when it fails, but it finds in few steps what an orderly search reaches late, such as
 * a way to spend a large sum exactly.
 */
export function repair(
  solver: Solver,
  random: RandomSource,
  draft: Draft,
  start: readonly number[],
  wanted: number,
  steps: number,
): readonly number[] | undefined {
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[random.int(Math.max(1, items.length))];
  const quantities = solver.startFrom(start, wanted);
  let current: (ReturnType<Solver["evaluate"]> & { distance: number }) | undefined;
  let undo = { index: 0, quantity: 0 };
  for (let step = 0; step < steps && !solver.spent; step++) {
    const tried = solver.evaluate(draft, quantities);
    if (tried.evaluation.canComplete) return quantities;
    const distance = distanceOf(tried.causes);
    if (!current || distance <= current.distance || random.int(DETOUR) === 0) current = { ...tried, distance };
    else quantities[undo.index] = undo.quantity;

    const cause = pick(current.causes);
    const blamed = cause ? Array.from(solver.blame(cause, current.evaluation.options)) : [];
    const option = current.evaluation.options[pick(blamed.filter((index) => index !== wanted)) ?? wanted];
    if (!option) return undefined;
    const index = current.evaluation.options.indexOf(option);
    const { quantity, hardMax, minCount } = option;
    const least = index === wanted ? 1 : 0;
    const moves = [least, quantity - 1, quantity + 1, minCount, quantity * 2];
    undo = { index, quantity };
    quantities[index] = pick(moves.filter((to) => to !== quantity && to >= least && to <= hardMax)) ?? quantity;
  }
  return undefined;
}
