import { type Move, thrownAt } from "@dice/core/engine";
import { MAX_STEPS } from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import { AnalysisError, showCount } from "../basics/analysis-error";
import { answerFrom, DrawPath } from "../model/draw-path";
import { firstEvent } from "../model/events";
import type { Explorer, Option } from "../model/explorer";
import type { Funds } from "../model/funds";
import { amountOf, LabelTable, spentOf, type TransitionLabel } from "../model/labels";
import type { Pick, Player } from "../model/player";
import type { Throw } from "../model/throw";
import { tooLong } from "../model/void-failures";
import { Chooser, type Decider } from "./chooser";
import { RandomMover } from "./random-mover";
import { type Cursor, StepTable } from "./step-table";
import { BEGINS_CALL, ENDS_ROUND, LONGEST_RUN, stepEntry, Tape } from "./tape";
import { countThrows, ThrowSampler } from "./throw-sampler";

/**
 * What one thread may keep of positions and steps, in numbers of four bytes. Keeping costs time, and some games never come to a
 * position again, so it starts with little room. Each step earns more, and far more if it came from the table.
 */
const FIRST_ROOM = 1 << 20;
const MOST_ROOM = 1 << 25;
const ROOM_PER_STEP = 2;
const ROOM_PER_KNOWN_STEP = 16;

/** Room is given out in lots, so that the positions that are kept follow each other. */
const ROOM_LOT = 1 << 17;

/** In those numbers: about what a position takes besides its slots, and an option, and a throw besides its faces. */
const POSITION_SIZE = 12;
const OPTION_SIZE = 100;
const THROW_SIZE = 600;

/** Dice that can fall in no more ways than these are not sorted into outcome classes. */
const FEW_THROWS = 36;

const MAX_THROW_ENTRIES = 1 << 22;
const MAX_LABELS = 50_000;

/** A player whose rounds begin at this many positions in a row that are not kept is no longer looked for among them. */
const MAX_MISSES = 64;

/** A round with more entries on the tape than this is taken never to end. */
const LONGEST_ROUND = 10 * MAX_STEPS;

/** A call with this many entries may be near `MAX_STEPS`, so the engine plays the rest of it step by step. */
const LONG_CALL = MAX_STEPS / LONGEST_RUN;

/** No more rounds are begun on a tape that is this long. */
const LONGEST_TAPE = 1 << 16;

export interface SamplerOptions {
  /** The resources of which the player has only so much. */
  readonly followed?: readonly string[];
  /** By seat: the player chooses at random for it, whatever a move costs, and so need not be shown every move. */
  readonly atRandom?: readonly boolean[];
}

/**
 * Plays one player's rounds by chance, and writes their steps on a tape. The engine plays a step only if the table does not
 * have it yet. It draws just what `roll` and `choose` would, in the same order.
 */
export class RoundSampler implements Cursor, Decider {
  random: RandomSource;
  node = 0;
  rounds = 0;
  caller = 0;
  calledAt = 0;
  /** The entries that it has written, and those of them that the engine had to play. */
  entries = 0;
  private engineSteps = 0;
  /** A new player's position. */
  private readonly start: number;
  private table: StepTable;
  private readonly followed: readonly string[];
  private readonly atRandom: readonly boolean[];
  private readonly randomMover: RandomMover;
  /** By position. */
  private readonly choosers = new Map<number, Chooser>();
  private readonly throwSamplers = new WeakMap<Throw, ThrowSampler>();
  private readonly path = new DrawPath((ask) => answerFrom(ask, this.random));
  /** The slots where the present call began, if that position is not kept. */
  private readonly saved: Float64Array;
  /** The size of what is kept outside the table: for good, and until the table is dropped. */
  private sizeOfPositions = 0;
  private sizeOfChoosers = 0;
  private throwRoom = MAX_THROW_ENTRIES;
  private misses = 0;
  /** The player's position has only just been found. */
  private isNew = false;
  /** What the player had of the followed resources, after this many entries of the tape. */
  private amounts: readonly number[] = [];
  private amountsAt = 0;
  /** By opening. */
  private readonly prices = new Map<number, number>();

  constructor(
    private readonly explorer: Explorer,
    private readonly player: Player,
    { followed = [], atRandom = [] }: SamplerOptions = {},
  ) {
    this.followed = followed;
    this.atRandom = atRandom;
    this.randomMover = new RandomMover(explorer);
    this.random = explorer.machine.random;
    this.table = new StepTable(new Tape(explorer.machine.labels.list));
    this.saved = explorer.positions.slots.slice();
    this.locate();
    this.start = this.node;
  }

  startPlayer(random: RandomSource): void {
    this.random = random;
    this.misses = 0;
    this.node = this.start;
  }

  /** Puts the machine where the player is. */
  show(): void {
    if (this.node >= 0) this.explorer.enter(this.node);
  }

  /** What the next round costs. */
  price(): number {
    const known = this.prices.get(this.node);
    if (known !== undefined) return known;
    this.show();
    const price = this.explorer.machine.roundPrice();
    if (this.node >= 0) this.prices.set(this.node, price);
    return price;
  }

  /**
   * Plays this many rounds, or fewer if they take about this many `entries`, and gives the tape, which holds until the next call. With
   * `amounts` of the followed resources before them, a choice that those cannot pay for is closed.
   */
  play(rounds: number, entries: number, amounts: readonly number[] = this.amounts): Tape {
    const { machine } = this.explorer;
    if (machine.labels.list.length > MAX_LABELS) {
      machine.labels = new LabelTable();
      this.table = new StepTable(new Tape(machine.labels.list));
      this.choosers.clear();
      this.sizeOfChoosers = 0;
    }
    const { tape } = this;
    tape.length = 0;
    this.rounds = Math.min(rounds, LONGEST_TAPE);
    this.calledAt = 0;
    this.amounts = amounts;
    this.amountsAt = 0;
    this.playUpTo(Math.min(entries, LONGEST_TAPE));
    if (this.rounds > 0) {
      this.rounds = 1;
      this.playUpTo(Number.POSITIVE_INFINITY);
    }
    this.entries += tape.length;
    return tape;
  }

  /** Plays one round. */
  round(amounts?: readonly number[]): Tape {
    return this.play(1, LONGEST_TAPE, amounts);
  }

  funds(): Funds | undefined {
    const { followed, tape } = this;
    if (followed.length === 0) return undefined;
    const steps: TransitionLabel[] = [];
    while (this.amountsAt < tape.length) tape.labelsOf(tape.items[this.amountsAt++] ?? 0, steps);
    this.amounts = followed.map((resource, index) =>
      steps.reduce((held, step) => held + amountOf(step, resource) - spentOf(step, resource), this.amounts[index] ?? 0),
    );
    return { resources: followed, amounts: this.amounts };
  }

  pickAt(node: number, open: readonly Option[]): Pick {
    if (node >= 0) this.explorer.enter(node);
    return this.player(this.explorer, open);
  }

  private get tape(): Tape {
    return this.table.tape;
  }

  private get hasRoom(): boolean {
    const earned =
      ROOM_PER_STEP * this.engineSteps + ROOM_PER_KNOWN_STEP * Math.max(0, this.entries - this.engineSteps);
    const room = Math.min(FIRST_ROOM + ROOM_LOT * Math.floor(earned / ROOM_LOT), MOST_ROOM);
    return this.table.size + this.sizeOfPositions + this.sizeOfChoosers < room;
  }

  /** Plays until the rounds are done, or the tape is this long. */
  private playUpTo(length: number): void {
    const { table, tape } = this;
    const endless = tape.length + LONGEST_ROUND;
    while (this.rounds > 0 && tape.length < length) {
      const drawn = table.follow(this, Math.min(length, endless, tape.items.length, this.calledAt + LONG_CALL));
      if (this.rounds > 0 && tape.length < length) this.playStep(drawn.slice(), tape.length >= endless);
    }
  }

  /** Has the engine play the step that the table stopped in, with the same draws so far, and keeps it if there is room. */
  private playStep(drawn: number[], isEndless: boolean): void {
    const { explorer, table, node } = this;
    const { machine } = explorer;
    this.engineSteps++;
    if (this.tape.length - this.calledAt === LONG_CALL) this.unfoldCall();
    this.show();
    if (explorer.phase.choices) this.playChoice(drawn, isEndless);
    else if (machine.position.isFirst || this.tape.length - this.calledAt < MAX_STEPS) {
      if (machine.position.isFirst) this.beginCall();
      const known = table.branchingAt(node);
      const thrower = known instanceof ThrowSampler ? known : this.throwSamplerHere();
      const branch = thrower && (drawn.shift() ?? thrower.draw(this.random));
      if (thrower) table.begin(node, thrower, thrower.count);
      this.listenFrom(drawn);
      machine.play(explorer.phase, undefined, thrower?.ranks());
      this.endStep(machine.labelId(), branch);
    } else this.write(this.undo(machine.labels.failed(tooLong(explorer.phase), [])));
  }

  private playChoice(drawn: number[], isEndless: boolean): void {
    const { explorer, node } = this;
    const { machine, phase } = explorer;
    machine.failure = undefined;
    if (node < 0) explorer.positions.forget();
    const [move, branch] = this.atRandom[machine.seat - 1] ? [this.randomMove(drawn)] : this.chosenMove(drawn);
    if (machine.failure) {
      machine.wasFirst = false;
      this.write(this.undo(machine.labelId()));
      return;
    }
    if (isEndless && move) {
      const message = `This play does not end every round: one is still at the phase ${JSON.stringify(phase.phaseId)} after ${showCount(LONGEST_ROUND)} steps.`;
      throw new AnalysisError("endless", message, phase.path);
    }
    this.beginCall();
    if (move) machine.play(phase, move, undefined);
    this.endStep(move ? machine.labelId() : machine.lapseLabelId(), branch, !move);
  }

  private randomMove(drawn: number[]): Move | undefined {
    this.listenFrom(drawn);
    return this.randomMover.move(this.explorer.machine.random);
  }

  /** The player's move; and its branch, if the table must ask the chooser for that, since it knows nothing of funds. */
  private chosenMove(drawn: number[]): [Move | undefined, number?] {
    const { explorer, node } = this;
    const known = this.choosers.get(node);
    const chooser = known ?? new Chooser(this, node, explorer.optionsHere());
    const { options, hasCost } = chooser;
    const branch = hasCost && this.followed.length > 0 ? (drawn.shift() ?? chooser.draw(this.random)) : undefined;
    this.listenFrom(drawn);
    const move = options[branch ?? chooser.draw(explorer.machine.random)]?.move;
    // The player may have moved the machine.
    this.show();
    // A chooser is large, and most positions of a large game never come again.
    if (!known && node >= 0 && move && (branch !== undefined || (!this.isNew && this.hasRoom))) {
      this.choosers.set(node, chooser);
      this.sizeOfChoosers += OPTION_SIZE * (1 + options.length);
      if (branch !== undefined) this.table.begin(node, chooser, options.length);
    }
    return [move, branch];
  }

  /** Notes the draws of the step to come, of which these are answered already. */
  private listenFrom(drawn: number[]): void {
    this.path.rewind(drawn);
    this.explorer.machine.random = this.node >= 0 ? this.path : this.random;
  }

  private beginCall(): void {
    this.caller = this.node;
    this.calledAt = this.tape.length;
    if (this.node < 0) this.saved.set(this.explorer.positions.slots);
  }

  /**
   * Moves on from the step that the machine shows, and keeps it unless its `branch` is −1. If it `lapses`, no choice was
   * open, and the round is given up.
   */
  private endStep(label: number, branch: number | undefined, lapses: boolean = false): void {
    const { explorer, node } = this;
    const beginsCall = this.calledAt === this.tape.length;
    const fails = !lapses && explorer.machine.failure !== undefined;
    const step = (fails ? this.undo(label) : this.moveOn(label, lapses)) | (beginsCall ? BEGINS_CALL : 0);
    this.write(step);
    // What a later step's failure undoes depends on where its call began, which its position does not tell.
    if (node >= 0 && this.node >= 0 && branch !== -1 && (beginsCall || !fails) && this.hasRoom)
      this.table.add(node, branch, this.path, this.node, step);
  }

  private write(step: number): void {
    this.tape.push(step);
    this.rounds -= step & ENDS_ROUND;
  }

  /** Gives the step as a tape has it. */
  private moveOn(label: number, endsRound: boolean): number {
    const { explorer } = this;
    if (endsRound) explorer.endRound();
    else explorer.moveOn();
    this.locate();
    return stepEntry(label, explorer.machine.position.isFirst ? ENDS_ROUND : 0);
  }

  /** Writes the present call as single steps. The funds are counted up first, since their place on the tape moves. */
  private unfoldCall(): void {
    if (this.calledAt === this.tape.length) return;
    this.funds();
    this.tape.unfold(this.calledAt);
    this.calledAt = this.tape.lastCall();
    this.amountsAt = this.tape.length;
  }

  /** Voids a call that has failed, and ends its round. Of a round's first call, the first step's rules are left. */
  private undo(failed: number): number {
    this.unfoldCall();
    const { explorer, tape, calledAt } = this;
    const { machine } = explorer;
    const isFirstCall = calledAt === 0 || ((tape.items[calledAt - 1] ?? 0) & ENDS_ROUND) !== 0;
    const [firstRule, pastRules] = [firstEvent(machine.names, "rules"), firstEvent(machine.names, "results")];
    const [first] = isFirstCall && calledAt < tape.length ? tape.labelsOf(tape.items[calledAt] ?? 0) : [];
    const rules = first?.events.filter((event) => event >= firstRule && event < pastRules) ?? [];
    const failure = tape.labels[failed]?.failure;
    tape.length = calledAt;
    if (this.caller >= 0) explorer.enter(this.caller);
    else explorer.positions.slots.set(this.saved);
    machine.position.isFirst = isFirstCall;
    return this.moveOn(failure && rules.length > 0 ? machine.labels.failed(failure, rules) : failed, true);
  }

  /** Finds the machine's position among those kept. With no room, a round that has left them looks again only when it ends. */
  private locate(): void {
    const { explorer } = this;
    const { positions, machine } = explorer;
    const { isFirst } = machine.position;
    const { hasRoom } = this;
    const { size } = positions;
    const looks = isFirst ? this.misses < MAX_MISSES : this.node >= 0;
    this.node = hasRoom ? explorer.here(-1) : looks ? positions.numberOf(0, false) : -1;
    if (isFirst) this.misses = this.node < 0 ? this.misses + 1 : 0;
    this.isNew = positions.size > size;
    if (this.isNew) this.sizeOfPositions += POSITION_SIZE + (positions.slots.length >> 1);
  }

  /** Dice that take from a stock have none, since their chances are seldom those of another position. */
  private throwSamplerHere(): ThrowSampler | undefined {
    const { explorer, throwSamplers, node } = this;
    if (node < 0 || thrownAt(explorer.machine, explorer.phase)?.stockAt !== -1) return undefined;
    const thrown = explorer.throwHere(explorer.positions.diceOf(node));
    if (!thrown || countThrows(thrown) <= FEW_THROWS) return undefined;
    if (throwSamplers.has(thrown)) return throwSamplers.get(thrown);
    const throwSampler = new ThrowSampler(thrown, this.throwRoom);
    throwSamplers.set(thrown, throwSampler);
    this.throwRoom -= throwSampler.size;
    this.sizeOfPositions += THROW_SIZE + 8 * thrown.set.faces.length;
    return throwSampler;
  }
}
