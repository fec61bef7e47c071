import { failureShare } from "@dice/analysis";
import { type Failure, RollError } from "@dice/core";

/** Throws a `RollError` if any roll can fail. `consequence` finishes "…, so ". */
export function refuseFailingRolls(
  { errors: [failure] }: { readonly errors: readonly (Failure & { readonly probability?: number })[] },
  consequence: string,
): void {
  if (!failure) return;
  const share = failure.probability === undefined ? "A round can fail" : failureShare(failure.probability);
  throw new RollError({ ...failure, message: `${share}, so ${consequence}. ${failure.message}` });
}
