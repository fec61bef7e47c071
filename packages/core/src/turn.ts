import { noRandom, readTerm, showValue, type Term, unknownName } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import { facesOf } from "./dice/show-dice";
import type { ActionContext } from "./extensions/context";
import { type ComboFacts, factsOf } from "./facts/facts";
import type { Engine } from "./game";
import { MAX_DICE } from "./limits";
import type { LuckyCandidate } from "./lucky/candidates";
import { playLuckyDice } from "./lucky/flow";
import { enterByKeys } from "./modes/resolve";
import type { Mode } from "./modes/targets";
import { EMPTY_REQUEST, type RollRequest } from "./request/request";
import type { FallbackType, Outcome, Popup } from "./result";
import { Purse } from "./rewards/purse";
import { type Failure, fail, RollError } from "./roll-error";
import { NO_MATCH } from "./rules/match";
import type { Rulebook } from "./rules/rulebook";
import type { Matched } from "./rules/rules";
import { isCooling } from "./state/cooldowns";
import type { LastPick } from "./state/state";
import type { Journal } from "./trace/journal";

/** The working memory of one roll. It is used again for the next, so that a roll allocates little but its result. */
export class Turn implements ActionContext {
  readonly values: Float64Array;
  random: RandomSource = noRandom;
  readonly stored = undefined;
  readonly onWarning = undefined;
  /** Present only while a trace is being made. */
  journal: Journal | undefined = undefined;
  /** The place in the config that is running, for errors that do not know their own. */
  at = "";

  // From the request.
  request: RollRequest = EMPTY_REQUEST;
  rulebook: Rulebook;
  multiplier = 1;
  triggerSource = "";
  isTutorial = false;
  playerLevel: number | undefined = undefined;
  now: number | undefined = undefined;

  // From the state. Counters are in `values`.
  hasState = false;
  rollNumber = 1;
  /** By candidate index. */
  readonly lastPicks: (LastPick | undefined)[];

  /** The rank of the face that each die shows. */
  readonly ranks = new Uint8Array(MAX_DICE);
  private knownFacts: ComboFacts | undefined = undefined;

  // What the roll comes to.
  matched: Matched = NO_MATCH;
  readonly rewards = new Purse();
  readonly payout = new Purse();
  boost = 1;
  popups: Popup[] | undefined = undefined;
  private hasBranched = false;
  result: LuckyCandidate | undefined = undefined;
  wasPicked = false;
  slotCount = 0;
  mode: Mode | undefined = undefined;
  /** Why a mode's `when` could not be answered, if the roll fell back for that reason. */
  modeFailure: Failure | undefined = undefined;
  fallback: FallbackType | undefined = undefined;
  cost = 0;
  outcome: Outcome = "none";

  constructor(readonly engine: Engine) {
    this.values = new Float64Array(engine.slotCount);
    this.rulebook = engine.firstRulebook;
    this.lastPicks = engine.lucky.candidates.map(() => undefined);
  }

  /** Forgets what the last roll came to. */
  clear(): void {
    this.matched = NO_MATCH;
    this.rewards.size = 0;
    this.payout.size = 0;
    this.boost = 1;
    this.popups = undefined;
    this.hasBranched = false;
    this.result = undefined;
    this.wasPicked = false;
    this.mode = undefined;
    this.modeFailure = undefined;
    this.fallback = undefined;
  }

  forgetFacts(): void {
    this.knownFacts = undefined;
  }

  facts(): ComboFacts {
    const { set } = this.rulebook;
    this.knownFacts ??= factsOf(facesOf(set, this.ranks), facesOf(set, this.ranks.slice(0, set.dice.length).sort()));
    return this.knownFacts;
  }

  read(term: Term): number {
    return readTerm(term, this);
  }

  counter(name: string): number {
    const { counters } = this.engine;
    const counter = counters.find((declared) => declared.name === name);
    if (!counter)
      throw new RollError(
        unknownName(
          "counter",
          name,
          counters.map((declared) => declared.name),
          this.at,
        ),
      );
    if (!this.hasState) fail("missing-state", "state", `No state was given, and ${this.at} reads a counter.`);
    return this.values[counter.slot] ?? 0;
  }

  isCoolingDown(candidate: LuckyCandidate): boolean {
    return isCooling(candidate, this.lastPicks[candidate.index], this.rollNumber, this.now);
  }

  grant(resource: string, amount: number): void {
    if (!Number.isFinite(amount) || typeof resource !== "string" || resource === "__proto__") {
      fail("bad-amount", this.at, `${showValue(amount)} of ${showValue(resource)} cannot be granted.`);
    }
    this.journal?.grants.push({ resource, amount, path: this.at });
    this.rewards.add(resource, amount, this.at);
  }

  grantDefault(resource: string = this.engine.defaultReward.resource): void {
    this.grant(resource, this.read(this.engine.defaultReward.term));
  }

  addMultiplier(amount: number, reason?: string): void {
    if (typeof amount !== "number" || !Number.isFinite(this.boost + amount))
      fail("bad-amount", this.at, `${showValue(amount)} cannot be added to the multiplier.`);
    this.journal?.addedMultipliers.push({ amount, reason: reason ?? null, path: this.at });
    this.boost += amount;
  }

  showPopup(popupKey: string, params: Record<string, unknown> = {}): void {
    this.popups ??= [];
    this.popups.push({ popupKey, params });
  }

  triggerLuckyDice(): void {
    if (this.mayBranch()) playLuckyDice(this);
  }

  enterMode(targetKey: string, modeKey?: string): void {
    if (this.mayBranch()) enterByKeys(this, targetKey, modeKey);
  }

  fallBack(type: FallbackType, reason: string): void {
    this.fallback = type;
    this.journal?.fallbacks.push({ type, reason });
    if (type === "normal_reward") this.grantDefault();
  }

  private mayBranch(): boolean {
    const isFirst = !this.hasBranched;
    this.hasBranched = true;
    if (!isFirst) this.journal?.skipAction();
    return isFirst;
  }
}

/** The game's spare turn, or a new one if a call is using it. Put it back in `spareTurn` when done. */
export function takeTurn(engine: Engine): Turn {
  const turn = engine.spareTurn ?? new Turn(engine);
  engine.spareTurn = undefined;
  return turn;
}
