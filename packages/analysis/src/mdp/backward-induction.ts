// Backward induction, for one round with more positions than can be listed.

import { changeCounter } from "@dice/core/engine";
import { showCount } from "../basics/analysis-error";
import { MAX_LAYER_PLAYS, MAX_LAYER_TRANSITIONS, MAX_LAYERS_DEEP, MAX_POSITIONS } from "../basics/limits";
import { Interner } from "../math/interner";
import { Integers, Reals } from "../math/lists";
import { entryOf } from "../math/maps";
import { Explorer } from "../model/explorer";
import type { TransitionLabel } from "../model/labels";
import { type Exit, type Group, type Pattern, Patterns, refuseInduction } from "../model/patterns";
import { optionValue, raise, raiseByTerms } from "./bellman";
import { sharedTermsOf, type Terms } from "./shared-terms";

/** The values of layers with dice that are remembered at one time. They are many, and soon of no more use. */
const MOST_RECENT = 1 << 22;

/** An exit takes about as long as this many transitions. */
const EXIT_TRANSITIONS = 25;

/** Transitions between two reports of progress. */
const TRANSITIONS_PER_REPORT = 5e6;

/** It gives up if it has played more steps than these, and one for each ten positions that it has solved. */
const FIRST_PLAYS = 150_000;

/** A pattern with this many transitions is searched for shared terms, after it has been applied this often. */
const LARGE_PATTERN = 512;
const USES_BEFORE_SHARING = 4000;

/** The values of the layers that show dice, by group and slots. */
class RecentLayers {
  keys = new Interner();
  readonly starts = new Integers();
  readonly values = new Float64Array(MOST_RECENT);
  used = 0;
}

/** What one choice came to in the last layer of a group for which it was worked out, by the slots that it depends on. */
interface LastChoice {
  readonly slots: readonly number[];
  readonly key: Float64Array;
  readonly values: Float64Array;
}

/** The values of the layers that show no dice, from which any other is soon worked out again. */
export interface KeptValues {
  /** Each key is a number for the stage and the set, and then the slots. */
  readonly keys: Interner;
  readonly values: Reals;
}

/** How often a large pattern has been applied, and its shared terms if they have been found. */
interface Use {
  count: number;
  terms: Terms | undefined;
}

/** Hears of a pattern whose exits' values are in `work`, from `after` on. */
type Listener = (pattern: Pattern, after: number) => void;

/**
 * Works out the most that one round can gain, from its end backwards, where there are too many positions to list.
 * A *layer* is a group of positions with the same slots. Layers share their patterns, so solving one plays no step,
 * and only those that have no dice are kept. No layer may come twice in a round, and no round may affect the next.
 */
export class BackwardInduction {
  private readonly explorer: Explorer;
  private readonly patterns: Patterns;
  private readonly slots: Float64Array;
  readonly kept: KeptValues = { keys: new Interner(), values: new Reals() };
  private readonly recent = new RecentLayers();
  /** By group, and then by choice. One that depends on all that its phase does has none, since it never comes again. */
  private readonly lastChoices: (LastChoice | undefined)[][] = [];
  /** The values of the layers on the way to the present one, each followed by those of its exits. */
  private work = new Float64Array(1 << 12);
  /** What the slots held before the exits that have been taken. */
  private readonly before = new Reals();
  private readonly uses = new Map<Pattern, Use>();
  private readonly waiting: Pattern[] = [];
  /** By group: how many of its layers have been solved. */
  private readonly solved: number[] = [];
  private depth = 0;
  private plays = 0;
  /** The transitions that were followed to answer the last question. */
  transitions = 0;
  /** Positions that were solved before the kept values were saved. */
  earlier = 0;
  /** The share of its first plays that it may use. */
  patience = 1;
  private nextReport = TRANSITIONS_PER_REPORT;

  /** `onSolved` hears now and then how many positions have been solved. The game must `suit` it. */
  constructor(
    { game, options }: Explorer,
    gainOf: (step: TransitionLabel) => number,
    public onSolved?: (positions: number) => void,
  ) {
    this.explorer = new Explorer(game, { ...options, splitsPay: false });
    this.patterns = new Patterns(this.explorer, gainOf, () => this.countPlay());
    this.slots = this.explorer.positions.slots.slice();
  }

  static suit({ game, hasState, positions, options }: Explorer): boolean {
    return (
      !game.program.winner && !hasState && !positions.hasBoost && !options.watches && options.requests.length === 1
    );
  }

  /** The positions that have been solved. It counts only each stage's busiest group, since groups may overlap. */
  get positions(): number {
    const byStage: number[] = [];
    for (const { id, stage, dice } of this.patterns.groups)
      byStage[stage] = Math.max(byStage[stage] ?? 0, (this.solved[id] ?? 0) * dice.length);
    return byStage.reduce((sum, positions) => sum + positions, this.earlier);
  }

  /** By option, at the position of an explorer's machine: the mean that it and the best play after it gain. */
  optionValuesAt(at: Explorer): number[] {
    const { explorer, patterns, slots } = this;
    explorer.takePosition(at);
    const { stage } = explorer.positions;
    const dice = explorer.positions.classify(stage);
    // The widest group has the most patterns that are known already.
    const group = patterns.groups.reduce(
      (widest, other) =>
        other.stage === stage && other.dice.length > widest.dice.length && other.dice.includes(dice) ? other : widest,
      patterns.groupOf(stage, [dice]),
    );
    const asked = group.dice.indexOf(dice);
    const optionValues: number[] = [];
    slots.set(explorer.positions.slots);
    [this.depth, this.plays, this.transitions, this.nextReport, this.before.length, this.waiting.length] = [
      0,
      0,
      0,
      TRANSITIONS_PER_REPORT,
      0,
      0,
    ];
    this.reserve(group.dice.length);
    const listener: Listener = (pattern, after) => {
      for (let option = pattern.owners.indexOf(asked); pattern.owners[option] === asked; option++)
        optionValues.push(optionValue(pattern, option, this.work, after));
    };
    for (const offers of patterns.of(group, slots)) this.follow(group, offers, 0, listener);
    return optionValues;
  }

  /** Whether a kept layer's key is of a stage that throws or asks. Any other is no more than a look at the next. */
  isCostly(head: number): boolean {
    const { game, positions } = this.explorer;
    const phase = game.program.phases[head % (positions.opening + 1)];
    return phase !== undefined && (phase.throwsRequested || phase.set !== undefined || phase.choices !== undefined);
  }

  /** Writes the values of the group's layer with the present slots into `work`, from `at` on. */
  private solve(group: Group, at: number): void {
    const { kept, recent } = this;
    const size = group.dice.length;
    this.reserve(at + 2 * size);
    const known = this.find(group, false);
    if (known >= 0 && group.set !== undefined) this.work[at] = kept.values.items[known] ?? 0;
    else if (known >= 0)
      this.work.set(recent.values.subarray(recent.starts.items[known], (recent.starts.items[known] ?? 0) + size), at);
    else this.solveAnew(group, at);
  }

  private solveAnew(group: Group, at: number): void {
    const { kept, recent } = this;
    const size = group.dice.length;
    if (++this.depth > MAX_LAYERS_DEEP) refuseInduction(`a round can take over ${showCount(MAX_LAYERS_DEEP)} steps`);
    this.work.fill(Number.NEGATIVE_INFINITY, at, at + size);
    const choices = this.patterns.of(group, this.slots);
    const lasts = this.lastChoices[group.id] ?? this.lastChoicesOf(group);
    for (let choice = 0; choice < choices.length; choice++) {
      const last = lasts[choice];
      if (last) this.raiseByLast(group, choices[choice] ?? [], last, at);
      else this.follow(group, choices[choice] ?? [], at, undefined);
    }
    this.depth--;
    const { work } = this;
    // With no open choice, the round ends.
    for (let place = at; place < at + size; place++) if (work[place] === Number.NEGATIVE_INFINITY) work[place] = 0;
    if (group.set !== undefined) {
      this.find(group, true);
      kept.values.push(work[at] ?? 0);
    } else if (size <= MOST_RECENT) {
      if (recent.used + size > MOST_RECENT) [recent.keys, recent.starts.length, recent.used] = [new Interner(), 0, 0];
      this.find(group, true);
      recent.starts.push(recent.used);
      recent.values.set(work.subarray(at, at + size), recent.used);
      recent.used += size;
    }
    this.solved[group.id] = (this.solved[group.id] ?? 0) + 1;
    if (this.transitions >= this.nextReport) this.report();
  }

  private lastChoicesOf({ id, stage, dice }: Group): (LastChoice | undefined)[] {
    const { game, liveness, positions } = this.explorer;
    const phase = game.program.phases[stage];
    const lasts = (phase?.choices ?? []).map((choice) => {
      const slots = phase ? liveness.slotsFor(phase, choice) : [];
      if (dice.length === 1 || positions.slotsAt(stage).every((slot) => slots.includes(slot))) return undefined;
      // One more word, which is NaN until there is a last layer.
      return { slots, key: new Float64Array(slots.length + 1).fill(Number.NaN), values: new Float64Array(dice.length) };
    });
    this.lastChoices[id] = lasts;
    return lasts;
  }

  /** Raises the layer at `at` by one choice, reusing its last values if they still hold. Scoring a box, say, is worth the same however many throws are left. */
  private raiseByLast(group: Group, offers: readonly Pattern[], { slots, key, values }: LastChoice, at: number): void {
    const size = values.length;
    let isSame = key[slots.length] === 0;
    for (let index = 0; isSame && index < slots.length; index++) isSame = key[index] === this.slots[slots[index] ?? 0];
    if (!isSame) {
      this.work.fill(Number.NEGATIVE_INFINITY, at + size, at + 2 * size);
      this.follow(group, offers, at + size, undefined);
      values.set(this.work.subarray(at + size, at + 2 * size));
      for (let index = 0; index < slots.length; index++) key[index] = this.slots[slots[index] ?? 0] ?? 0;
      key[slots.length] = 0;
    }
    const { work } = this;
    for (let place = 0; place < size; place++) work[at + place] = Math.max(work[at + place] ?? 0, values[place] ?? 0);
  }

  /** Raises the layer at `at` by each of these patterns and their forks in turn, or else tells the listener of them. */
  private follow(group: Group, offers: readonly Pattern[], at: number, listener: Listener | undefined): void {
    const { waiting, patterns, slots } = this;
    const after = at + group.dice.length;
    const base = waiting.length;
    for (let offer = 0; offer < offers.length; offer++) {
      for (let pattern = offers[offer]; pattern; pattern = waiting.length > base ? waiting.pop() : undefined) {
        const { exits, forks, owners, to } = pattern;
        if (owners.length > 0) {
          let next = after;
          for (let index = 0; index < exits.length; index++) {
            const exit = exits[index];
            if (exit === undefined) break;
            this.solveAfter(exit, next);
            next += exit.group.dice.length;
          }
          if (listener !== undefined) listener(pattern, after);
          else if (to.length < LARGE_PATTERN) raise(pattern, this.work, at, after);
          else this.raiseByLarge(pattern, at, after, next - after);
        }
        this.transitions += to.length + EXIT_TRANSITIONS * (1 + exits.length);
        for (const fork of forks) waiting.push(patterns.after(fork, group, pattern.offer, slots));
      }
    }
  }

  /** `raise`, by the pattern's shared terms once it has been used often enough to repay finding them. */
  private raiseByLarge(pattern: Pattern, at: number, after: number, width: number): void {
    const use = entryOf(this.uses, pattern, (): Use => ({ count: 0, terms: undefined }));
    if (++use.count === USES_BEFORE_SHARING) use.terms = sharedTermsOf(pattern, width);
    if (use.terms) this.reserve(after + width + use.terms.starts.length);
    if (use.terms) raiseByTerms(use.terms, this.work, at, after, width);
    else raise(pattern, this.work, at, after);
  }

  /** Solves the layer that an exit leads to, and puts the slots back afterwards. */
  private solveAfter({ changes, group }: Exit, at: number): void {
    const { slots, before } = this;
    for (const change of changes) {
      before.push(slots[change.of.slot] ?? 0);
      changeCounter(slots, change.of, change.amount, change.isAdded);
    }
    this.solve(group, at);
    for (let index = changes.length - 1; index >= 0; index--)
      slots[changes[index]?.of.slot ?? 0] = before.items[--before.length] ?? 0;
  }

  /** The number of the group's layer with the present slots, among the kept or the recent ones; −1 if it is new, unless it `keeps`. */
  private find({ id, stage, set }: Group, keeps: boolean): number {
    const { positions } = this.explorer;
    const { keys } = set === undefined ? this.recent : this.kept;
    keys.add(set === undefined ? id : stage + set * (positions.opening + 1));
    positions.addSlots(keys, stage, this.slots);
    return keys.intern(keeps);
  }

  private reserve(size: number): void {
    if (size <= this.work.length) return;
    const work = new Float64Array(2 * size);
    work.set(this.work);
    this.work = work;
  }

  private countPlay(): void {
    if (
      ++this.plays % 1000 === 0 &&
      this.plays > Math.min(this.patience * FIRST_PLAYS + this.positions / 10, MAX_LAYER_PLAYS)
    )
      refuseInduction(`over ${showCount(this.plays - 1000)} of their steps differ`);
  }

  private report(): void {
    if (this.transitions > MAX_LAYER_TRANSITIONS)
      refuseInduction(`they have over ${showCount(MAX_LAYER_TRANSITIONS)} moves`);
    if (this.kept.keys.size > MAX_POSITIONS) refuseInduction(`over ${showCount(MAX_POSITIONS)} of them have no dice`);
    this.nextReport = this.transitions + TRANSITIONS_PER_REPORT;
    this.onSolved?.(this.positions);
  }
}
