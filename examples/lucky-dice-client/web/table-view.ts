import type { LuckyDice } from "../game/module";
import { type Screen, screenOf } from "../game/screen";
import { byId, make, reconcile } from "./dom";
import { miniGame } from "./mini-game-view";
import { moveOf, tappable } from "./moves";
import { die, slot } from "./pieces";

/** Above this many, dice and slots are drawn smaller. */
const CROWD = 6;

function dieOf({ face, selected, move }: Screen["dice"][number]): HTMLElement {
  if (!move) return die(face);
  const button = tappable("pick", { move, enabled: true }, die(face));
  button.setAttribute("aria-pressed", String(selected));
  return button;
}

function stakeOf(stake: Screen["stakes"][number]): HTMLElement {
  const button = tappable(stake.affordable ? "stake" : "stake dear", stake, stake.label);
  button.setAttribute("aria-pressed", String(stake.picked));
  if (!stake.affordable) button.setAttribute("aria-label", `${stake.label}, costs too much`);
  return button;
}

/** Draws the game's screen and passes the player's taps to it. */
export function bindTable(game: LuckyDice): void {
  const table = byId("table");
  table.onclick = ({ target }) => {
    const move = moveOf(target);
    if (move) game.play(move);
  };

  game.subscribe((view) => {
    const screen = screenOf(view);
    table.hidden = !screen;
    if (!screen) return;
    const { dice, slots, stakes, buttons, counters } = screen;
    table.classList.toggle("bonus", screen.inMode);
    table.classList.toggle("crowded", Math.max(dice.length, slots.length) > CROWD);
    table.style.setProperty("--across", String(Math.max(3, dice.length, slots.length)));
    for (const id of ["balances", "level", "headline", "detail", "message"] as const) {
      if (byId(id).textContent !== screen[id]) byId(id).textContent = screen[id];
    }
    reconcile(
      byId("counters"),
      counters.map((text) => make("li", "", text)),
    );
    reconcile(byId("dice"), dice.map(dieOf));
    reconcile(byId("slots"), slots.map(slot));
    reconcile(byId("mini-game"), miniGame(screen));
    reconcile(byId("stakes"), stakes.map(stakeOf));
    reconcile(
      byId("actions"),
      buttons.map((button) => tappable(button.primary ? "primary" : "", button, button.label)),
    );
  });
}
