import type { StageTrace } from "@dice/core";
import { grouped } from "@dice/formula/runtime";
import { figure } from "./amounts";
import { aside, caution, drawn, type Line } from "./story";

const MOST_NAMED = 12;

export function names(keys: readonly string[]): string {
  const more = keys.length > MOST_NAMED ? ` and ${keys.length - MOST_NAMED} more` : "";
  return keys.slice(0, MOST_NAMED).join(", ") + more || "empty";
}

/** The pool, and what each filter left of it. */
export function poolSteps({ luckyDiceInitialCandidates, luckyDiceFilters }: StageTrace): Line {
  let pool = luckyDiceInitialCandidates;
  const rows = luckyDiceFilters.map(({ filterType, before, after, kept }) => {
    const stays = new Set(kept);
    const out = pool.filter((key) => !stays.has(key));
    pool = kept;
    const row = [filterType, `${before} → ${after}`, names(kept)];
    return out.length > 0 ? [...row, caution(`out: ${names(out)}`)] : row.map(aside);
  });
  return { label: "Lucky", text: names(luckyDiceInitialCandidates), rows };
}

/** Each candidate's weight, chance and draws, with the one that was drawn marked. */
export function pickSteps({ luckyDiceWeights, luckyDiceDraw: draw }: StageTrace): Line {
  const total = luckyDiceWeights.at(-1)?.to ?? 0;
  const rows = luckyDiceWeights.map(({ resultKey, weight, from, to }) => {
    const named = [resultKey, `weight ${figure(weight)}`];
    if (to === from) return [...named, "", "cannot be drawn"].map(aside);
    const chance = `${Number(((100 * (to - from)) / total).toPrecision(3))}%`;
    const row = [
      ...named,
      chance,
      to - from > 1 ? `draws ${grouped(from)}–${grouped(to - 1)}` : `draw ${grouped(from)}`,
    ];
    return draw !== null && draw >= from && draw < to ? [...row, drawn(`← drew ${grouped(draw)}`)] : row.map(aside);
  });
  return { label: "Pick", rows, align: "llr" };
}
