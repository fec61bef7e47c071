import type { EffectType } from "../../model/extensions";
import { addMultiplier } from "./add-multiplier";
import { addCounter, setCounter } from "./change-counter";
import { enterMode } from "./enter-mode";
import { goTo } from "./go-to";
import { grantFaces } from "./grant-faces";
import { grantReward } from "./grant-reward";
import { holdDice } from "./hold-dice";
import { refill } from "./refill";
import { showPopup } from "./show-popup";
import { triggerLuckyDice } from "./trigger-lucky-dice";

export const ACTION_TYPES: readonly EffectType[] = [
  grantReward,
  addMultiplier,
  triggerLuckyDice,
  enterMode,
  showPopup,
  goTo,
  setCounter,
  addCounter,
  holdDice,
  grantFaces,
  refill,
];
