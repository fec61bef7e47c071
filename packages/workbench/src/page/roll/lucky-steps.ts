import { formatNumber, formatPercent } from "@dice/analysis";
import type { Game, RollTrace } from "@dice/core";
import { describeSpec } from "@dice/formula/runtime";
import { html, type View } from "../../views/html";
import { meter, named, table } from "../../views/table";

const MOST_CHIPS = 24;

function chips(pool: readonly string[], kept: readonly string[]): View {
  const stays = new Set(kept);
  const shown = pool.length > MOST_CHIPS ? pool.toSorted((a, b) => Number(stays.has(a)) - Number(stays.has(b))) : pool;
  return html`<div class="chips">
    ${shown.slice(0, MOST_CHIPS).map((key) => (stays.has(key) ? html`<span>${key}</span>` : html`<del>${key}</del>`))}
    ${pool.length > MOST_CHIPS && `and ${pool.length - MOST_CHIPS} more`}
  </div>`;
}

function filters({ luckyDiceInitialCandidates, luckyDiceFilters }: RollTrace): View {
  return html`<ol class="filters">
    ${luckyDiceFilters.map(({ filterType, before, after, kept }, index) => {
      const pool = luckyDiceFilters[index - 1]?.kept ?? luckyDiceInitialCandidates;
      return html`<li class=${after < before ? "cut" : ""}><span>${filterType}</span>${chips(pool, kept)}<span class="count">${before} → ${after}</span></li>`;
    })}
  </ol>`;
}

function pick({ luckyDiceWeights, luckyDiceDraw: draw }: RollTrace): View {
  const total = luckyDiceWeights.at(-1)?.to || 1;
  const isDrawn = (from: number, to: number): boolean => draw !== null && draw >= from && draw < to;
  return table(luckyDiceWeights, [
    {
      head: "Weighted pick",
      kind: "text",
      cell: ({ resultKey, from, to }) =>
        html`${named(resultKey)} ${isDrawn(from, to) && html`<span class="tag result">drew ${draw}</span>`}`,
    },
    { head: "", kind: "meter", cell: ({ from, to }) => meter((to - from) / total, isDrawn(from, to) ? "mode" : "") },
    { head: "Weight", cell: ({ weight }) => formatNumber(weight, 7) },
    { head: "Chance", cell: ({ from, to }) => formatPercent((to - from) / total) },
  ]);
}

function modeLine({ config }: Game, modeKey: string): View {
  return config.targets.flatMap(({ targetKey, modes }) =>
    modes
      .filter((mode) => mode.modeKey === modeKey)
      .map(({ kind, when }) => {
        const why = `the ${kind} mode of ${targetKey}${when === undefined ? "" : `, for ${describeSpec(when)}`}`;
        return html`<p class="notice mode"><b>${modeKey}</b> starts: ${why}.</p>`;
      }),
  );
}

/** Lucky Dice from its pool to its mode, or the mode alone if a rule entered it. */
export function luckySteps(game: Game, trace: RollTrace): View {
  const { luckyDiceFilters, luckyDiceWeights, luckyDiceSlotResultKeys: slots, fallbacks, resolvedModeKey } = trace;
  const title = luckyDiceFilters.length > 0 ? "Lucky Dice" : "Mode";
  if (luckyDiceFilters.length + fallbacks.length === 0 && resolvedModeKey === null) return null;
  return html`<section class="card" aria-label=${title}>
    <h3>${title}</h3>
    ${luckyDiceFilters.length > 0 && filters(trace)}
    ${luckyDiceWeights.length > 0 && pick(trace)}
    ${fallbacks.map(({ type, reason }) => html`<p class="notice warning"><b>Falls back to the ${type.replace("_", " ")}.</b> ${reason}</p>`)}
    ${slots.length > 0 && html`<div class="slots" aria-label="Slots">${slots.map((key) => html`<span>${key}</span>`)}</div>`}
    ${resolvedModeKey !== null && modeLine(game, resolvedModeKey)}
  </section>`;
}
