import { END, type Move, type Stepper } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Valuation } from "../../model/valuation";
import { Luck } from "./luck";
import { goTo, type Place, type Walker } from "./walker";

/** A playout is judged where it stands after this many steps. */
const LONGEST = 2000;

/** The playouts that show how a match's scores move. */
const PILOTS = 8;

/** A match with more than this many turns left for each seat is long, and its playouts stop after the fewer. */
const LONG_MATCH = 6;
const HORIZON = 2;

/** The part of a finished match's value that goes by the lead, so that a seat plays on sensibly when it is sure to win or lose. */
const LEAD_WEIGHT = 0.05;

/** Where playouts stop, and how they are judged there. */
export interface Horizon {
  readonly turns: number;
  /** How far a lead moves, typically, between there and the match's end. */
  readonly swing: number;
}

const TO_THE_END: Horizon = { turns: Number.POSITIVE_INFINITY, swing: 1 };

/** Plays a round on from a position, and says what came of it for each seat: its share of the win, or alone, what it gained. */
export class Playout {
  horizon = TO_THE_END;
  /** The steps of all its playouts. */
  allSteps = 0;
  private readonly machine: Stepper;
  /** Answers the game's draws, and those of random play. */
  private readonly dice: Luck;
  private readonly whims: Luck;
  private turn = 0;
  private steps = 0;
  private gain = 0;
  /** The seat that made the last choice, which a failure counts against. */
  private chooser = 1;

  constructor(
    private readonly walker: Walker,
    private readonly valuation: Valuation,
    random: RandomSource,
  ) {
    this.machine = walker.machine;
    this.dice = new Luck(random);
    this.whims = new Luck(random);
  }

  /** Whether there is more to play. At the horizon it still plays what needs no dice and no choice, which may end the match. */
  get goesOn(): boolean {
    const { position, failure, program } = this.machine;
    const phase = position.phase === END ? undefined : program.phases[position.phase];
    if (!phase || failure || this.steps >= LONGEST) return false;
    return this.turn < this.horizon.turns || !(phase.choices || phase.set || phase.throwsRequested);
  }

  /** How many draws its playouts have made so far. */
  get draws(): number {
    return this.dice.count + this.whims.count;
  }

  /** Later playouts get new draws. Until then, all get the same. */
  renewLuck(): void {
    this.dice.renew();
    this.whims.renew();
  }

  begin(place: Place): void {
    goTo(this.machine, place);
    this.machine.random = this.dice;
    this.steps = 0;
    this.gain = 0;
    this.beginTurn(0);
  }

  /** Makes a move, and plays on to the next choice. */
  make(move: Move): void {
    const { machine } = this;
    const { program, position } = machine;
    machine.play(program.phases[position.phase] ?? program.start, move, undefined);
    this.note();
    while (this.goesOn && !program.phases[position.phase]?.choices) this.step();
  }

  /** Plays the rest at random, and gives each seat's value, from seat 1 on. */
  finish(): number[] {
    const { machine } = this;
    const isOver = this.playOn();
    if (!machine.program.winner) return [this.gain];
    const leads = this.leads();
    const values = leads.map((lead) => 1 / (1 + Math.exp(-lead / this.horizon.swing)));
    const standings = isOver && !machine.failure ? machine.verdict()?.standings : undefined;
    if (machine.failure) values[this.chooser - 1] = -1;
    if (!standings) return values;
    const winners = standings.filter(({ won }) => won).length;
    return standings.map(
      ({ won }, index) => (1 - LEAD_WEIGHT) * (won ? 1 / winners : 0) + LEAD_WEIGHT * (values[index] ?? 0),
    );
  }

  /**
   * Who wins a long match of random play says little about one move. So if a few playouts show that the match is long and
   * that its scores move on the way, later ones should stop early and go by the lead.
   */
  horizonAt(place: Place, isLate: () => boolean): Horizon {
    const { seatCount, program } = this.machine;
    if (!program.winner) return TO_THE_END;
    const horizon = HORIZON * seatCount;
    let [pilots, turns, squares, scoresMove] = [0, 0, 0, false];
    for (; pilots < PILOTS && (pilots === 0 || !isLate()); pilots++) {
      this.renewLuck();
      this.begin(place);
      const [first = 0] = this.leads();
      this.horizon = { turns: horizon, swing: 1 };
      this.playOn();
      const [early = 0] = this.leads();
      this.horizon = TO_THE_END;
      this.playOn();
      scoresMove ||= early !== first && this.turn > horizon;
      squares += ((this.leads()[0] ?? 0) - first) ** 2;
      turns += this.turn;
    }
    const isLong = scoresMove && turns / pilots > LONG_MATCH * seatCount;
    return { turns: isLong ? horizon : TO_THE_END.turns, swing: Math.sqrt(squares / pilots) || 1 };
  }

  /** Gives true if the round is over, and false if the playout was cut short. */
  private playOn(): boolean {
    while (this.goesOn) if (!this.step()) return true;
    return this.machine.position.phase === END;
  }

  /** By seat: how far it is ahead of the best of the others. All 0 if a score cannot be read yet. */
  private leads(): number[] {
    const { machine } = this;
    const { failure, program, seatCount } = machine;
    const scores = failure
      ? undefined
      : machine.verdict()?.standings.map(({ score }) => (program.winner?.isLowest ? -score : score));
    machine.failure = failure;
    return (
      scores?.map((score, index) => score - Math.max(...scores.toSpliced(index, 1))) ??
      new Array<number>(seatCount).fill(0)
    );
  }

  private step(): boolean {
    const hasPlayed = this.walker.step(this.whims);
    if (hasPlayed) this.note();
    return hasPlayed;
  }

  private note(): void {
    const { valuation, machine } = this;
    const { rewards, payout, cost, price, passesTo, seat = 1, move } = machine.step;
    this.steps++;
    this.allSteps++;
    if (move) this.chooser = seat;
    if (machine.failure) return;
    if (passesTo !== undefined) this.beginTurn(this.turn + 1);
    if (price) this.gain -= cost * (valuation.get(price.resource) ?? 0);
    if (!rewards && !payout) return;
    for (const { resource, paid } of [...(rewards?.lines ?? []), ...(payout?.lines ?? [])])
      this.gain += paid * (valuation.get(resource) ?? 0);
  }

  private beginTurn(turn: number): void {
    this.turn = turn;
    this.dice.begin(turn);
    this.whims.begin(turn);
  }
}
