import type { Play } from "../model/effects";

/** Whether this is the step's first `go_to`, `trigger_lucky_dice` or `enter_mode`. Only that one runs. */
export function mayBranch({ step, witness }: Play): boolean {
  const isFirst = !step.hasBranched;
  step.hasBranched = true;
  if (!isFirst) witness?.actionSkipped?.();
  return isFirst;
}
