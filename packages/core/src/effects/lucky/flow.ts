import { roundDown } from "@dice/formula/host";
import { WeightError, type WeightTable, weightedChoice } from "@dice/random";
import { MAX_RESULT_SLOTS } from "../../format/limits";
import type { LuckyCandidate } from "../../model/context";
import type { Play } from "../../model/effects";
import { fail } from "../../model/failure";
import type { Candidate } from "../../model/prizes";
import { fallBack } from "../grants";
import { resolveMode } from "../modes";
import { isUnlocked } from "./filters";

/** The candidates that pass the filters, and their weights. */
export type WeighedPool = readonly [pool: readonly Candidate[], table: WeightTable];

export function weighPool(play: Play): WeighedPool {
  const { at } = play;
  const { candidates, filters, weigh } = play.prizes.lucky;
  let left: readonly LuckyCandidate[] = candidates;
  play.witness?.pooled?.(left);
  for (const { filterType, path, apply } of filters) {
    play.at = path;
    const kept = apply(left, play);
    play.witness?.filtered?.(filterType, left, kept);
    left = kept;
  }
  const pool = left.map(
    ({ index }) => candidates[index] ?? fail("extension", play.at, "A filter made a candidate up."),
  );
  play.at = at;
  const weights = pool.map(({ weight }) => play.read(weight));
  try {
    const table = weigh(weights);
    play.witness?.weighed?.(pool, weights, table);
    return [pool, table];
  } catch (error) {
    if (!(error instanceof WeightError)) throw error;
    return fail("bad-weight", `luckyCandidates[${pool[error.index]?.index}].weight`, error.message);
  }
}

/** Makes this the step's result, unless its formula gives it no slots. */
function show(play: Play, candidate: Candidate): boolean {
  const { term, path } = candidate.slotCount;
  const slotCount = roundDown(play.read(term));
  if (slotCount > MAX_RESULT_SLOTS)
    fail("limit", path, `There may be ${MAX_RESULT_SLOTS} result slots at most, not ${slotCount}.`);
  if (slotCount < 1) return false;
  play.step.result = candidate;
  play.step.slotCount = slotCount;
  return true;
}

/** Pool → filters → weighted pick → slots → mode, falling back to the default result and then to the normal reward. */
export function runLuckyDice(play: Play, [pool, table]: WeighedPool = weighPool(play)): void {
  const { step } = play;
  const picked = table.total ? pool[weightedChoice(table, play.random)] : undefined;
  if (picked) play.witness?.picked?.();
  step.wasPicked = picked !== undefined && show(play, picked);
  if (!step.wasPicked) {
    const cause = picked ? `${picked.config.resultKey} has no result slots` : "The pool is empty";
    const spare = play.prizes.lucky.defaultResult;
    const usable =
      spare && spare !== picked && spare.config.enabled && isUnlocked(spare.config, play) && show(play, spare);
    if (usable) fallBack(play, "default_result", `${cause}.`);
    else fallBack(play, "normal_reward", `${cause}, and there is no usable default result.`);
  }
  if (step.result) resolveMode(play, step.result.target.targetKey);
}
