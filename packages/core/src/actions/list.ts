import type { ActionType } from "../extensions/definitions";
import { addMultiplier } from "./add-multiplier";
import { enterMode } from "./enter-mode";
import { grantReward } from "./grant-reward";
import { showPopup } from "./show-popup";
import { triggerLuckyDice } from "./trigger-lucky-dice";

export const ACTION_TYPES: readonly ActionType[] = [grantReward, addMultiplier, triggerLuckyDice, enterMode, showPopup];
