import { type Answer, choose, type Game, type GameState, type OpenChoice } from "@dice/core";
import { scriptedRandom } from "@dice/random";
import { useState } from "preact/hooks";
import { amounts } from "../../narration";
import { html, type View } from "../../views/html";
import type { Hint } from "../odds/job";

/** Asks for the best answer in a state. */
export type AskHint = (state: GameState, onHint: (hint: Hint) => void) => void;

interface Props {
  readonly game: Game;
  readonly state: GameState;
  readonly choice: OpenChoice;
  /** The dice that show, by place. */
  readonly dice: readonly View[];
  readonly askHint: AskHint;
  onAnswer(answer: Answer): void;
}

interface Turn {
  /** The state that this is about. In any other it is forgotten. */
  readonly state: GameState;
  readonly selected: readonly number[];
  readonly note?: string;
  readonly best?: string;
}

/** The dice of a round that waits, a box to select each, and a button for each open choice. */
export function Choices({ game, state, choice: { options, faces }, dice, askHint, onAnswer }: Props): View {
  const fresh: Turn = { state, selected: state.round?.held ?? [] };
  const [kept, setTurn] = useState(fresh);
  const { selected, note, best } = kept.state === state ? kept : fresh;
  const selects = options.some(({ select }) => select);

  function toggle(place: number): void {
    const places = selected.includes(place) ? selected.filter((other) => other !== place) : [...selected, place];
    setTurn({ state, selected: places.toSorted((a, b) => a - b) });
  }
  function answer(given: Answer): void {
    // The engine judges an answer before it draws anything.
    const { error } = choose(game, state, given, scriptedRandom([]));
    if (error?.code === "bad-choice") setTurn({ state, selected, note: error.message });
    else onAnswer(given);
  }
  function hint(): void {
    setTurn({ state, selected, note: "Looking for the best move…" });
    askHint(state, ({ best: found, failure }) => {
      const places = found?.dice ?? [];
      const shown = places.length > 0 ? ` with ${places.map((place) => faces[place]).join(", ")}` : "";
      const told = found ? `The best move is ${found.choiceId}${shown}.` : `No best move. ${failure ?? ""}`;
      setTurn((turn) => (turn.state === state ? { state, selected: places, best: found?.choiceId, note: told } : turn));
    });
  }

  return html`
    <div class=${dice.length > 8 ? "dice many" : "dice"}>
      ${dice.map(
        (die, place) => html`<div class="place">
          ${die}
          ${selects && html`<input type="checkbox" aria-label=${`Select place ${place + 1}`} checked=${selected.includes(place)} onChange=${() => toggle(place)} />`}
        </div>`,
      )}
    </div>
    <div class="actions choices" role="group" aria-label="Choices">
      ${options.map(
        ({
          choiceId,
          select,
          cost,
        }) => html`<button key=${choiceId} class=${choiceId === best ? "primary" : ""} onClick=${() => answer(select ? { choiceId, dice: selected } : { choiceId })}>
          ${choiceId}${cost && ` (${amounts([[cost.resource, cost.amount]])})`}
        </button>`,
      )}
      <button class="link" onClick=${hint}>Best move</button>
    </div>
    <p class="aside advice" aria-live="polite">${note ?? (selects ? "Tick dice, then choose." : "The round waits for a choice.")}</p>`;
}
