import type { Cost, Rewards } from "@dice/core/runtime";
import type { Heist, SlapDown } from "./mini-games";
import type { Scene } from "./presenter";

/** The cells of a three-by-three grid that hold a pip. */
export const PIPS = new Map([
  ["1", "4"],
  ["2", "26"],
  ["3", "246"],
  ["4", "0268"],
  ["5", "02468"],
  ["6", "023568"],
]);

/** "1,200 coins · 3 gems" */
export function amounts(rewards: Rewards, sign = ""): string {
  return Object.entries(rewards)
    .map(([resource, amount]) => `${sign}${amount.toLocaleString("en")} ${resource}`)
    .join(" · ");
}

/** "slap_down" → "Slap Down" */
export function titleOf(key: string): string {
  return key.replace(/_/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** " · 10 coins", to follow a button's name. */
export function price(cost: Cost | null): string {
  return cost ? ` · ${amounts({ [cost.resource]: cost.amount })}` : "";
}

type Words = [headline: string, detail: string];

const SLAPS = new Map([
  ["hit", "A hit! The pot grows."],
  ["smash", "A smash! The pot leaps."],
  ["miss", "Missed. You keep half the pot."],
]);

function miniGameWords({ phase, won }: Scene, game: SlapDown | Heist): Words {
  const ended = phase === "returning" ? amounts(won, "+") : "";
  if (game.kind === "treasure_heist")
    return ended ? [ended, "Three of a kind!"] : ["Treasure Heist", "Open doors until three of a kind have shown."];
  const last = game.slaps[game.slaps.length - 1];
  const title = game.doubled ? "Slap Down ×2" : "Slap Down";
  if (ended) return [ended, last === "miss" ? (SLAPS.get(last) ?? "") : "The pot is yours."];
  return [
    title,
    last === null
      ? "Here it comes…"
      : (SLAPS.get(last ?? "") ?? "Slap to raise the pot, or take it. A miss halves it."),
  ];
}

/** The words around the dice. */
export function wordsFor(scene: Scene, miniGame: SlapDown | Heist | null): Words {
  const { mode, modeKey, choice, turns } = scene;
  const winnings = amounts(scene.won, "+");
  if (miniGame) return miniGameWords(scene, miniGame);
  switch (scene.phase) {
    case "lucky":
      return ["Lucky Dice!", "What will it be?"];
    case "mode":
      return [titleOf(mode?.targetKey ?? ""), "Your bonus round is on. Finish it to collect the prize."];
    case "choice": {
      const how = choice?.options.some(({ select }) => select)
        ? "Tap dice to select them, then choose."
        : "Your choice.";
      return [titleOf(choice?.phaseId ?? ""), winnings ? `${winnings} so far. ${how}` : how];
    }
    case "returning":
      return [winnings || (modeKey ? titleOf(modeKey) : "Round over"), "Back to the table…"];
    case "rolling":
      return [winnings || "Rolling…", ""];
    case "ready":
      return [winnings || (turns.length > 0 ? "Roll again" : "Roll the dice"), ""];
  }
}
