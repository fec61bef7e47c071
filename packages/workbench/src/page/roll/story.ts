import { formatNumber } from "@dice/analysis";
import type { Line, Passage, Phrase } from "../../narration";
import { html, type View } from "../../views/html";

/** Shows a rule in the config. Absent while the editor's text is not the one that was played. */
export type ShowPath = ((path: string) => void) | undefined;

const MOST_ROWS = 100;
const MOST_PASSAGES = 100;

function phrase(part: Phrase, show?: ShowPath): View {
  if (typeof part === "string") return part;
  if (!("tone" in part)) return part.map((each) => phrase(each, show));
  const { tone, text, path } = part;
  return show && path !== undefined
    ? html`<button class=${`link is-${tone}`} title="Show it in the config" onClick=${() => show(path)}>${phrase(text)}</button>`
    : html`<span class=${`is-${tone}`}>${phrase(text, show)}</span>`;
}

function isMarked(cell: Phrase): boolean {
  return typeof cell !== "string" && "tone" in cell && (cell.tone === "paid" || cell.tone === "drawn");
}

/** A long table keeps its start, and the rows that matched or were drawn. */
function rowsOf(rows: NonNullable<Line["rows"]>, show: ShowPath): View {
  const shown = rows.filter((row, index) => index < MOST_ROWS || row.some(isMarked));
  return html`<ol>
    ${shown.map((row) => html`<li>${row.map((cell) => html`<span>${phrase(cell, show)}</span> `)}</li>`)}
    ${shown.length < rows.length && html`<li class="muted">And ${formatNumber(rows.length - shown.length)} more.</li>`}
  </ol>`;
}

export function lines(all: readonly Line[], show?: ShowPath): View {
  return (
    all.length > 0 &&
    html`<dl class="lines">
      ${all.map(({ label, text = "", rows }) => html`<dt>${label}</dt><dd data-label=${label}>${phrase(text, show)}${rows && rowsOf(rows, show)}</dd>`)}
    </dl>`
  );
}

/** A round's steps as `dice roll --why` tells them. The verdicts are folded away in all but the last. */
export function story(passages: readonly Passage[], show: ShowPath): View {
  const earlier = Math.max(0, passages.length - MOST_PASSAGES);
  return html`
    ${earlier > 0 && html`<small>The first ${formatNumber(earlier)} steps are left out.</small>`}
    ${passages.slice(earlier).map(({ heading, text, lines: told }, index, shown) => {
      const verdicts = told.find(({ label }) => label === "Why");
      return html`<section class="card step">
        <h3>${heading} ${phrase(text)}</h3>
        ${lines(
          told.filter((line) => line !== verdicts),
          show,
        )}
        ${verdicts?.rows && html`<details class="verdicts" open=${index === shown.length - 1}><summary>Why each rule won or lost</summary>${rowsOf(verdicts.rows, show)}</details>`}
      </section>`;
    })}`;
}
