import type { RandomSource } from "@dice/random";
import { type Ask, answerFrom, DrawPath } from "../model/draw-path";
import type { State, StateSpace } from "../model/state-space";
import type { Trial } from "../model/trial";
import type { DiceCup } from "./dice-cup";
import type { Ending, Endings } from "./endings";

/** The most numbers in one thread's table: 32 MiB. */
const MAX_CELLS = 1 << 23;

/** States and draws that one thread may keep. */
const MAX_NODES = 200_000;

/** A draw with more answers than this would fill the table with entries that never come up again. */
const WIDEST_DRAW = 20_000;

/** The row of any state that there was no room for. It stays empty. */
const LOOSE = 0;

/**
 * Remembers what the engine did with each state, hand and run of answers, so that a roll which has been played before
 * costs only its draws. It draws just what `roll` would, in the same order, and knows nothing of any rule.
 *
 * The tree is one flat table, to stay in the processor's cache. A state has a row with an entry for each hand, and a draw
 * a row with one for each answer. An entry is two numbers: `0` if it has not been played; `n + 1` and the next state's
 * row if it comes to ending n; `−n − 1` and that draw's row if it goes on to draw n.
 */
export class RollTree {
  private random: RandomSource;
  /** The row of the state that the player is in. */
  private row = LOOSE;
  private looseState: State;
  private cells = new Int32Array(0);
  private used = 0;
  /** The entries in a state's row. */
  private hands = 8;
  private asks: Ask[] = [];
  private readonly rowsByKey = new Map<number | string, number>();
  private readonly statesByRow = new Map<number, State>();
  private readonly path = new DrawPath((ask) => answerFrom(ask, this.random));
  private readonly answers: number[] = [];

  constructor(
    private readonly trial: Trial,
    private readonly space: StateSpace,
    private readonly cup: DiceCup,
    private readonly endings: Endings,
  ) {
    this.random = trial.random;
    trial.random = this.path;
    this.looseState = space.fresh;
    this.clear();
  }

  startPlayer(random: RandomSource): void {
    this.random = random;
    this.enter(this.space.fresh);
  }

  /** Plays one roll, and moves on to the state after it. */
  roll(): Ending {
    const hand = this.cup.throw(this.random);
    const { cells } = this;
    let entry = hand >= 0 && hand < this.hands ? this.row + 2 * hand : LOOSE;
    let depth = 0;
    for (let kind = cells[entry] ?? 0; kind !== 0; kind = cells[entry] ?? 0) {
      const next = cells[entry + 1] ?? 0;
      const ending = kind > 0 ? this.endings.kept[kind - 1] : undefined;
      if (ending !== undefined) {
        this.row = next;
        return ending;
      }
      const ask = this.asks[-kind - 1];
      const answer = ask === undefined ? 0 : answerFrom(ask, this.random);
      this.answers[depth++] = answer;
      entry = next + 2 * answer;
    }
    return this.grow(hand, this.answers.slice(0, depth));
  }

  private grow(hand: number, drawn: number[]): Ending {
    const { trial, space, path } = this;
    const state = this.statesByRow.get(this.row) ?? this.looseState;
    if (hand >= this.hands && this.widen(hand)) this.enter(state);
    space.enter(trial, state);
    path.rewind(drawn);
    this.cup.show();
    trial.play();
    const from = this.row;
    this.enter(space.after(trial, state, trial.failure !== undefined));
    const repeats = hand >= 0 && hand < this.hands && path.asks.every(({ size }) => size <= WIDEST_DRAW);
    const keeps = repeats && from !== LOOSE && this.row !== LOOSE;
    const ending = this.endings.of(trial.footprint());
    if (keeps && ending.number >= 0) this.keep(from + 2 * hand, ending);
    return ending;
  }

  /** Writes the path that was just played into the table, as far as there is room. */
  private keep(first: number, ending: Ending): void {
    let entry = first;
    for (const [depth, ask] of this.path.asks.entries()) {
      if (this.cells[entry] === 0) {
        const row = this.newRow(ask.size);
        if (row === LOOSE) return;
        this.cells.set([-this.asks.push(ask), row], entry);
      }
      entry = (this.cells[entry + 1] ?? 0) + 2 * (this.path.answers[depth] ?? 0);
    }
    this.cells[entry] = ending.number + 1;
    this.cells[entry + 1] = this.row;
  }

  private enter(state: State): void {
    const key = this.space.keyOf(state);
    const known = this.rowsByKey.get(key);
    this.row = known ?? this.newRow(this.hands);
    this.looseState = state;
    if (known !== undefined || this.row === LOOSE) return;
    this.rowsByKey.set(key, this.row);
    this.statesByRow.set(this.row, state);
  }

  private newRow(entries: number): number {
    const end = this.used + 2 * entries;
    if (end > MAX_CELLS || this.asks.length + this.rowsByKey.size >= MAX_NODES) return LOOSE;
    if (end > this.cells.length) {
      const cells = new Int32Array(Math.min(2 * end, MAX_CELLS));
      cells.set(this.cells);
      this.cells = cells;
    }
    const row = this.used;
    this.used = end;
    return row;
  }

  /** Hands are numbered as they are met, mostly in the first rolls, so starting afresh with longer rows loses little. */
  private widen(hand: number): boolean {
    if (hand > MAX_CELLS / 16) return false;
    while (this.hands <= hand) this.hands *= 2;
    this.clear();
    return true;
  }

  private clear(): void {
    this.used = 2 * this.hands;
    this.cells = new Int32Array(2 * this.used);
    this.asks = [];
    this.rowsByKey.clear();
    this.statesByRow.clear();
  }
}
