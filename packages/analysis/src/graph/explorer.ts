import {
  beginRound,
  type Choice,
  type Counter,
  chargeOf,
  END,
  failureOf,
  type Phase,
  priceOf,
  readPosition,
  type Slot,
  someSelection,
} from "@dice/core/engine";
import type { Game, RollRequest } from "@dice/core/runtime";
import { Integers } from "../math/lists";
import { countsByRank } from "../pools/combinations";
import { choose } from "../pools/pool";
import { type NeedOptions, type Needs, needsOf } from "./needs";
import { Positions } from "./positions";
import type { Hand, Throw } from "./throw";
import { NO_THROW, Throws } from "./throws";
import { Time } from "./time";
import { Trial } from "./trial";
import type { Walk } from "./walk";

export interface ExplorerOptions extends NeedOptions {
  /** A round may begin with any of these. */
  readonly requests: readonly RollRequest[];
  /** The milliseconds between rounds. */
  readonly pace: number;
  /** The requests are a player's stakes, so each has its own value of a `perStake` counter. */
  readonly areStakes?: boolean;
  /** Footprints say which rule granted what. */
  readonly splitsPay?: boolean;
}

/** One thing that the player can do at a position: begin a round with a request, make a choice, or only let the dice fall. */
export interface Option {
  /** Its place among the position's options. */
  readonly index: number;
  readonly request: number;
  readonly choice: Choice | undefined;
  /** The selected dice; and how many sets of places select the same faces. */
  readonly places: readonly number[];
  readonly ways: number;
  readonly cost: number;
}

/** In place of a position: the step failed, and voids its whole call. */
export const VOID = -1;

const NO_PLACES: readonly number[] = [];

function waysToSelect(ranks: readonly number[], places: readonly number[]): number {
  const showing = countsByRank(ranks);
  let ways = 1;
  for (const [rank, count] of countsByRank(places.map((place) => ranks[place] ?? 0)))
    ways *= choose(showing.get(rank) ?? 0, count);
  return ways;
}

/**
 * The one way in which analysis moves through a game: it puts the engine's machine at a position, has it play a step, and
 * numbers the position that it comes to. Odds, checks and simulation differ only in which steps they ask for.
 */
export class Explorer {
  readonly trial: Trial;
  readonly needs: Needs;
  readonly time: Time;
  readonly positions: Positions;
  /** By position: the one from which it was first reached, or −1. */
  readonly parents = new Integers();
  /** The index of the request that the trial has. */
  request = 0;
  /** The hand that is being played. */
  hand: Hand | undefined = undefined;
  private readonly throws: Throws;
  /** By request: its option at a round's beginning, and its only one at a phase of rules. */
  private readonly plain: readonly (readonly Option[])[];
  private readonly openings: readonly Option[];
  /** The counters that are put away at each round's end, in slots after the game's own. */
  private readonly banked: readonly Counter[];
  /** The slots before the step that is being played in every way. */
  private readonly saved: Float64Array;

  /** Throws a `RollError` if the game cannot be played with one of the requests. */
  constructor(
    readonly game: Game,
    readonly options: ExplorerOptions,
  ) {
    const { requests, pace, areStakes, splitsPay = false } = options;
    const { layout } = game.program;
    const trial = new Trial(game, splitsPay);
    const firstSets = requests.toReversed().map((request) => {
      trial.ask(request);
      return trial.firstSet;
    });
    this.trial = trial;
    this.needs = needsOf(game, Array.from(new Set(firstSets)), options);
    this.time = new Time(game, pace);
    this.banked = layout.counters.filter(
      ({ perStake, slot }) => areStakes && perStake && this.needs.lasting.includes(slot),
    );
    const declared = layout.slots.map(
      (slot, index): Slot => ({ ...slot, max: this.time.spans.get(index) ?? slot.max }),
    );
    this.positions = new Positions(
      trial,
      this.needs,
      [...declared, ...requests.flatMap(() => this.banked)],
      requests.length,
    );
    this.throws = new Throws(trial, this.needs);
    this.saved = this.positions.slots.slice();
    this.openings = requests.map((_, request) => ({
      index: request,
      request,
      choice: undefined,
      places: NO_PLACES,
      ways: 1,
      cost: 0,
    }));
    this.plain = this.openings.map((option) => [{ ...option, index: 0 }]);
    this.restart();
  }

  /** Whether anything lasts from one round to the next. */
  get hasState(): boolean {
    return this.needs.lasting.length > 0;
  }

  /** The phase that the trial is at. */
  get phase(): Phase {
    const { program, position } = this.trial;
    return program.phases[position.phase] ?? program.start;
  }

  isOpening(node: number): boolean {
    return this.positions.stageOf(node) === this.positions.opening;
  }

  /** Puts the trial where a new player stands. */
  restart(): void {
    const { slots, declared } = this.positions;
    for (let slot = 0; slot < slots.length; slot++) slots[slot] = declared[slot]?.start ?? 0;
    beginRound(this.trial);
  }

  /** The number of the trial's position, which was reached from `parent`. */
  here(parent: number): number {
    const node = this.positions.numberOf(this.request);
    if (node === this.parents.length) this.parents.push(parent);
    return node;
  }

  /** Puts the trial at a position. At a round's beginning, it takes this request. */
  enter(node: number, request: number = 0): void {
    this.positions.restore(node);
    const { isFirst } = this.trial.position;
    const asked = isFirst ? request : this.positions.requestOf(node);
    if (asked !== this.request) this.trial.ask(this.options.requests[asked] ?? {});
    this.request = asked;
    if (isFirst) this.swapBanked();
  }

  /** Puts the trial at the position with this stage, number of dice and slots, and gives its number. */
  place(stage: number, dice: number, slots: Float64Array): number {
    this.positions.slots.set(slots);
    this.positions.lay(stage, dice);
    const node = this.here(-1);
    this.enter(node);
    return node;
  }

  /** Puts the trial where another explorer's is. */
  takePosition({ trial }: Explorer): void {
    const { slots, ...rest } = trial.position;
    Object.assign(this.trial.position, rest);
    this.positions.slots.set(slots.subarray(0, this.positions.slots.length));
  }

  /** Moves the trial on after a step that ended: into the next round, if it was its round's last. */
  moveOn(): void {
    this.time.stepped(this.trial);
    if (this.trial.position.phase === END) this.endRound();
  }

  /** Ends the round where the trial stands. If it has not begun, only time passes. */
  endRound(): void {
    const { position } = this.trial;
    this.time.pass(position.slots, !position.isFirst);
    this.swapBanked();
    beginRound(this.trial);
  }

  /** Where a player is after a call from this position has failed, or after giving its round up. */
  abort(node: number): number {
    this.enter(node);
    this.endRound();
    return this.here(node);
  }

  /** What can be done at the trial's position, or with `only` one choice. With no open choice, or if a test fails, nothing. */
  optionsHere(only?: Choice): readonly Option[] {
    const { trial, phase, request } = this;
    trial.failure = undefined;
    if (trial.position.isFirst) return this.openings;
    if (!phase.choices) return this.plain[request] ?? [];
    const { dice, held } = trial.position;
    const isDistinct = held.length === 0 && !this.positions.classes[phase.index]?.isByPlace(dice.set);
    const options: Option[] = [];
    try {
      readPosition(trial);
      for (const choice of only ? [only] : phase.choices) {
        const selections: (readonly number[])[] = [];
        someSelection(trial, choice, isDistinct, (places) => selections.push(places) < 0);
        const cost = selections.length > 0 ? priceOf(trial, choice) : 0;
        for (const places of selections) {
          const ways = isDistinct && places.length > 0 ? waysToSelect(dice.ranks, places) : 1;
          options.push({ index: options.length, request, choice, places, ways, cost });
        }
      }
      return options;
    } catch (error) {
      trial.failure = failureOf(error, trial.at);
      trial.wasFirst = false;
      return [];
    }
  }

  /** What a round from the trial's opening costs; 0 if that cannot be worked out, since the roll then fails. */
  priceHere(): number {
    const { trial } = this;
    try {
      readPosition(trial);
      return chargeOf(trial, trial.program.cost);
    } catch {
      return 0;
    }
  }

  /** The throw at the trial's position, whose dice have this number. */
  throwHere(dice: number): Throw | undefined {
    return this.throws.at(this.phase, dice);
  }

  /**
   * Plays an option in every way that it can go, and calls `visit` after each, while the trial shows the step, until that
   * gives true. `to` is the position that it came to, or `VOID`. `handsOf` may give only some of a throw's hands.
   */
  eachMove(
    node: number,
    { request, choice, places }: Option,
    walk: Walk,
    visit: (to: number) => boolean | undefined,
    handsOf: (thrown: Throw) => readonly Hand[] = (thrown) => thrown.hands(),
  ): boolean {
    const { trial, saved } = this;
    const { position } = trial;
    this.enter(node, request);
    const { phase } = this;
    const { isFirst, dice, held, boost, slots } = position;
    const thrown = choice ? undefined : this.throwHere(this.positions.diceOf(node));
    const hands = thrown ? handsOf(thrown) : NO_THROW;
    for (let slot = 0; slot < slots.length; slot++) saved[slot] = slots[slot] ?? 0;
    trial.random = walk.path;
    const restore = (): void => {
      for (let slot = 0; slot < slots.length; slot++) slots[slot] = saved[slot] ?? 0;
      position.phase = phase.index;
      position.isFirst = isFirst;
      position.dice = dice;
      position.held = held;
      position.boost = boost;
    };
    const play = (): void => {
      restore();
      trial.play(phase, choice, choice ? places : this.hand?.ranks);
    };
    const arrive = (): boolean | undefined => {
      if (trial.failure && !isFirst && !choice) return visit(VOID);
      if (trial.failure) {
        restore();
        this.endRound();
      } else this.moveOn();
      return visit(this.here(node));
    };
    for (const hand of hands) {
      this.hand = hand;
      if (walk.each(play, arrive, hands.length)) return true;
    }
    return false;
  }

  /** Trades each banked counter with the present stake's slot for it. Whichever is not in use holds the counter's start. */
  private swapBanked(): void {
    const { banked, request, game } = this;
    const { slots } = this.positions;
    for (let index = 0, counter = banked[0]; counter; counter = banked[++index]) {
      const bank = game.program.layout.slots.length + request * banked.length + index;
      [slots[counter.slot], slots[bank]] = [slots[bank] ?? 0, slots[counter.slot] ?? 0];
    }
  }
}
