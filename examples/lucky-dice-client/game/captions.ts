import type { Rewards } from "@dice/core/runtime";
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

/** What any view writes around the dice, for a player who last picked the multiplier `chosen`. */
export function captionsOf(scene: Scene, chosen: number) {
  const [headline, detail] = wordsFor(scene);
  const stake = scene.stakes.find(({ multiplier }) => multiplier === chosen) ?? scene.stakes[0];
  const price = stake?.cost ? ` · ${amounts({ [stake.cost.resource]: stake.cost.amount })}` : "";
  const inMode = scene.phase !== "ready" && scene.phase !== "rolling";
  return {
    headline,
    detail,
    inMode,
    multiplier: stake?.multiplier ?? 1,
    balances: amounts(scene.balances),
    level: `${scene.isTutorial ? "Tutorial · " : ""}Level ${scene.level}`,
    button: inMode ? "Finish and collect" : `Roll${price}`,
  };
}
