import type { Plan } from "../compile/plan";
import { finishRun } from "../evaluate/evaluate";
import type { Evaluation, Notice } from "../evaluate/evaluation";
import { type Cause, type PlanHost, Run } from "../evaluate/run";
import { loadCaptured, select } from "../evaluate/selection";
import type { Draft } from "../format/draft";
import { blameIn } from "./blame";

/** Whether an error says only that we cannot tell: in the game, this formula may well have a value. */
export function isUnknowable({ code }: Notice): boolean {
  return ["unknown-type", "missing-random", "missing-resource", "missing-variable"].includes(code);
}

export type Verdict =
  | { readonly kind: "found"; readonly quantities: readonly number[] }
  /** `reasons` are failures that the proof met, one for each place. */
  | { readonly kind: "none"; readonly reasons: readonly Notice[] }
  | { readonly kind: "unknowable"; readonly reason: Notice }
  | { readonly kind: "unfinished" };

const MOST_REASONS = 3;

/**
 * Looks for a selection that completes, by conflict-directed backjumping. It only ever evaluates whole selections, with
 * the evaluator that players meet, and skips those that agree with a failed one on all the options to blame.
 */
export class Solver {
  evaluations = 0;
  readonly blame: ReturnType<typeof blameIn>;

  constructor(
    private readonly plan: Plan,
    private readonly host: PlanHost,
    readonly budget: number,
  ) {
    this.blame = blameIn(plan.compiled);
  }

  get spent(): boolean {
    return this.evaluations >= this.budget;
  }

  /** Evaluates quantities given in plan order. */
  evaluate(draft: Draft, quantities: readonly number[]): { evaluation: Evaluation; causes: readonly Cause[] } {
    this.evaluations++;
    const run = new Run(this.plan.compiled, this.host);
    loadCaptured(run, draft);
    run.plan.options.forEach((option, index) => {
      select(run, option, quantities[index] ?? 0);
    });
    return { evaluation: finishRun(run, draft.inputs), causes: run.causes };
  }

  /** `start` for every option, with at least one of the option at `wanted`. */
  startFrom(start: readonly number[], wanted: number): number[] {
    return this.plan.compiled.options.map((_, index) => Math.max(start[index] ?? 0, index === wanted ? 1 : 0));
  }

  /** Searches from `start`, for at most `steps` evaluations. The option at index `wanted`, if not −1, must be held. */
  solve(draft: Draft, start: readonly number[], wanted: number, steps: number): Verdict {
    const { options } = this.plan.compiled;
    const first = this.startFrom(start, wanted);
    const quantities = first.slice();
    /** The options that have left their first value, outermost first, each with those to blame for the values it tried. */
    const trail: { index: number; blamed: Set<number> }[] = [];
    const depthOf = (index: number): number => (index === wanted ? -1 : index);
    const deepest = (blamed: Set<number>): number | undefined => {
      let found: number | undefined;
      for (const index of blamed) if (found === undefined || depthOf(index) > depthOf(found)) found = index;
      return found;
    };
    const reasons = new Map<string, Notice>();
    let unknowable: Notice | undefined;

    /** Moves the deepest option to blame to its next value. False once none is left to move. */
    function advance(blamed: Set<number>): boolean {
      for (let index = deepest(blamed); index !== undefined; index = deepest(blamed)) {
        blamed.delete(index);
        for (let top = trail.at(-1); top && depthOf(top.index) >= depthOf(index); top = trail.at(-1)) {
          trail.pop();
          if (top.index !== index) quantities[top.index] = first[top.index] ?? 0;
          else for (const earlier of top.blamed) blamed.add(earlier);
        }
        const quantity = quantities[index] ?? 0;
        quantities[index] = quantity < (options[index]?.hardMax ?? 0) ? quantity + 1 : index === wanted ? 1 : 0;
        if (quantities[index] !== first[index]) return trail.push({ index, blamed }) > 0;
      }
      return false;
    }

    for (let step = 0; step < steps && !this.spent; step++) {
      const { evaluation, causes } = this.evaluate(draft, quantities);
      const { errors } = evaluation;
      // After an error, the failures rest on stand-in values and prove nothing.
      const error = errors.find(isUnknowable) ?? errors[0];
      const usable = error ? causes.filter(({ notice }) => notice === error) : causes;
      let best: { blamed: Set<number>; depth: number; notice: Notice } | undefined;
      for (const cause of usable) {
        const blamed = this.blame(cause, evaluation.options);
        const index = deepest(blamed);
        const depth = index === undefined ? -2 : depthOf(index);
        if (!best || depth < best.depth || (depth === best.depth && blamed.size < best.blamed.size))
          best = { blamed, depth, notice: cause.notice };
      }
      if (!best) return { kind: "found", quantities };
      if (isUnknowable(best.notice)) unknowable ??= best.notice;
      if (reasons.size < MOST_REASONS) reasons.set(`${best.notice.file} ${best.notice.path}`, best.notice);
      if (advance(best.blamed)) continue;
      return unknowable
        ? { kind: "unknowable", reason: unknowable }
        : { kind: "none", reasons: Array.from(reasons.values()) };
    }
    return { kind: "unfinished" };
  }
}
