import type { Cost, CounterWords, Popup, Rewards, SeatWords } from "@dice/core/runtime";
import type { CallView, Choice, Stake, Standing, Turn, Worded } from "@dice/server/route";

/** What the table looks like at one moment. A null die or slot is still spinning. */
export interface Scene {
  /** `choice` waits for the player, `mode` waits to be completed, and `returning` shows how either ended. */
  readonly phase: "ready" | "rolling" | "lucky" | "choice" | "mode" | "returning";
  readonly dice: readonly (string | null)[];
  readonly slots: readonly (string | null)[];
  /** The mode that waits to be completed. */
  readonly mode: CallView["mode"];
  /** The mode that is being played. */
  readonly modeKey: string | null;
  readonly choice: Choice | null;
  /** The round's steps that have been shown. */
  readonly turns: readonly Turn[];
  /** The round's public counters and stake. */
  readonly counters: CallView["counters"];
  readonly counterWords: Worded<readonly CounterWords[]>;
  /** In a match: each seat's score and counters, and whose dice these are. */
  readonly seatWords: Worded<readonly SeatWords[]>;
  readonly seat: number | undefined;
  readonly multiplier: number;
  /** What was paid as each entry of a list was picked, by its counter. */
  readonly filled: Readonly<Record<string, Rewards>>;
  /** What the round has paid. */
  readonly won: Rewards;
  readonly balances: Rewards;
  readonly level: number;
  readonly isTutorial: boolean;
  readonly stakes: readonly Stake[];
  readonly refill: Cost | null;
}

/** One beat of a show. `ms` is how long to dwell on it. */
export type Step = { readonly ms: number } & (
  | { readonly kind: "begin"; readonly multiplier: number }
  | { readonly kind: "pay"; readonly cost: Cost }
  | { readonly kind: "throw"; readonly dice: Scene["dice"]; readonly seat?: number | undefined }
  | { readonly kind: "die"; readonly index: number; readonly face: string }
  | { readonly kind: "lucky"; readonly slotCount: number }
  | { readonly kind: "slot"; readonly index: number; readonly resultKey: string }
  | {
      readonly kind: "turn";
      readonly turn: Turn;
      readonly rewards: Rewards;
      readonly after?: Pick<Scene, "counters" | "counterWords" | "seatWords">;
    }
  | { readonly kind: "popup"; readonly popup: Popup; readonly index: number }
  | { readonly kind: "mode"; readonly mode: NonNullable<CallView["mode"]> }
  | { readonly kind: "return"; readonly rewards: Rewards }
  | { readonly kind: "settle"; readonly scene: Scene }
);

/** However many dice or slots there are, revealing them all takes this long at most. */
const REVEAL_MS = 1500;
/** A call of many steps is hurried, to take this long at most. */
const SHOW_MS = 8000;

const revealMs = (usual: number, count: number) => Math.min(usual, Math.floor(REVEAL_MS / count));
const spinning = (count: number) => new Array<null>(count).fill(null);

function throwSteps({ faces, seat }: Turn, held: Scene["dice"]): Step[] {
  const dice = faces.map((face, index) => (held[index] === face ? face : null));
  const steps: Step[] = [{ kind: "throw", dice, seat, ms: 420 }];
  faces.forEach((face, index) => {
    if (dice[index] === null) steps.push({ kind: "die", index, face, ms: revealMs(200, faces.length) });
  });
  return steps;
}

function luckySteps({ slotCount, slotResultKeys }: NonNullable<CallView["slots"]>): Step[] {
  const steps: Step[] = [{ kind: "lucky", slotCount, ms: 900 }];
  return steps.concat(
    slotResultKeys.map((resultKey, index) => ({ kind: "slot", index, resultKey, ms: revealMs(450, slotCount) })),
  );
}

function countersAfter(view: CallView | null): Pick<Scene, "counters" | "counterWords" | "seatWords"> {
  const worded = Object.entries(view?.words ?? {});
  return {
    counters: view?.counters ?? {},
    counterWords: Object.fromEntries(worded.map(([language, { counters }]) => [language, counters])),
    seatWords: Object.fromEntries(worded.map(([language, { seats }]) => [language, seats])),
  };
}

/** The way back from a mode to the main loop. `rewards` is what has not been shown yet. */
export function returnStep(rewards: Rewards): Step {
  return { kind: "return", rewards, ms: 1800 };
}

/**
 * A roll's or a choice's steps, in the order in which a player should see them. For a choice, `held` has the dice that
 * the player selected, by place, which lie still if they come up the same.
 */
export function callSteps(view: CallView, held?: Scene["dice"]): Step[] {
  const { cost, slots, mode } = view;
  let steps: Step[] = held ? [] : [{ kind: "begin", multiplier: view.multiplier, ms: 0 }];
  if (cost) steps.push({ kind: "pay", cost, ms: 0 });
  const luckyTurn = view.steps.find(({ modeKey }) => modeKey) ?? view.steps[view.steps.length - 1];
  const firstThrow = view.steps.find(({ threw }) => threw);
  view.steps.forEach((turn, index) => {
    const { rewards } = turn;
    if (turn.threw) steps = steps.concat(throwSteps(turn, (turn === firstThrow && held) || []));
    if (slots && turn === luckyTurn) steps = steps.concat(luckySteps(slots));
    const isLast = index === view.steps.length - 1;
    steps.push({
      kind: "turn",
      turn,
      rewards,
      after: isLast ? countersAfter(view) : undefined,
      ms: !turn.threw ? 0 : isLast ? 150 : 500,
    });
  });
  steps = steps.concat(view.popups.map((popup, index) => ({ kind: "popup", popup, index, ms: 0 })));
  if (mode) steps.push({ kind: "mode", mode, ms: 0 });
  const total = steps.reduce((sum, { ms }) => sum + ms, 0);
  return total > SHOW_MS ? steps.map((step) => ({ ...step, ms: Math.floor((step.ms * SHOW_MS) / total) })) : steps;
}

/** The step that ends every show: the table exactly as the server has it. */
export function settleStep(standing: Standing): Step {
  const { lastRoll, round, choice, inMode, balances, level, isTutorial, stakes, refill } = standing;
  const open = inMode || choice ? round : null;
  const turns = round?.turns ?? [];
  // Once a mode is over, the dice that started it come back, and not its last door.
  const last = turns.find(({ modeKey }) => modeKey && !open) ?? turns.filter(({ threw }) => threw).pop();
  const scene: Scene = {
    phase: inMode ? "mode" : choice ? "choice" : "ready",
    dice: choice?.faces ?? last?.faces ?? [],
    slots: open?.slots?.slotResultKeys ?? [],
    mode: inMode ? (lastRoll?.mode ?? null) : null,
    modeKey: choice ? (round?.modeKey ?? null) : null,
    choice,
    turns,
    ...countersAfter(lastRoll),
    seat: choice?.seat,
    multiplier: round?.multiplier ?? 1,
    filled: round?.filled ?? {},
    won: round?.won ?? {},
    balances,
    level,
    isTutorial,
    stakes,
    refill,
  };
  return { kind: "settle", scene, ms: 0 };
}

/** What a player holds of a resource, whatever its name. */
export function amountIn(amounts: Rewards, resource: string): number {
  return Number(amounts[resource]) || 0;
}

function plus(balances: Rewards, change: Rewards): Rewards {
  const sum: Record<string, number> = { ...balances };
  for (const resource of Object.keys(change)) sum[resource] = amountIn(sum, resource) + amountIn(change, resource);
  return sum;
}

const paid = (scene: Scene, rewards: Rewards) => ({
  ...scene,
  won: plus(scene.won, rewards),
  balances: plus(scene.balances, rewards),
});
const revealed = (all: Scene["dice"], index: number, key: string) => all.map((old, at) => (at === index ? key : old));

/** The scene once a step has happened. Balances move with the show, so that they give nothing away early. */
export function sceneAfter(scene: Scene | null, step: Step): Scene | null {
  if (step.kind === "settle") return step.scene;
  if (!scene) return null;
  switch (step.kind) {
    case "begin": {
      const counterWords = stakeOf(scene, step.multiplier)?.words ?? {};
      const fresh = { slots: [], turns: [], counters: {}, counterWords, seatWords: {}, filled: {}, won: {} };
      return { ...scene, ...fresh, phase: "rolling", multiplier: step.multiplier };
    }
    case "pay":
      return { ...scene, balances: plus(scene.balances, { [step.cost.resource]: -step.cost.amount }) };
    case "throw":
      return { ...scene, phase: "rolling", dice: step.dice, seat: step.seat };
    case "die":
      return { ...scene, dice: revealed(scene.dice, step.index, step.face) };
    case "lucky":
      return { ...scene, phase: "lucky", slots: spinning(step.slotCount) };
    case "slot":
      return { ...scene, slots: revealed(scene.slots, step.index, step.resultKey) };
    case "turn": {
      const { turn, after } = step;
      return {
        ...paid(scene, step.rewards),
        turns: scene.turns.concat(turn),
        modeKey: turn.modeKey ?? scene.modeKey,
        ...after,
      };
    }
    case "popup":
      return scene;
    case "mode":
      return { ...scene, phase: "mode", mode: step.mode, modeKey: null };
    case "return":
      return { ...paid(scene, step.rewards), phase: "returning" };
  }
}

/** The stake that a roll would be made at. */
export function stakeOf({ stakes }: Scene, picked: number | null): Stake | undefined {
  return stakes.find(({ multiplier }) => multiplier === picked) ?? stakes[0];
}
