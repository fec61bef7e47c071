import { roundDown } from "@dice/formula/host";
import { WeightError, type WeightTable, weightedChoice, weightTable } from "@dice/random";
import { MAX_RESULT_SLOTS } from "../limits";
import { startTarget } from "../modes/resolve";
import { fail } from "../roll-error";
import type { Turn } from "../turn";
import type { LuckyCandidate } from "./candidates";
import { isUnlocked } from "./filters";

function filterPool(turn: Turn): readonly LuckyCandidate[] {
  let pool = turn.engine.lucky.candidates;
  turn.journal?.startLucky(pool);
  for (const { filterType, path, apply } of turn.engine.lucky.filters) {
    turn.at = path;
    const kept = apply(pool, turn);
    turn.journal?.filtered(filterType, pool, kept);
    pool = kept;
  }
  return pool;
}

function weigh(turn: Turn, pool: readonly LuckyCandidate[]): WeightTable {
  const weights = pool.map(({ weight }) => turn.read(weight));
  try {
    const table = weightTable(weights);
    turn.journal?.weighed(pool, weights, table);
    return table;
  } catch (error) {
    if (!(error instanceof WeightError)) throw error;
    return fail("bad-weight", `luckyCandidates[${pool[error.index]?.index}].weight`, error.message);
  }
}

function pick(turn: Turn, pool: readonly LuckyCandidate[]): LuckyCandidate | undefined {
  const table = weigh(turn, pool);
  if (table.total === 0) return undefined;
  const picked = pool[weightedChoice(table, turn.random)];
  turn.journal?.picked();
  return picked;
}

/** Makes this the roll's result, unless its formula gives it no slots. */
function show(turn: Turn, candidate: LuckyCandidate): boolean {
  const { term, path } = candidate.slotCount;
  const slotCount = roundDown(turn.read(term));
  if (slotCount > MAX_RESULT_SLOTS)
    fail("limit", path, `There may be ${MAX_RESULT_SLOTS} result slots at most, not ${slotCount}.`);
  if (slotCount < 1) return false;
  turn.result = candidate;
  turn.slotCount = slotCount;
  return true;
}

/** Pool → filters → weighted pick → slots → mode, falling back to the default result and then to the normal reward. */
export function playLuckyDice(turn: Turn): void {
  const action = turn.at;
  const pool = filterPool(turn);
  turn.at = action;
  const picked = pick(turn, pool);
  turn.wasPicked = picked !== undefined && show(turn, picked);
  if (!turn.wasPicked) {
    const cause = picked ? `${picked.config.resultKey} has no result slots` : "The pool is empty";
    const spare = turn.engine.lucky.defaultResult;
    const usable =
      spare && spare !== picked && spare.config.enabled && isUnlocked(spare.config, turn) && show(turn, spare);
    if (usable) turn.fallBack("default_result", `${cause}.`);
    else turn.fallBack("normal_reward", `${cause}, and there is no usable default result.`);
  }
  if (turn.result) startTarget(turn, turn.result.target);
}
