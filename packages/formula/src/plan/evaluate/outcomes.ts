import type { CompiledOutcome, Value } from "../compile/plan";
import type { OutcomeState } from "./evaluation";
import { guarded, type Run } from "./run";

/** The longest delay, in ticks. */
const MAX_DELAY = 72_000;

/** The most actions that one submit may run, repeats included. */
const MAX_ACTIONS = 1024;

/** The plan's outcomes, then those of the selected options, where their conditions hold. */
export function collectOutcomes(run: Run): OutcomeState[] {
  const states: OutcomeState[] = [];
  /** The conditions, selections and repeats that led here: all of them decide whether the total is passed. */
  const behind: (readonly number[])[] = [];
  let total = 0;

  function refuse({ place }: Value, message: string, reads: readonly number[] = []): void {
    run.error(place, "bad-action", `${place.key}: ${message}`, place.reads.concat(reads));
  }

  function collect({ owner, key, condition, abilities, actions }: CompiledOutcome, guard: number): void {
    if (!run.test(condition, guard)) return;
    const reached = guarded(condition?.place.reads ?? [], guard);
    const scheduled = actions.map((action) => {
      const errors = run.causes.length;
      const delay = Math.max(1, Math.ceil(run.number(action.delay)) || 1);
      const repeat = Math.floor(run.number(action.repeat)) || 0;
      behind.push(reached, action.repeat.place.reads);
      if (delay > MAX_DELAY) refuse(action.delay, `The delay is ${delay} ticks; the limit is ${MAX_DELAY}.`);
      if (repeat < 0 || repeat > MAX_ACTIONS)
        refuse(action.repeat, `repeat is ${repeat}; it must be 0 to ${MAX_ACTIONS}.`);
      else {
        if (total <= MAX_ACTIONS && total + repeat > MAX_ACTIONS)
          refuse(action.repeat, `More than ${MAX_ACTIONS} actions would run in all.`, behind.flat());
        total += repeat;
      }
      run.dependOn(errors, reached);
      return { key: action.key, delay, repeat, action: action.action };
    });
    states.push({ owner, key, abilities, actions: scheduled });
  }

  for (const outcome of run.plan.outcomes) collect(outcome, -1);
  for (const option of run.plan.options)
    if (run.get(option.slot) > 0) for (const outcome of option.outcomes) collect(outcome, option.slot);
  return states;
}
