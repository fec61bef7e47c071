import { countersOf, type Game, type GameState, type RollResult, stateProblems } from "@dice/core";
import { html, type View } from "../../views/html";
import { numberField } from "../controls";

/** The counters that last between rounds, at the roll's stake. Each can be set to what it was before the roll. */
export function counters(game: Game, result: RollResult, onState: (state: GameState) => void): View {
  const lasting = game.config.counters.filter(({ scope }) => scope === "player");
  if (lasting.length === 0) return null;
  const { recording, multiplier } = result;
  const { stateBefore } = recording;
  // A value that is half typed may have damaged the state.
  const valuesIn = (state: GameState): Map<string, number> =>
    new Map(stateProblems(state).length > 0 ? [] : Object.entries(countersOf(game, state, { multiplier })));
  const [before, after] = [valuesIn(stateBefore), valuesIn(result.state)];
  return html`<section class="card" aria-label="Counters">
    <h3>Counters</h3>
    ${lasting.map(({ name, min, max, start, perStake }) => {
      function set(value: number = start): void {
        const { [name]: _, ...others } = stateBefore.counters;
        const stakes = { ...stateBefore.stakes, [name]: { ...stateBefore.stakes?.[name], [multiplier]: value } };
        onState({
          ...stateBefore,
          ...(perStake ? { counters: others, stakes } : { counters: { ...others, [name]: value } }),
        });
      }
      const note = `of ${max}${perStake ? ` at ×${multiplier}` : ""}${after.has(name) ? `; after this roll, ${after.get(name)}` : ""}`;
      return html`<div class="heading">${numberField(name, before.get(name), set, { min, max, step: 1 })}<span class="muted">${note}</span></div>`;
    })}
  </section>`;
}
