import { captionsOf } from "../game/captions";
import type { LuckyDice } from "../game/module";
import { byId, make, reconcile } from "./dom";
import { die, slot } from "./pieces";

/** Above this many, dice and slots are drawn smaller. */
const CROWD = 5;

/** Draws the game's scene and passes the player's taps to it. */
export function bindTable(game: LuckyDice): void {
  const act = byId("act", HTMLButtonElement);
  let chosen = 1;

  function stakeOption(multiplier: number, checked: boolean): HTMLElement {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "stake", checked });
    radio.onchange = () => {
      chosen = multiplier;
      draw();
    };
    return make("label", "", radio, `×${multiplier}`);
  }

  function draw(): void {
    const { scene, action } = game.serialize();
    byId("table").hidden = !scene;
    if (!scene) return;
    const captions = captionsOf(scene, chosen);
    byId("table").dataset.phase = scene.phase;
    byId("table").classList.toggle("crowded", Math.max(scene.dice.length, scene.slots.length) > CROWD);
    for (const id of ["balances", "level", "headline", "detail"] as const) byId(id).textContent = captions[id];
    reconcile(byId("dice"), scene.dice.length > 0 ? scene.dice.map(die) : [die("clover")]);
    reconcile(byId("slots"), scene.slots.map(slot));
    reconcile(
      byId("stakes"),
      scene.stakes.map(({ multiplier }) => stakeOption(multiplier, multiplier === captions.multiplier)),
    );
    byId("stakes").hidden = captions.inMode;
    act.textContent = captions.button;
    // Not `disabled`, which would take the focus from someone playing by keyboard.
    act.setAttribute("aria-disabled", String(action === null));
  }

  act.onclick = () => {
    const { scene, action } = game.serialize();
    if (action === "complete") game.complete();
    else if (scene) game.roll(captionsOf(scene, chosen).multiplier);
  };
  game.subscribe(draw);
}
