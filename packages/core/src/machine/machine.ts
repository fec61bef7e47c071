import { noRandom, readTerm, type Term } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import { factsOf, makeDice } from "../dice/dice";
import { addMultiplier, grant } from "../effects/grants";
import { runLuckyDice } from "../effects/lucky/flow";
import { resolveMode } from "../effects/modes";
import type { LuckyCandidate } from "../model/context";
import type { Dice, DiceSet } from "../model/dice";
import type { Play, Witness } from "../model/effects";
import type { ComboFacts } from "../model/facts";
import { fail, failUnknown } from "../model/failure";
import type { Move } from "../model/move";
import { END, type Position, type Slot } from "../model/position";
import type { Prizes } from "../model/prizes";
import type { Program } from "../model/program";
import type { Phase } from "../model/rules";
import type { Moment } from "../model/state-kind";
import type { Step } from "../model/step";
import type { RollRequest } from "../model/stored";
import { NO_MATCH } from "../rules/matched";

/** A step in which nothing has happened yet. */
export function newStep(phase: Phase, move: Move | undefined, boost: number, seat?: number): Step {
  return {
    phase,
    seat,
    move,
    dice: undefined,
    threw: false,
    matched: NO_MATCH,
    rewards: undefined,
    payout: undefined,
    boost,
    popups: undefined,
    hasBranched: false,
    goesTo: phase.next,
    removes: false,
    passesTo: undefined,
    result: undefined,
    wasPicked: false,
    slotCount: 0,
    mode: undefined,
    modeFailure: undefined,
    fallback: undefined,
    pays: false,
    cost: 0,
    price: undefined,
  };
}

export interface MachineOptions extends Partial<Pick<Position, "marks" | "pace">> {
  /** Slots of a tool's own, which follow the game's and which the machine never touches. */
  readonly addedSlots?: readonly Slot[];
}

/**
 * A position, the terms of its round, and the step that is being played from it. It is the context that rules and
 * actions get; `step.ts` moves it on. Whoever owns one answers its draws through `random`.
 */
export class Machine implements Play, Moment {
  readonly prizes: Prizes;
  readonly position: Position;

  request: RollRequest = {};
  /** What the first step throws. */
  firstSet: DiceSet;
  multiplier = 1;
  seatCount: number;
  /** The round's number. Tools that keep no count leave it at 1. */
  round = 1;
  /** False only where rules are matched for no player. */
  hasState = true;

  step: Step;
  view: Dice;
  selected: readonly number[] | undefined = undefined;
  at = "";
  /** What formulas read: the request, the dice in view, and the position as it was before the step. */
  values: Float64Array;

  random: RandomSource = noRandom;
  witness: Witness | undefined = undefined;
  readonly stored = undefined;
  readonly onWarning = undefined;

  constructor(
    readonly program: Program,
    { marks, pace, addedSlots = [] }: MachineOptions = {},
  ) {
    this.prizes = program;
    this.firstSet = program.firstSet;
    this.seatCount = program.layout.seats?.min ?? 1;
    this.view = makeDice(program.firstSet, []);
    const slots = Float64Array.from(program.layout.slots.concat(addedSlots), ({ start }) => start);
    this.position = { phase: END, isFirst: false, dice: this.view, held: [], boost: 1, slots, marks, pace };
    this.step = newStep(program.start, undefined, 1);
    this.values = new Float64Array(program.slotCount);
  }

  get seat(): number {
    return this.seatInMatch ?? 1;
  }

  /** Whose turn it is; undefined in a game for one. */
  get seatInMatch(): number | undefined {
    const { seats } = this.program.layout;
    return seats && this.position.slots[seats.slot];
  }

  get triggerSource(): string {
    return this.request.triggerSource ?? "normal_roll";
  }

  get isTutorial(): boolean {
    return this.request.isTutorial ?? false;
  }

  get playerLevel(): number | undefined {
    return this.request.playerLevel ?? undefined;
  }

  get now(): number | undefined {
    return this.request.now ?? undefined;
  }

  facts(): ComboFacts {
    return factsOf(this.view);
  }

  read(term: Term): number {
    return readTerm(term, this);
  }

  counter(name: string): number {
    const { counters } = this.program.layout;
    const counter = counters.find((declared) => declared.name === name);
    if (!counter) {
      const names = counters.map((declared) => declared.name);
      failUnknown("counter", name, names, this.at);
    }
    if (!this.hasState) fail("missing-state", "state", `No state was given, and ${this.at} reads a counter.`);
    return this.values[counter.variable] ?? 0;
  }

  isCoolingDown({ index }: LuckyCandidate): boolean {
    const cooldown = this.program.lucky.candidates[index]?.cooldown;
    return cooldown !== undefined && this.hasState && this.position.slots[cooldown.slot] !== 0;
  }

  grant(resource: string, amount: number): void {
    grant(this, resource, amount, false);
  }

  grantFlat(resource: string, amount: number): void {
    grant(this, resource, amount, true);
  }

  grantDefault(resource: string = this.prizes.defaultReward.resource): void {
    grant(this, resource, this.read(this.prizes.defaultReward.term), false);
  }

  addMultiplier(amount: number, reason?: string): void {
    addMultiplier(this, amount, reason);
  }

  showPopup(popupKey: string, params: Record<string, unknown> = {}): void {
    this.step.popups ??= [];
    this.step.popups.push({ popupKey, params });
  }

  goTo(phase: number): void {
    if (this.program.phases[phase] === undefined)
      fail("extension", this.at, "goTo takes a phase that site.phase gave.");
    if (this.mayBranch()) this.step.goesTo = phase;
  }

  triggerLuckyDice(): void {
    if (this.mayBranch()) runLuckyDice(this);
  }

  enterMode(targetKey: string, modeKey?: string): void {
    if (this.mayBranch()) resolveMode(this, targetKey, modeKey);
  }

  /** Whether this is the step's first action that decides where the round goes on. Only that one runs. */
  protected mayBranch(): boolean {
    const isFirst = !this.step.hasBranched;
    this.step.hasBranched = true;
    if (!isFirst) this.witness?.actionSkipped?.();
    return isFirst;
  }
}
