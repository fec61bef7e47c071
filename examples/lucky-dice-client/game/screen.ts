import type { Cost } from "@dice/core/runtime";
import type { Choice, Stake } from "@dice/server/route";
import { amounts, price, titleOf, wordsFor } from "./captions";
import { type Heist, miniGameOf, type SlapDown } from "./mini-games";
import type { Move, TableView } from "./module";
import { amountIn, type Scene, stakeOf } from "./presenter";

/** Something to tap. A view passes its `move` to the game's `play`. */
export interface Control {
  readonly label: string;
  readonly move: Move;
  readonly enabled: boolean;
}

/** Everything on the table, so that a view only draws and decides nothing. */
export interface Screen {
  readonly headline: string;
  readonly detail: string;
  /** What the player must know, such as why they cannot roll. It stays until it no longer holds. */
  readonly message: string;
  readonly balances: string;
  readonly level: string;
  /** "Keys 1", for each public counter. */
  readonly counters: readonly string[];
  /** Whether a bonus is on. */
  readonly inMode: boolean;
  /** Drawn in place of the dice and slots. */
  readonly miniGame: SlapDown | Heist | null;
  /** One for each door of a heist. */
  readonly doors: readonly (Control & { readonly face: string | null })[];
  /** A null face is in the air. `move` is there while dice may be selected. */
  readonly dice: readonly { readonly face: string | null; readonly selected: boolean; readonly move?: Move }[];
  readonly slots: Scene["slots"];
  /** Empty during a round. */
  readonly stakes: readonly (Control & { readonly picked: boolean; readonly affordable: boolean })[];
  readonly buttons: readonly (Control & { readonly primary: boolean })[];
}

const affords = ({ balances }: Scene, cost: Cost | null) => !cost || amountIn(balances, cost.resource) >= cost.amount;

function choiceButtons(
  { options }: Choice,
  { selected, action }: TableView,
  miniGame: Screen["miniGame"],
): Screen["buttons"] {
  const bits = selected.reduce((mask, place) => mask | (1 << place), 0);
  return options.map(({ choiceId, select, cost, selections }) => {
    const pot = miniGame?.kind === "slap_down" && choiceId === "take" ? ` ${amounts({ coins: miniGame.pot })}` : "";
    return {
      label: `${titleOf(choiceId)}${pot}${select ? ` (${selected.length} selected)` : ""}${price(cost)}`,
      move: { kind: "choose", choiceId, dice: select ? selected : undefined },
      enabled: action === "choose" && (selections?.includes(bits) ?? true),
      primary: options.length === 1 || (miniGame !== null && choiceId === "slap"),
    };
  });
}

function buttonsOf(
  scene: Scene,
  view: TableView,
  stake: Stake | undefined,
  miniGame: Screen["miniGame"],
): Screen["buttons"] {
  const only = (label: string, move: Move, allowed = true) => [
    { label, move, enabled: allowed && view.action === move.kind, primary: true },
  ];
  if (scene.choice) return miniGame?.kind === "treasure_heist" ? [] : choiceButtons(scene.choice, view, miniGame);
  if (scene.mode) return only("Finish and collect", { kind: "complete" });
  if (scene.refill) return only(`Get ${amounts({ [scene.refill.resource]: scene.refill.amount })}`, { kind: "refill" });
  return only(`Roll${price(stake?.cost ?? null)}`, { kind: "roll" }, stake !== undefined && affords(scene, stake.cost));
}

function shortfall(scene: Scene, stake: Stake | undefined): string {
  if (scene.phase !== "ready") return "";
  if (!stake) return "No roll is on offer at the moment.";
  const { cost, multiplier } = stake;
  if (!cost || affords(scene, cost)) return "";
  const have = `You have ${amounts({ [cost.resource]: amountIn(scene.balances, cost.resource) })}`;
  if (scene.stakes.some((other) => affords(scene, other.cost)))
    return `${have}, and ×${multiplier} costs ${cost.amount.toLocaleString("en")}. Pick a lower stake.`;
  return `${have}, too few for a roll. ${scene.refill ? "Take a free refill to play on." : "Add to your balance to play on."}`;
}

/** What to draw; null until the game has started. */
export function screenOf(view: TableView): Screen | null {
  const { scene, action, selected } = view;
  if (!scene) return null;
  const stake = stakeOf(scene, view.picked);
  const miniGame = miniGameOf(scene);
  const inMode = scene.slots.length > 0 || scene.modeKey !== null || scene.mode !== null;
  const inRound = inMode || scene.choice !== null;
  const selecting = scene.phase === "choice" && scene.choice?.options.some(({ select }) => select);
  const counters = miniGame ? {} : inRound && scene.choice ? scene.counters : (stake?.counters ?? {});
  const [headline, detail] = wordsFor(scene, miniGame);
  return {
    headline,
    detail,
    message: view.message || shortfall(scene, stake),
    balances: amounts(scene.balances),
    level: `${scene.isTutorial ? "Tutorial · " : ""}Level ${scene.level}`,
    counters: Object.entries(counters).map(([name, value]) => `${titleOf(name)} ${value.toLocaleString("en")}`),
    inMode,
    miniGame,
    doors: (miniGame?.kind === "treasure_heist" ? miniGame.doors : []).map((face, spot) => ({
      face,
      label: face === null ? `Door ${spot + 1}` : `Door ${spot + 1}: ${face}`,
      move: { kind: "choose", choiceId: "open", spot },
      enabled: face === null && action === "choose",
    })),
    dice: (miniGame ? [] : scene.turns.length + scene.dice.length > 0 ? scene.dice : ["clover"]).map((face, place) => ({
      face,
      selected: selected.includes(place),
      move: selecting ? { kind: "select", place } : undefined,
    })),
    slots: miniGame ? [] : scene.slots,
    stakes: (inRound ? [] : scene.stakes).map(({ multiplier, cost }) => ({
      label: `×${multiplier}`,
      move: { kind: "stake", multiplier },
      enabled: true,
      picked: multiplier === stake?.multiplier,
      affordable: affords(scene, cost),
    })),
    buttons: buttonsOf(scene, view, stake, miniGame),
  };
}
