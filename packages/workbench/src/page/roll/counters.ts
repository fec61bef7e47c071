import { type CounterConfig, countersOf, type Game, type GameState, type RollResult } from "@dice/core";
import { h } from "preact";
import { useState } from "preact/hooks";
import { html, type View } from "../../views/html";
import { numberField } from "../controls";

interface FieldProps {
  readonly counter: CounterConfig;
  readonly value: number | undefined;
  readonly note: string;
  onValue(value: number): void;
}

/** A value that the counter cannot hold is refused, and never reaches the state. */
function CounterField({ counter: { name, min, max, start }, value, note, onValue }: FieldProps): View {
  const [isRefused, setRefused] = useState(false);
  function set(typed: number = start): void {
    const fits = Number.isInteger(typed) && typed >= min && typed <= max;
    setRefused(!fits);
    if (fits) onValue(typed);
  }
  return html`<div class="counter" onfocusout=${() => setRefused(false)}>
    ${numberField(name, value, set, { min, max, step: 1 })}
    ${isRefused ? html`<span class="refusal" role="alert">Type a whole number from ${min} to ${max}. It is still ${value}.</span>` : html`<span class="aside">${note}</span>`}
  </div>`;
}

/** The counters that last between rounds, at the round's stake. Each can be set to what it was before the round. */
export function counters(game: Game, first: RollResult, now: GameState, onState: (state: GameState) => void): View {
  const { recording, multiplier } = first;
  const { stateBefore } = recording;
  const [before, after] = [stateBefore, now].map((state) => countersOf(game, state, { multiplier }));
  return game.config.counters
    .filter(({ scope }) => scope === "player")
    .map((counter) => {
      const { name, max, perStake } = counter;
      function onValue(value: number): void {
        const { [name]: _, ...others } = stateBefore.counters;
        const stakes = { ...stateBefore.stakes, [name]: { ...stateBefore.stakes?.[name], [multiplier]: value } };
        onState({
          ...stateBefore,
          ...(perStake ? { counters: others, stakes } : { counters: { ...others, [name]: value } }),
        });
      }
      const note = `of ${max}${perStake ? ` at ×${multiplier}` : ""} before this roll; now ${after?.[name]}`;
      return h(CounterField, { key: name, counter, value: before?.[name], note, onValue });
    });
}
