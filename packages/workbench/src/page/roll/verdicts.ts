import { explainRules, type Game, type RollResult, type RollTrace } from "@dice/core";
import { html, type View } from "../../views/html";

const MOST_LOSERS = 100;
const STATUS = { matched: "matched", "no-match": "no match", "not-reached": "not reached", "other-set": "other set" };

/** Why each rule won or lost, and what the winners did. */
export function verdicts(game: Game, result: RollResult, { executedActions }: RollTrace): View {
  const all = explainRules(game, result);
  const shown = all.filter(({ status }, index) => index < MOST_LOSERS || status === "matched");
  const actionsOf = (id: string): View =>
    executedActions
      .filter(({ ruleId }) => ruleId === id)
      .map(({ actionType, status }) => html`<span>${actionType}${status !== "done" && ` (${status})`}</span>`);
  if (all.length === 0) return null;
  return html`<section class="card" aria-label="Rules">
    <h3>Rules</h3>
    <ol class="verdicts">
      ${shown.map(
        ({ ruleId, priority, status, reason }) => html`<li class=${status}>
          <div class="heading"><span class="key" title=${`Priority ${priority}`}>${ruleId}</span><span class=${`tag ${status}`}>${STATUS[status]}</span></div>
          <small>${reason}</small>
          ${status === "matched" && html`<div class="chips">${actionsOf(ruleId)}</div>`}
        </li>`,
      )}
    </ol>
    ${shown.length < all.length && html`<small>And ${all.length - shown.length} more that did not match.</small>`}
    ${result.matchedRules.length === 0 && !result.error && html`<p class="notice">No rule matched, and <code>onNoMatch</code> is “${game.config.onNoMatch}”.</p>`}
  </section>`;
}
