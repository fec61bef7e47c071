import type { Env, Term } from "@dice/formula/host";
import type { ComboFacts } from "../facts/facts";
import type { LuckyCandidate } from "../lucky/candidates";
import type { RollRequest } from "../request/request";

/** What a matcher, filter or mode rule may look at. The comments name what it must declare in `reads` to do so. */
export interface RollContext extends Env {
  /** `"counts"`; and `"order"` for `faces` and `orderedKey`. */
  facts(): ComboFacts;
  /** `"request"`, as for the four below, which have their defaults filled in. */
  readonly request: RollRequest;
  readonly multiplier: number;
  readonly triggerSource: string;
  readonly isTutorial: boolean;
  readonly playerLevel: number | undefined;
  /** `"state"`: a counter's value before this roll. */
  counter(name: string): number;
  /** `"state"`. */
  isCoolingDown(candidate: LuckyCandidate): boolean;
  /** The value of what `Site.number` compiled. What a formula reads needs no declaring. */
  read(term: Term): number;
}

/** What an action may do. Nothing takes effect unless the whole roll succeeds. */
export interface ActionContext extends RollContext {
  /** Adds to what the roll pays, before multipliers. */
  grant(resource: string, amount: number): void;
  /** Grants the amount of `defaultReward`, in its resource or in this one. */
  grantDefault(resource?: string): void;
  addMultiplier(amount: number, reason?: string): void;
  showPopup(popupKey: string, params?: Record<string, unknown>): void;
  /** Only a roll's first call of this or of `enterMode` does anything. */
  triggerLuckyDice(): void;
  enterMode(targetKey: string, modeKey?: string): void;
}
