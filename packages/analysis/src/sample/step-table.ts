import type { RandomSource } from "@dice/random";
import { Integers } from "../math/lists";
import { type Ask, answerFrom, type DrawPath } from "../model/draw-path";
import { BEGINS_CALL, ENDS_ROUND, LONGEST_RUN, stepCountOf, type Tape } from "./tape";

/** A draw that is no plain whole number: a weighted one, an outcome class, or an option. It gives −1 for what has no number. */
export interface Branching {
  draw(random: RandomSource): number;
}

/** Where a player is, in the game and on the tape. */
export interface Cursor {
  random: RandomSource;
  /** The position; −1 for one that is not kept, and that only the machine holds. */
  node: number;
  /** The rounds that are still to be played. */
  rounds: number;
  /** Where the present call of `roll` or `choose` began: at which position, and at which place on the tape. */
  caller: number;
  calledAt: number;
}

/** A draw with more answers than this would fill the table with cells that never come up again. */
const WIDEST_DRAW = 20_000;

/**
 * A draw's first cells say how it is drawn, how many answers it has room for, and what leads to it: an answer's cell, or a
 * position with its bits flipped. Three cells follow for each answer.
 */
const HEAD = 3;
const ANSWER = 3;

/** Once there are this many runs, no more steps are joined. */
const MOST_RUNS = 50_000;

/** How a draw is drawn: above 0, that is its bound, and below 0, its place among the branchings. */
const NO_DRAW = 0;

const NO_ANSWERS: readonly number[] = [];

/**
 * The steps that have been played, as a tree of draws for each position, so that playing one again costs only its draws.
 * It is one flat array, since a long simulation's time goes on waiting for memory.
 *
 * An answer's first cell is 0 if it has not been played. If another draw follows, its cells say where that one is, and where its
 * own draw is. At a step's end they hold the next position with its bits flipped, the entry for the tape, and the position at
 * which that entry last begins a call. A step that draws nothing is joined to the answers that lead to it.
 */
export class StepTable {
  /** About what it holds, in numbers of four bytes. */
  size = 0;
  private cells = new Int32Array(1 << 10);
  private used = 1;
  /** By position: where its first draw is, or 0. */
  private readonly starts = new Integers();
  private readonly branchings: (Branching | undefined)[] = [undefined];
  private readonly places = new Map<Branching, number>();

  constructor(readonly tape: Tape) {}

  /**
   * Plays known steps, until the rounds are done, the tape is `limit` long, or a draw's answer is new. The tape must have room.
   * It gives the answers that it has drawn of the step that it stops in.
   */
  follow(cursor: Cursor, limit: number): readonly number[] {
    const { cells, tape } = this;
    const { random } = cursor;
    const [starts, items] = [this.starts.items, tape.items];
    const last = limit | 0;
    let [rounds, length] = [cursor.rounds | 0, tape.length | 0];
    let [bound, cell, callCell, answer] = [0, 0, 0, 0];
    let at = length < last ? this.startOf(cursor.node) | 0 : 0;
    while (at !== 0) {
      // Most draws have the last one's bound. A branch lets the processor guess that, and draw before the cell is read.
      if (bound !== cells[at]) bound = cells[at] ?? NO_DRAW;
      if (bound > 0) answer = random.int(bound);
      else {
        // A choice may look at what the round has paid so far.
        tape.length = length;
        answer = this.answerAt(at, cell, random) | 0;
        if (answer < 0 || answer >= (cells[at + 1] ?? 0)) break;
      }
      cell = (at + HEAD + Math.imul(ANSWER, answer)) | 0;
      const next = cells[cell] ?? 0;
      if (next > 0) at = next;
      else if (next === 0) break;
      else {
        const entry = cells[cell + 1] ?? 0;
        if ((entry & BEGINS_CALL) !== 0) callCell = cell;
        items[length] = entry;
        length = (length + 1) | 0;
        rounds = (rounds - (entry & ENDS_ROUND)) | 0;
        at = rounds > 0 && length < last ? (starts[~next] ?? 0) : 0;
      }
    }
    tape.length = length;
    cursor.rounds = rounds;
    if (callCell !== 0) {
      cursor.caller = cells[callCell + 2] ?? 0;
      cursor.calledAt = tape.lastCall();
    }
    if (at !== 0) return this.answersUpTo(at, answer, cursor);
    if (cell !== 0) cursor.node = ~(cells[cell] ?? 0);
    return NO_ANSWERS;
  }

  /** Answers a draw that has no plain bound, and that the answer at `cell` has led to. */
  private answerAt(at: number, cell: number, random: RandomSource): number {
    const how = this.cells[at] ?? NO_DRAW;
    if (how !== NO_DRAW) return this.branchings[-how]?.draw(random) ?? -1;
    if (cell !== 0 && cell !== at + HEAD) this.join(cell, at + HEAD);
    return 0;
  }

  /** The answers of a step up to this one of a draw. It puts the cursor at the step's position. */
  private answersUpTo(at: number, answer: number, cursor: Cursor): number[] {
    const { cells } = this;
    const answers = [answer];
    let draw = at;
    for (let before = cells[draw + 2] ?? 0; before > 0; before = cells[draw + 2] ?? 0) {
      draw = cells[before + 1] ?? 0;
      answers.push((before - draw - HEAD) / ANSWER);
    }
    cursor.node = ~(cells[draw + 2] ?? 0);
    return answers.reverse();
  }

  /** The branching that a position's step begins with, if any. */
  branchingAt(node: number): Branching | undefined {
    const at = this.startOf(node);
    return at > 0 ? this.branchings[Math.max(0, -(this.cells[at] ?? 0))] : undefined;
  }

  /** Has a position's step begin with a branching, with room for the answers below `count`. */
  begin(node: number, first: Branching, count: number): void {
    const old = this.startOf(node);
    const had = old > 0 ? (this.cells[old + 1] ?? 0) : 0;
    if (old > 0 && Math.min(count, WIDEST_DRAW) <= had) return;
    const place = this.places.get(first) ?? this.branchings.push(first) - 1;
    this.places.set(first, place);
    const at = this.addDraw(-place, Math.min(Math.max(count, 2 * had), WIDEST_DRAW), ~node);
    this.cells.copyWithin(at + HEAD, old + HEAD, old + HEAD + ANSWER * had);
    this.setStart(node, at);
  }

  /** Adds a step: the answer to its position's branching if it has one, the draws after that, and what came of them. */
  add(node: number, branch: number | undefined, { asks, answers }: DrawPath, to: number, step: number): void {
    if ((branch ?? 0) >= WIDEST_DRAW || asks.some(({ size }) => size > WIDEST_DRAW)) return;
    let at = this.startOf(node) || (asks[0] ? this.drawFor(asks[0], ~node) : this.addDraw(NO_DRAW, 1, ~node));
    let cell = at + HEAD + ANSWER * (branch ?? answers[0] ?? 0);
    this.setStart(node, at);
    for (let depth = branch === undefined ? 1 : 0, ask = asks[depth]; ask; ask = asks[++depth]) {
      const next = this.cells[cell] || this.drawFor(ask, cell);
      this.cells[cell] = next;
      this.cells[cell + 1] = at;
      at = next;
      cell = at + HEAD + ANSWER * (answers[depth] ?? 0);
    }
    this.cells[cell] = ~to;
    this.cells[cell + 1] = step;
    this.cells[cell + 2] = node;
    this.setStart(to, this.startOf(to));
  }

  /** Has the answer at one cell go on through the step that it leads to, whose only answer is at `next`. */
  private join(cell: number, next: number): void {
    const { cells, tape } = this;
    const [entry, step] = [cells[cell + 1] ?? 0, cells[next + 1] ?? 0];
    if (entry & ENDS_ROUND || stepCountOf(entry) + stepCountOf(step) > LONGEST_RUN || tape.runs.size >= MOST_RUNS)
      return;
    cells[cell] = cells[next] ?? 0;
    cells[cell + 1] = tape.joined(entry, step);
    if (step & BEGINS_CALL) cells[cell + 2] = cells[next + 2] ?? 0;
  }

  private startOf(node: number): number {
    return node >= 0 && node < this.starts.length ? (this.starts.items[node] ?? 0) : 0;
  }

  private setStart(node: number, at: number): void {
    while (this.starts.length <= node) this.starts.push(0);
    this.starts.items[node] = at;
  }

  private drawFor(ask: Ask, before: number): number {
    if (!ask.binomial && ask.table?.even !== false) return this.addDraw(ask.size, ask.size, before);
    this.size += 64 + 4 * ask.size;
    return this.addDraw(1 - this.branchings.push({ draw: (random) => answerFrom(ask, random) }), ask.size, before);
  }

  private addDraw(how: number, answers: number, before: number): number {
    const at = this.used;
    this.used += HEAD + ANSWER * answers;
    this.size += HEAD + ANSWER * answers;
    if (this.used > this.cells.length) {
      const cells = new Int32Array(2 * this.used);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.cells[at] = how;
    this.cells[at + 1] = answers;
    this.cells[at + 2] = before;
    return at;
  }
}
