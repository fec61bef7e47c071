import { formatNumber, type PlayOptions } from "@dice/analysis";
import { type Game, type RollResult, type RollTrace, type Settlement, type StageTrace, traceOf } from "@dice/core";
import { useMemo, useState } from "preact/hooks";
import { html, type View } from "../../views/html";
import { counters } from "./counters";
import { die } from "./die";
import { luckySteps } from "./lucky-steps";
import { dieAt, play, type Throw, throwAfter } from "./throw";
import { verdicts } from "./verdicts";

function paidLine({ resource, base, multiplier, boost, paid }: Settlement, when: string): View {
  const factors = [
    multiplier !== 1 && `${formatNumber(multiplier)} multiplier`,
    boost !== 1 && `${formatNumber(boost, 7)} boost`,
  ];
  const sum = [formatNumber(base, 7), ...factors.filter(Boolean)].join(" × ");
  const note = [sum !== formatNumber(paid) && sum, when].filter(Boolean).join(", ");
  return html`<p><b>+${formatNumber(paid)} ${resource}</b> <span class="aside">${note}</span></p>`;
}

function outcome({ error, cost, popups, choice }: RollResult, trace: RollTrace): View {
  if (error)
    return html`<p class="notice error"><b>The roll fails.</b> ${error.message} <code>${error.path}</code></p>`;
  const steps: readonly StageTrace[] = trace.steps ?? [trace];
  const rewardSettlement = steps.flatMap((step) => step.rewardSettlement);
  const payoutSettlement = steps.flatMap((step) => step.payoutSettlement);
  const notes = [
    cost && `Costs ${formatNumber(cost.amount)} ${cost.resource}`,
    ...popups.map(({ popupKey }) => `Popup ${popupKey}`),
  ];
  return html`
    ${rewardSettlement.map((line) => paidLine(line, ""))}
    ${payoutSettlement.map((line) => paidLine(line, "when the mode ends"))}
    ${rewardSettlement.length + payoutSettlement.length === 0 && html`<p><b>Pays nothing${choice && " yet"}</b></p>`}
    <span class="aside">${notes.filter(Boolean).join(" · ")}</span>`;
}

/** What this page leaves out of a round that is more than one roll. */
function roundNotice({ steps, choice }: RollResult): View {
  const options = choice?.options.map(({ choiceId }) => choiceId).join(", ");
  return html`
    ${steps.length > 1 && html`<p class="notice round"><span><b>This round took ${formatNumber(steps.length)} steps${choice && " so far"}.</b> What they paid is above. Only the first one's dice and rules are shown; the trace has them all.</span></p>`}
    ${choice && html`<p class="notice warning round"><span><b>The round waits for a choice:</b> ${options}. This page cannot play choices, so Roll gives the round up. To play it, run <code>dice roll</code>.</span></p>`}`;
}

/** One player's dice, and the reasons for all that came of them. */
export function RollPanel({ game, conditions }: { readonly game: Game; readonly conditions: PlayOptions }): View {
  const [thrown, setThrown] = useState<Throw>(() => ({ seed: Date.now(), held: {} }));
  return useMemo(() => {
    const result = play(game, conditions, thrown);
    const trace = traceOf(game, result);
    const { faces } = result;
    const hold = (index: number, key: string): void => setThrown({ ...thrown, held: { ...faces, [index]: key } });
    return html`
      <section class="felt" aria-label="Dice">
        <div class="heading"><b>Roll ${formatNumber(trace.stateBefore.rollCount + 1)}</b><span class="aside">Press a die to set it</span></div>
        <div class=${faces.length > 8 ? "dice many" : "dice"} key=${thrown.state?.rollCount}>
          ${faces.map((face, index) =>
            die(
              index + 1,
              face,
              dieAt(game, conditions, index).faces.map(({ key }) => key),
              (key) => hold(index, key),
            ),
          )}
        </div>
        <div class="outcome" role="status">${outcome(result, trace)}</div>
        <div class="actions">
          <button class="primary" onClick=${() => setThrown(throwAfter(game, result, thrown))}>Roll</button>
          <button title="The same dice and state, with new draws" onClick=${() => setThrown({ ...thrown, seed: thrown.seed + 1, held: { ...faces } })}>Redraw</button>
          <button onClick=${() => setThrown({ seed: thrown.seed + 1, held: {} })}>New player</button>
        </div>
      </section>
      ${roundNotice(result)}
      ${luckySteps(game, trace)}
      ${verdicts(game, result, trace)}
      ${counters(game, result, (state) => setThrown({ ...thrown, state }))}
      <details class="card"><summary>Trace</summary><pre>${JSON.stringify(trace, null, 2)}</pre></details>`;
  }, [game, conditions, thrown]);
}
