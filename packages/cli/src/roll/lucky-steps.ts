import type { StageTrace } from "@dice/core";
import { grouped, paint, plain, table } from "../frame";
import { figure } from "./amounts";

const MOST_NAMED = 12;

export function names(keys: readonly string[]): string {
  const more = keys.length > MOST_NAMED ? ` and ${keys.length - MOST_NAMED} more` : "";
  return keys.slice(0, MOST_NAMED).map(plain).join(", ") + more || "empty";
}

/** The pool, and what each filter left of it. */
export function poolSteps({ luckyDiceInitialCandidates, luckyDiceFilters }: StageTrace): string {
  let pool = luckyDiceInitialCandidates;
  const rows = luckyDiceFilters.map(({ filterType, before, after, kept }) => {
    const stays = new Set(kept);
    const out = pool.filter((key) => !stays.has(key));
    pool = kept;
    const row = [plain(filterType), `${before} → ${after}`, names(kept)];
    return out.length > 0 ? [...row, paint.yellow(`out: ${names(out)}`)] : row.map(paint.dim);
  });
  return `${names(luckyDiceInitialCandidates)}\n${table(rows)}`;
}

/** Each candidate's weight, chance and draws, with the one that was drawn marked. */
export function pickSteps({ luckyDiceWeights, luckyDiceDraw: draw }: StageTrace): string {
  const total = luckyDiceWeights.at(-1)?.to ?? 0;
  const rows = luckyDiceWeights.map(({ resultKey, weight, from, to }) => {
    const named = [plain(resultKey), `weight ${figure(weight)}`];
    if (to === from) return [...named, "", "cannot be drawn"].map(paint.dim);
    const chance = `${Number(((100 * (to - from)) / total).toPrecision(3))}%`;
    const row = [
      ...named,
      chance,
      to - from > 1 ? `draws ${grouped(from)}–${grouped(to - 1)}` : `draw ${grouped(from)}`,
    ];
    return draw !== null && draw >= from && draw < to
      ? [...row, paint.magenta(`← drew ${grouped(draw)}`)]
      : row.map(paint.dim);
  });
  return table(rows, { align: "llr" });
}
