import {
  type BankSlots,
  bankSlots,
  type Choice,
  END,
  firstSetOf,
  type Offer,
  type OpenMove,
  offersOf,
  type Phase,
  type Position,
  paceEvery,
} from "@dice/core/engine";
import type { Game, RollRequest } from "@dice/core/runtime";

import { Integers } from "../math/lists";
import type { DrawEnumerator } from "./enumerator";
import { type Liveness, type LivenessOptions, livenessOf } from "./liveness";
import { MatchMachine } from "./match-machine";
import { ObservedMachine } from "./observed-machine";
import { Positions } from "./positions";
import { Symmetry } from "./symmetry";
import type { OutcomeClass, Throw } from "./throw";
import { NO_THROW, ThrowCache } from "./throw-cache";

export interface ExplorerOptions extends LivenessOptions {
  /** A round may begin with any of these. */
  readonly requests: readonly RollRequest[];
  /** The milliseconds between rounds. */
  readonly pace: number;
  /** The requests are one player's, so each of their multipliers has its own value of a `perStake` counter. */
  readonly areStakes?: boolean;
  /** Labels say which rule granted what. */
  readonly splitsPay?: boolean;
  /** States that differ only by trading faces that are alike are one. `named` are slots that must be kept apart. */
  readonly mergesAlike?: boolean;
  readonly named?: readonly number[];
  /** Labels are right about this resource, and about whether anything is paid, but not about what else faces pay. */
  readonly focus?: string;
  /** Changes each position that a step comes to, before it is numbered. */
  readonly rewrite?: (position: Position) => void;
  /** An opening has an option for each of these and each request, which begins by setting one slot. */
  readonly presets?: readonly Preset[];
}

export interface Preset {
  readonly slot: number;
  readonly value: number;
}

/** One thing that the player can do at a position: begin a round with a request, make a choice, or only let the dice fall. */
export interface Option {
  /** Its place among the position's options. */
  readonly index: number;
  readonly request: number;
  readonly move: OpenMove | undefined;
  /** Those of its move. */
  readonly choice: Choice | undefined;
  readonly cost: number;
  readonly preset: Preset | undefined;
}

/** In place of a position: the step failed, and voids its whole call. */
export const VOID = -1;

/**
 * The one way in which analysis moves through a game: it puts the engine's machine at a position, has it play a step, and
 * numbers the position that it comes to. Odds, checks and simulation differ only in which steps they ask for.
 */
export class Explorer {
  readonly machine: ObservedMachine;
  readonly liveness: Liveness;
  readonly positions: Positions;
  readonly symmetry: Symmetry;
  /** By position: the one from which it was first reached, or −1. */
  readonly parents = new Integers();
  /** The index of the request that the machine has. */
  request = 0;
  /** The outcome class that is being played. */
  outcomeClass: OutcomeClass | undefined = undefined;
  private readonly throws: ThrowCache;
  /** By phase. */
  private readonly offers: readonly (readonly Offer[])[];
  /** By request: its option at a round's beginning, and its only one at a phase of rules. */
  private readonly plain: readonly (readonly Option[])[];
  private readonly openings: readonly Option[];
  /** Where each stake's counters are put away at a round's end. */
  private readonly banks: BankSlots;
  /** By request. */
  private readonly bankOf: readonly number[];
  /** The slots before the step that is being played in every way. */
  private readonly saved: Float64Array;

  /** Throws a `RollError` if the game cannot be played with one of the requests. */
  constructor(
    readonly game: Game,
    readonly options: ExplorerOptions,
  ) {
    const { requests, pace, areStakes, splitsPay = false } = options;
    const { program } = game;
    const firstSets = requests.toReversed().map(({ diceSetId }) => firstSetOf(program, diceSetId));
    this.liveness = livenessOf(game, Array.from(new Set(firstSets)), options);
    const stakes = Array.from(new Set(requests.map(({ multiplier }) => multiplier)));
    this.bankOf = requests.map(({ multiplier }) => stakes.indexOf(multiplier));
    this.banks = bankSlots(program.layout, stakes.length, areStakes ? this.liveness.lasting : []);
    const Machine = program.winner ? MatchMachine : ObservedMachine;
    const machine = new Machine(game, splitsPay, { pace: paceEvery(pace), addedSlots: this.banks.slots });
    for (const request of requests.toReversed()) machine.ask(request);
    this.machine = machine;
    const declared = [...program.layout.slots, ...this.banks.slots].map((slot) => ({
      ...slot,
      max: machine.position.pace?.maxOf(slot) ?? slot.max,
    }));
    this.positions = new Positions(machine, this.liveness, declared, requests.length);
    this.symmetry = new Symmetry(game, options.mergesAlike ? this.liveness : undefined, options.named);
    this.throws = new ThrowCache(machine, { liveness: this.liveness, symmetry: this.symmetry, focus: options.focus });
    this.offers = program.phases.map(({ choices = [] }) => choices.flatMap(offersOf));
    this.saved = this.positions.slots.slice();
    const optionOf = (index: number, request: number, preset?: Preset): Option => ({
      index,
      request,
      move: undefined,
      choice: undefined,
      cost: 0,
      preset,
    });
    this.openings = (options.presets ?? [undefined]).flatMap((preset, place) =>
      requests.map((_, request) => optionOf(place * requests.length + request, request, preset)),
    );
    this.plain = requests.map((_, request) => [optionOf(0, request)]);
    this.restart();
  }

  /** Whether anything lasts from one round to the next. */
  get hasState(): boolean {
    return this.liveness.lasting.length > 0;
  }

  /** The phase that the machine is at. */
  get phase(): Phase {
    const { program, position } = this.machine;
    return program.phases[position.phase] ?? program.start;
  }

  isOpening(node: number): boolean {
    return this.positions.stageOf(node) === this.positions.opening;
  }

  /** Puts the machine where a new player stands. */
  restart(): void {
    const { slots, declared } = this.positions;
    for (let slot = 0; slot < slots.length; slot++) slots[slot] = declared[slot]?.start ?? 0;
    this.machine.beginRound();
  }

  /** The number of the machine's position, which was reached from `parent`. */
  here(parent: number): number {
    const { position } = this.machine;
    this.options.rewrite?.(position);
    if (position.isFirst) this.symmetry.canonicalize(position.slots);
    const node = this.positions.numberOf(this.request);
    if (node === this.parents.length) this.parents.push(parent);
    return node;
  }

  /** Puts the machine at a position. At a round's beginning, it takes this request. */
  enter(node: number, request: number = 0): void {
    this.positions.restore(node);
    const { isFirst } = this.machine.position;
    const asked = isFirst ? request : this.positions.requestOf(node);
    if (asked !== this.request) this.machine.ask(this.options.requests[asked] ?? {});
    this.request = asked;
    if (isFirst) this.banks.swap(this.positions.slots, this.bankOf[asked] ?? 0);
  }

  /** Puts the machine at the position with this stage, number of dice and slots, and gives its number. */
  place(stage: number, dice: number, slots: Float64Array): number {
    this.positions.slots.set(slots);
    this.positions.lay(stage, dice);
    const node = this.here(-1);
    this.enter(node);
    return node;
  }

  /** Puts the machine where another explorer's is. */
  takePosition({ machine }: Explorer): void {
    const { phase, isFirst, dice, held, boost, slots } = machine.position;
    Object.assign(this.machine.position, { phase, isFirst, dice, held, boost });
    this.positions.slots.set(slots.subarray(0, this.positions.slots.length));
  }

  /** Moves the machine on after a step that ended: into the next round, if it was its round's last. */
  moveOn(): void {
    if (this.machine.position.phase === END) this.endRound();
  }

  /** Ends the round where the machine stands. If it has not begun, only time passes. */
  endRound(): void {
    this.banks.swap(this.positions.slots, this.bankOf[this.request] ?? 0);
    this.machine.nextRound();
  }

  /** Where a player is after a call from this position has failed, or after giving its round up. */
  abort(node: number): number {
    this.enter(node);
    this.endRound();
    return this.here(node);
  }

  /** What can be done at the machine's position, or with `only` one offer. With no open choice, or if a test fails, nothing. */
  optionsHere(only?: Offer): readonly Option[] {
    const { machine, phase, request } = this;
    machine.failure = undefined;
    if (machine.position.isFirst) return this.openings;
    if (!phase.choices) return this.plain[request] ?? [];
    const moves = machine.moves(only ? [only] : (this.offers[phase.index] ?? []), this.listsDistinct);
    if (machine.failure) machine.wasFirst = false;
    return moves.map((move, index) => ({
      index,
      request,
      move,
      choice: move.choice,
      cost: move.cost,
      preset: undefined,
    }));
  }

  /** Whether selections of like dice are one option at the machine's position. */
  get listsDistinct(): boolean {
    const { phase, dice, held } = this.machine.position;
    return held.length === 0 && !this.positions.classes[phase]?.isByPlace(dice.set);
  }

  /** The throw at the machine's position, whose dice have this number. */
  throwHere(dice: number): Throw | undefined {
    return this.throws.at(this.phase, dice);
  }

  /**
   * Plays an option in every way that it can go, and calls `visit` after each, while the machine shows the step, until that
   * gives true. `to` is the position that it came to, or `VOID`. `classesOf` may give only some of a throw's outcome classes.
   */
  eachTransition(
    node: number,
    { request, move, preset }: Option,
    enumerator: DrawEnumerator,
    visit: (to: number) => boolean | undefined,
    classesOf: (thrown: Throw) => readonly OutcomeClass[] = (thrown) => thrown.outcomeClasses(),
  ): boolean {
    const { machine, saved } = this;
    const { position } = machine;
    this.enter(node, request);
    if (preset) position.slots[preset.slot] = preset.value;
    const { phase } = this;
    const { isFirst, dice, held, boost, slots } = position;
    const thrown = move ? undefined : this.throwHere(this.positions.diceOf(node));
    const outcomeClasses = thrown ? classesOf(thrown) : NO_THROW;
    for (let slot = 0; slot < slots.length; slot++) saved[slot] = slots[slot] ?? 0;
    machine.random = enumerator.path;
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
      machine.play(phase, move, this.outcomeClass?.ranks);
    };
    const arrive = (): boolean | undefined => {
      if (machine.failure && !isFirst && !move) return visit(VOID);
      if (machine.failure) {
        restore();
        this.endRound();
      } else this.moveOn();
      return visit(this.here(node));
    };
    for (const outcomeClass of outcomeClasses) {
      this.outcomeClass = outcomeClass;
      if (enumerator.each(play, arrive, outcomeClasses.length)) return true;
    }
    return false;
  }
}
