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

function filterPool(play: Play): Candidate[] {
  const { candidates, filters } = play.prizes.lucky;
  let pool: readonly LuckyCandidate[] = candidates;
  play.witness?.pooled?.(pool);
  for (const { filterType, path, apply } of filters) {
    play.at = path;
    const kept = apply(pool, play);
    play.witness?.filtered?.(filterType, pool, kept);
    pool = kept;
  }
  return pool.map(({ index }) => candidates[index] ?? fail("extension", play.at, "A filter made a candidate up."));
}

function weigh(play: Play, pool: readonly Candidate[]): WeightTable {
  const weights = pool.map(({ weight }) => play.read(weight));
  try {
    const table = play.prizes.lucky.weigh(weights);
    play.witness?.weighed?.(pool, weights, table);
    return table;
  } catch (error) {
    if (!(error instanceof WeightError)) throw error;
    return fail("bad-weight", `luckyCandidates[${pool[error.index]?.index}].weight`, error.message);
  }
}

function pick(play: Play, pool: readonly Candidate[]): Candidate | undefined {
  const table = weigh(play, pool);
  if (table.total === 0) return undefined;
  const picked = pool[weightedChoice(table, play.random)];
  play.witness?.picked?.();
  return picked;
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
export function runLuckyDice(play: Play): void {
  const { step, at } = play;
  const pool = filterPool(play);
  play.at = at;
  const picked = pick(play, pool);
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
