import type { LuckyDice } from "../game/module";
import type { Scene } from "../game/presenter";
import { byId, make, reconcile } from "./dom";
import { amounts, die, slot, titleOf } from "./pieces";

/** Above this many, dice and slots are drawn smaller. */
const CROWD = 5;

function wordsFor({ phase, mode, won, dice }: Scene): [headline: string, detail: string] {
  const winnings = amounts(won, "+");
  switch (phase) {
    case "lucky":
      return ["Lucky Dice!", "What will it be?"];
    case "mode":
      return [titleOf(mode?.targetKey ?? ""), "Your bonus round is on. Finish it to collect the prize."];
    case "returning":
      return [winnings || "Round over", "Back to the table…"];
    case "rolling":
      return [winnings || "Rolling…", ""];
    case "ready":
      return [winnings || (dice.length > 0 ? "Roll again" : "Roll the dice"), ""];
  }
}

/** Draws the game's scene and passes the player's taps to it. */
export function bindTable(game: LuckyDice): void {
  const act = byId("act", HTMLButtonElement);
  let chosen = 1;

  const stakeOf = ({ stakes }: Scene) => stakes.find(({ multiplier }) => multiplier === chosen) ?? stakes[0];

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
    const stake = stakeOf(scene);
    const [headline, detail] = wordsFor(scene);
    const inMode = scene.phase !== "ready" && scene.phase !== "rolling";
    byId("table").dataset.phase = scene.phase;
    byId("table").classList.toggle("crowded", Math.max(scene.dice.length, scene.slots.length) > CROWD);
    byId("balances").textContent = amounts(scene.balances);
    byId("level").textContent = `${scene.isTutorial ? "Tutorial · " : ""}Level ${scene.level}`;
    byId("headline").textContent = headline;
    byId("detail").textContent = detail;
    reconcile(byId("dice"), scene.dice.length > 0 ? scene.dice.map(die) : [die("clover")]);
    reconcile(byId("slots"), scene.slots.map(slot));
    reconcile(
      byId("stakes"),
      scene.stakes.map(({ multiplier }) => stakeOption(multiplier, multiplier === stake?.multiplier)),
    );
    byId("stakes").hidden = inMode;
    const price = stake?.cost ? ` · ${amounts({ [stake.cost.resource]: stake.cost.amount })}` : "";
    act.textContent = inMode ? "Finish and collect" : `Roll${price}`;
    // Not `disabled`, which would take the focus from someone playing by keyboard.
    act.setAttribute("aria-disabled", String(action === null));
  }

  act.onclick = () => {
    const { scene, action } = game.serialize();
    if (action === "complete") game.complete();
    else if (scene) game.roll(stakeOf(scene)?.multiplier ?? 1);
  };
  game.subscribe(draw);
}
