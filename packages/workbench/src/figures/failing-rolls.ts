import { failureShare, type Odds } from "@dice/analysis";
import { RollError } from "@dice/core";

/** Throws a `RollError` if any roll can fail. `consequence` finishes "…, so ". */
export function refuseFailingRolls({ errors: [failure] }: Odds, consequence: string): void {
  if (failure)
    throw new RollError({
      ...failure,
      message: `${failureShare(failure.probability)}, so ${consequence}. ${failure.message}`,
    });
}
