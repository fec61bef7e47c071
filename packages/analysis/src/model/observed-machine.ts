import {
  type Bounded,
  type MachineOptions,
  type Move,
  type Phase,
  type Rule,
  runLuckyDice,
  Stepper,
  weighPool,
} from "@dice/core/engine";
import type { Game } from "@dice/core/runtime";
import { DrawPath } from "./draw-path";
import { type EventNames, eventNamesOf, fallbackEvent, firstEvent, NO_MATCH_EVENT } from "./events";
import { type Grant, LabelTable, NO_STEP } from "./labels";

/** What an action did to a counter. */
export interface Change {
  readonly of: Bounded;
  readonly amount: number;
  readonly isAdded: boolean;
}

/** The engine's stepper, noting what the figures need. */
export class ObservedMachine extends Stepper {
  readonly names: EventNames;
  labels = new LabelTable();
  /** The last step began its round. */
  wasFirst = false;
  /** Those of the last step, after `noteChanges`. */
  changes: Change[] = [];
  private fallbacks: number[] = [];
  private grants: Grant[] = [];
  readonly firstRule: number;
  private readonly firstResult: number;
  readonly firstChoice: number;
  private readonly modeEvents: ReadonlyMap<string, number>;

  /** With `splitsPay`, labels say which rule granted what. */
  constructor(game: Game, splitsPay: boolean, options: MachineOptions) {
    super(game.program, options);
    this.names = eventNamesOf(game);
    this.firstRule = firstEvent(this.names, "rules");
    this.firstResult = firstEvent(this.names, "results");
    this.firstChoice = firstEvent(this.names, "choices");
    const firstMode = firstEvent(this.names, "modes");
    this.modeEvents = new Map(this.names.modes.map((modeKey, index) => [modeKey, firstMode + index]));
    /** By the path of each action. */
    const owners = new Map<string, number>();
    const own = ({ actions, index }: Rule, first: number): void => {
      for (const { path } of actions) owners.set(path, first + index);
    };
    for (const rule of splitsPay ? game.program.rules : []) own(rule, this.firstRule);
    for (const { choices = [] } of game.program.phases) for (const { rule } of choices) own(rule, this.firstChoice);
    this.witness = {
      granted: splitsPay
        ? (resource, amount, path, isFlat) =>
            this.grants.push({ event: owners.get(path) ?? NO_MATCH_EVENT, resource, amount, isFlat })
        : undefined,
      fellBack: (type) => this.fallbacks.push(fallbackEvent(type)),
    };
  }

  noteChanges(): void {
    this.witness = { ...this.witness, changed: (of, amount, isAdded) => this.changes.push({ of, amount, isAdded }) };
  }

  override play(phase: Phase, move: Move | undefined, ranks: readonly number[] | undefined): void {
    this.wasFirst = this.position.isFirst;
    if (this.fallbacks.length > 0) this.fallbacks = [];
    if (this.grants.length > 0) this.grants = [];
    if (this.changes.length > 0) this.changes = [];
    super.play(phase, move, ranks);
  }

  override triggerLuckyDice(): void {
    const { random } = this;
    if (!(random instanceof DrawPath)) super.triggerLuckyDice();
    else if (this.mayBranch())
      runLuckyDice(
        this,
        random.luckyPool(() => weighPool(this)),
      );
  }

  /** What happened in the last step. As in its result, a failed call has its first step's rules and nothing else. */
  events(): number[] {
    const { matched, move, phase, result, mode } = this.step;
    const events: number[] = [];
    if (this.failure && !this.wasFirst) return events;
    for (const { index } of matched.rules) events.push(this.firstRule + index);
    if (this.failure) return events;
    if (move) events.push(this.firstChoice + move.choice.rule.index);
    else if (events.length === 0 && phase.throwsRequested) events.push(NO_MATCH_EVENT);
    for (const fallback of this.fallbacks) events.push(fallback);
    if (result) events.push(this.firstResult + result.index);
    if (mode) events.push(this.modeEvent());
    return events;
  }

  /** The number of the last step's label. */
  labelId(): number {
    if (this.failure) return this.labels.failed(this.failure, this.events());
    const { step, labels } = this;
    const isSilent =
      !(step.rewards || step.payout || step.result || step.mode) && step.cost === 0 && this.fallbacks.length === 0;
    const event = !isSilent ? -1 : step.move ? this.firstChoice + step.move.choice.rule.index : this.onlyRule();
    const label =
      (event < 0 ? undefined : labels.silent[event]) ??
      labels.of(step, this.events(), this.grants, this.modeEvent(), this.multiplier);
    if (event >= 0) labels.silent[event] = label;
    return label;
  }

  /** The number of the label of a round's end at this position, where no choice is open. */
  lapseLabelId(): number {
    return NO_STEP;
  }

  /** The event of the last step's rule, if just one matched; else −1. */
  private onlyRule(): number {
    const { rules } = this.step.matched;
    return rules.length === 1 ? this.firstRule + (rules[0]?.index ?? 0) : -1;
  }

  private modeEvent(): number {
    const { mode } = this.step;
    return mode ? (this.modeEvents.get(mode.config.modeKey) ?? -1) : -1;
  }
}
