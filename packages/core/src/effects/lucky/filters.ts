import type { CandidateConfig } from "../../format/schema";
import type { RollContext } from "../../model/context";
import { defineFilter, type FilterType } from "../../model/extensions";

/** A game with an enabled `minLevel` refuses a request that has no level, so none is ever read as 0 here. */
export function isUnlocked({ minLevel }: CandidateConfig, { playerLevel }: RollContext): boolean {
  return minLevel === 0 || (playerLevel !== undefined && playerLevel >= minLevel);
}

const enabled = defineFilter({
  type: "Enabled",
  reads: [],
  compile: () => (pool) => pool.filter(({ config }) => config.enabled),
});

const progress = defineFilter({
  type: "Progress",
  reads: ["request"],
  compile: () => (pool, roll) => pool.filter(({ config }) => isUnlocked(config, roll)),
});

const source = defineFilter({
  type: "Source",
  reads: ["request"],
  compile: () => (pool, roll) =>
    pool.filter(({ config }) => config.sourceFilter.length === 0 || config.sourceFilter.includes(roll.triggerSource)),
});

const cooldown = defineFilter({
  type: "Cooldown",
  // Cooldowns are the engine's own state. Declaring "state" would say that it may read any counter too.
  reads: [],
  compile: () => (pool, roll) => pool.filter((candidate) => !roll.isCoolingDown(candidate)),
});

const tutorial = defineFilter({
  type: "Tutorial",
  reads: ["request"],
  compile: () => (pool, roll) => {
    const only = roll.isTutorial ? pool.filter(({ config }) => config.tutorial === "only") : [];
    const barred = roll.isTutorial ? "never" : "only";
    return only.length > 0 ? only : pool.filter(({ config }) => config.tutorial !== barred);
  },
});

/** These always run, in this order. */
export const FILTER_TYPES: readonly FilterType[] = [enabled, progress, source, cooldown, tutorial];
