import { formatNumber, type PlayOptions } from "@dice/analysis";
import { type Game, type RollResult, type RollTrace, type Settlement, traceOf } from "@dice/core";
import { useMemo, useState } from "preact/hooks";
import { html, type View } from "../../views/html";
import { numberField } from "../controls";
import { die } from "./die";
import { luckySteps } from "./lucky-steps";
import { diceOf, facesOf, play, type Throw, throwAfter } from "./throw";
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

function outcome({ error, cost, popups }: RollResult, { rewardSettlement, payoutSettlement }: RollTrace): View {
  if (error)
    return html`<p class="notice error"><b>The roll fails.</b> ${error.message} <code>${error.path}</code></p>`;
  const notes = [
    cost && `Costs ${formatNumber(cost.amount)} ${cost.resource}`,
    ...popups.map(({ popupKey }) => `Popup ${popupKey}`),
  ];
  return html`
    ${rewardSettlement.map((line) => paidLine(line, ""))}
    ${payoutSettlement.map((line) => paidLine(line, "when the mode ends"))}
    ${rewardSettlement.length + payoutSettlement.length === 0 && html`<p><b>Pays nothing</b></p>`}
    <span class="aside">${notes.filter(Boolean).join(" · ")}</span>`;
}

function counters(
  { config }: Game,
  { recording: { stateBefore }, state }: RollResult,
  onState: (state: Throw["state"]) => void,
): View {
  if (config.counters.length === 0) return null;
  return html`<section class="card" aria-label="Counters">
    <h3>Counters</h3>
    ${config.counters.map(({ name, max }) => {
      const set = (value = 0): void =>
        onState({ ...stateBefore, counters: { ...stateBefore.counters, [name]: value } });
      const before = Object.hasOwn(stateBefore.counters, name) ? stateBefore.counters[name] : 0;
      return html`<div class="heading">${numberField(name, before, set, { min: 0, max, step: 1 })}<span class="muted">of ${max}; after this roll, ${state.counters[name] ?? 0}</span></div>`;
    })}
  </section>`;
}

/** One player's dice, and the reasons for all that came of them. */
export function RollPanel({ game, conditions }: { readonly game: Game; readonly conditions: PlayOptions }): View {
  const [thrown, setThrown] = useState<Throw>(() => ({ seed: Date.now(), held: {} }));
  return useMemo(() => {
    const result = play(game, conditions, thrown);
    const trace = traceOf(game, result);
    const faces = facesOf(game, conditions, thrown);
    const hold = (index: number, key: string): void => setThrown({ ...thrown, held: { ...faces, [index]: key } });
    return html`
      <section class="felt" aria-label="Dice">
        <div class="heading"><b>Roll ${formatNumber(trace.stateBefore.rollCount + 1)}</b><span class="aside">Press a die to set it</span></div>
        <div class=${faces.length > 8 ? "dice many" : "dice"} key=${thrown.state?.rollCount}>
          ${diceOf(game, conditions).map((own, index) =>
            die(
              index + 1,
              faces[index] ?? "",
              own.faces.map(({ key }) => key),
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
      ${luckySteps(game, trace)}
      ${verdicts(game, result, trace)}
      ${counters(game, result, (state) => setThrown({ ...thrown, state }))}
      <details class="card"><summary>Trace</summary><pre>${JSON.stringify(trace, null, 2)}</pre></details>`;
  }, [game, conditions, thrown]);
}
