import type { Game } from "./game";

/**
 * The multipliers that a host takes for this game, lowest first; undefined if it may take any. They are the config's
 * `multipliers`. A game with no list that keeps state between rounds takes only 1: a player who can tell when a
 * guarantee is due would otherwise raise the stake for just that round.
 */
export function stakesOf({ program: { multipliers, layout } }: Game): number[] | undefined {
  if (multipliers) return multipliers.slice().sort((a, b) => a - b);
  return layout.slots.some(({ scope }) => scope === "player") ? [1] : undefined;
}
