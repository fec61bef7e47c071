import type { Cost, Popup, PublicView, Rewards } from "@dice/core/runtime";
import type { Stake, Standing } from "./route";

/** What the table looks like at one moment. A null die or slot is still spinning. */
export interface Scene {
  readonly phase: "ready" | "rolling" | "lucky" | "mode" | "returning";
  readonly dice: readonly (string | null)[];
  readonly slots: readonly (string | null)[];
  readonly mode: PublicView["mode"];
  /** What the last roll or mode paid. */
  readonly won: Rewards;
  readonly balances: Rewards;
  readonly level: number;
  readonly isTutorial: boolean;
  readonly stakes: readonly Stake[];
}

/** One beat of a show. `ms` is how long to dwell on it. */
export type Step = { readonly ms: number } & (
  | { readonly kind: "throw"; readonly diceCount: number; readonly cost: Cost | null }
  | { readonly kind: "die"; readonly index: number; readonly face: string }
  | { readonly kind: "reward"; readonly rewards: Rewards }
  | { readonly kind: "popup"; readonly popup: Popup }
  | { readonly kind: "lucky"; readonly slotCount: number }
  | { readonly kind: "slot"; readonly index: number; readonly resultKey: string }
  | { readonly kind: "mode"; readonly mode: NonNullable<PublicView["mode"]> }
  | { readonly kind: "return"; readonly rewards: Rewards }
  | { readonly kind: "settle"; readonly scene: Scene }
);

/** However many dice or slots there are, revealing them all takes this long at most. */
const REVEAL_MS = 1500;

const beat = (usual: number, count: number) => Math.min(usual, Math.floor(REVEAL_MS / count));

/** A roll's steps, in the order in which a player should see them. */
export function rollSteps({ faces, cost, rewards, popups, slots, mode }: PublicView): Step[] {
  const steps: Step[] = [{ kind: "throw", diceCount: faces.length, cost, ms: 420 }];
  faces.forEach((face, index) => {
    steps.push({ kind: "die", index, face, ms: beat(200, faces.length) });
  });
  if (Object.keys(rewards).length > 0) steps.push({ kind: "reward", rewards, ms: 150 });
  for (const popup of popups) steps.push({ kind: "popup", popup, ms: 0 });
  if (slots) {
    steps.push({ kind: "lucky", slotCount: slots.slotCount, ms: 900 });
    slots.slotResultKeys.forEach((resultKey, index) => {
      steps.push({ kind: "slot", index, resultKey, ms: beat(450, slots.slotCount) });
    });
  }
  if (mode) steps.push({ kind: "mode", mode, ms: 0 });
  return steps;
}

/** The way back from a mode to the main loop. */
export function returnStep(rewards: Rewards): Step {
  return { kind: "return", rewards, ms: 1500 };
}

/** The step that ends every show: the table exactly as the server has it. */
export function settleStep({ lastRoll, inMode, balances, level, isTutorial, stakes }: Standing): Step {
  const pending = inMode ? lastRoll : null;
  const scene: Scene = {
    phase: inMode ? "mode" : "ready",
    dice: lastRoll?.faces ?? [],
    slots: pending?.slots?.slotResultKeys ?? [],
    mode: pending?.mode ?? null,
    won: {},
    balances,
    level,
    isTutorial,
    stakes,
  };
  return { kind: "settle", scene, ms: 0 };
}

function plus(balances: Rewards, change: Rewards): Rewards {
  const sum: Record<string, number> = { ...balances };
  for (const resource of Object.keys(change)) sum[resource] = (Number(sum[resource]) || 0) + (change[resource] ?? 0);
  return sum;
}

const spinning = (count: number) => new Array<null>(count).fill(null);
const shown = (all: Scene["dice"], index: number, key: string) => all.map((old, at) => (at === index ? key : old));

/** The scene once a step has happened. Balances move with the show, so that they give nothing away early. */
export function sceneAfter(scene: Scene | null, step: Step): Scene | null {
  if (step.kind === "settle") return { ...step.scene, won: scene?.won ?? {} };
  if (!scene) return null;
  switch (step.kind) {
    case "throw": {
      const balances = plus(scene.balances, step.cost ? { [step.cost.resource]: -step.cost.amount } : {});
      return { ...scene, phase: "rolling", dice: spinning(step.diceCount), slots: [], mode: null, won: {}, balances };
    }
    case "die":
      return { ...scene, dice: shown(scene.dice, step.index, step.face) };
    case "reward":
      return { ...scene, won: step.rewards, balances: plus(scene.balances, step.rewards) };
    case "popup":
      return scene;
    case "lucky":
      return { ...scene, phase: "lucky", slots: spinning(step.slotCount) };
    case "slot":
      return { ...scene, slots: shown(scene.slots, step.index, step.resultKey) };
    case "mode":
      return { ...scene, phase: "mode", mode: step.mode };
    case "return":
      return { ...scene, phase: "returning", won: step.rewards, balances: plus(scene.balances, step.rewards) };
  }
}
