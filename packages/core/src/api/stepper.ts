import type { Showing } from "../dice/throw";
import { Machine } from "../machine/machine";
import { movesOf, openOffers, passes } from "../machine/moves";
import { chargeOf, readPosition } from "../machine/scene";
import { judgeMatch, type Verdict } from "../machine/standings";
import { beginRound, playMove, playRules } from "../machine/step";
import { type Failure, failureOf } from "../model/failure";
import type { Move, Offer, OpenMove, OpenOffer } from "../model/move";
import type { Choice, Phase } from "../model/rules";
import type { GameState, RollRequest } from "../model/stored";
import { TIMED_KINDS } from "../state/list";
import { counterValues } from "../state/seats";
import { snapshotOf, storedForm } from "../state/snapshot";
import { loadForReading, resumeRound, snapshotAfter } from "./enter";
import { snapshotFor } from "./open-state";
import { readRequest } from "./request";
import { initialState } from "./state";
import { roundAt } from "./step-result";

/**
 * The machine for tools that put it at positions and answer its draws and choices themselves, as odds, checks and
 * simulation do. It keeps no stored state and makes no result, and a step that fails leaves a `failure`.
 */
export class Stepper extends Machine {
  /** Why the last step, or the last listing of moves, failed. The position is then half changed. */
  failure: Failure | undefined = undefined;
  private shown: readonly number[] = [];
  private readonly showing: Showing = () => this.shown;

  /** Takes the request of the rounds to come, at time 0. Throws a `RollError` if the game cannot be played with it. */
  ask(request: RollRequest): void {
    const { rollNeeds } = this.program;
    readRequest(this, rollNeeds.now ? { ...request, now: 0 } : request, rollNeeds);
  }

  /** Goes to the beginning of a round, with the lasting slots as they are. */
  beginRound(): void {
    beginRound(this);
  }

  /** Ends the round where it stands, and goes to the beginning of the next. If it has not begun, only time passes. */
  nextRound(): void {
    const { program, position } = this;
    for (const kind of TIMED_KINDS) kind.tick(program.layout, position, !position.isFirst);
    beginRound(this);
  }

  /** What a round from this position costs; 0 if that cannot be worked out, since the roll then fails. */
  roundPrice(): number {
    try {
      readPosition(this);
      return chargeOf(this, this.program.cost);
    } catch {
      return 0;
    }
  }

  /** The moves that can be made of these offers; none if a test fails. With `distinct`, like selections are listed once. */
  moves(offers: readonly Offer[], distinct: boolean): OpenMove[] {
    this.failure = undefined;
    readPosition(this);
    return this.listed(() => movesOf(this, offers, distinct));
  }

  /** A choice's open offers, as a result would list them; none if a test fails. `readPosition` must have been called. */
  openOffers(choice: Choice): OpenOffer[] {
    return this.listed(() => openOffers(this, [choice]));
  }

  /** Whether a move can be made; false if its test fails. `readPosition` must have been called. */
  allows(move: Move): boolean {
    try {
      return passes(this, move, move.places);
    } catch (error) {
      this.failure = failureOf(error, this.at);
      return false;
    }
  }

  /** Plays one step: a move, or else the phase's rules, on dice that show these ranks or, without, are drawn. */
  play(phase: Phase, move: Move | undefined, ranks: readonly number[] | undefined): void {
    this.failure = undefined;
    this.shown = ranks ?? this.shown;
    try {
      if (move) playMove(this, phase, move);
      else playRules(this, phase, ranks && this.showing);
    } catch (error) {
      this.failure = failureOf(error, this.at);
    }
  }

  /** How a match that has ended at this position came out; undefined in a game for one, and if judging it fails. */
  verdict(): Verdict | undefined {
    const { winner } = this.program;
    try {
      return winner && judgeMatch(this, winner);
    } catch (error) {
      this.failure = failureOf(error, this.at);
      return undefined;
    }
  }

  /** The counters' values by name, as a result has them. */
  counterValues(): Record<string, number> {
    return counterValues(this.program.layout, this, false);
  }

  /** Takes a stored state's slots alone, as its last round left them. Throws a `RollError` if it is damaged. */
  loadSlots(state: GameState, request: RollRequest): void {
    const snapshot = snapshotFor(this, state);
    this.request = snapshot.round?.request ?? request;
    loadForReading(this, snapshot, this.request.multiplier);
  }

  /** Goes to the choice that a stored state is waiting for. Throws a `RollError` if there is none, or it is lost. */
  resume(state: GameState): void {
    resumeRound(this, snapshotFor(this, state));
  }

  /** A stored state that plays as this position does, at time 0. It must be at a round's beginning or at a choice. */
  storedState(): GameState {
    const { program, position } = this;
    const past = { ...initialState(this), rollCount: position.isFirst ? 0 : 1 };
    for (const kind of TIMED_KINDS) Object.assign(past, kind.pastOf(program.layout, position));
    const { rollCount } = past;
    const phaseId = program.phases[position.phase]?.phaseId ?? "";
    const round = position.isFirst ? undefined : roundAt(this, phaseId, `roll-${rollCount}`);
    return storedForm({ ...snapshotAfter(this, snapshotOf(program, past), [], null, round), revision: 0, rollCount });
  }

  /** From now on, tells `onRead` the slot of each counter that a formula reads. It makes every step slower. */
  watchReads(onRead: (slot: number) => void): void {
    const slotOf = new Map<string | symbol, number>();
    for (const { slot, variable } of this.program.layout.counters) slotOf.set(String(variable), slot);
    this.values = new Proxy(this.values, {
      get(values, key) {
        const slot = slotOf.get(key);
        if (slot !== undefined) onRead(slot);
        return Reflect.get(values, key);
      },
      set: (values, key, to) => Reflect.set(values, key, to),
    });
  }

  private listed<Entry>(list: () => Entry[]): Entry[] {
    try {
      return list();
    } catch (error) {
      this.failure = failureOf(error, this.at);
      return [];
    }
  }
}
