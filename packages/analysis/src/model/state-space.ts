import { type Counter, type Cooldown as Declared, type Machine, roundsOut } from "@dice/core/engine";
import { type Game, type GameState, initialState } from "@dice/core/runtime";

type Turn = Machine & { readonly before: Float64Array };

/** All of a player's state that can change the odds: each counter, then how many more rolls each result is out for. */
export type State = readonly number[];

interface Cooldown {
  readonly candidate: Declared;
  /** The rolls that it is out for after a pick. */
  readonly rolls: number;
  readonly inSeconds: boolean;
}

/** Asks the engine itself, by bisection, for how many rolls a pick keeps a result out. */
function rollsOut(candidate: Declared, msPerRoll: number): number {
  const isOut = (rolls: number): boolean => roundsOut(candidate, { roll: 0, at: 0 }, rolls, rolls * msPerRoll) > 0;
  let [out, back] = [0, Number.MAX_SAFE_INTEGER];
  while (back - out > 1) {
    const middle = out + Math.floor((back - out) / 2);
    if (isOut(middle)) out = middle;
    else back = middle;
  }
  return out;
}

/**
 * The states of a game, without the roll count and the clock, so that there are finitely many.
 * With `msPerRoll` 0 time stands still: a cooldown in seconds is 1 from its pick on, until `expiries` ends it.
 */
export class StateSpace {
  readonly fresh: State;
  /** How many states there could be; far fewer may be reachable. */
  readonly span: number;
  private readonly counters: readonly Counter[];
  private readonly cooldowns: readonly Cooldown[];
  private readonly radixes: readonly number[];

  constructor(
    private readonly game: Game,
    private readonly msPerRoll: number,
  ) {
    const {
      layout: { counters },
      usage,
      lucky,
    } = game.program;
    const readSlots = new Set(Array.from(usage.variables.keys(), ({ slot }) => slot));
    this.counters = counters.filter(
      ({ variable, scope }) => scope === "player" && (usage.readings.has("state") || readSlots.has(variable)),
    );
    this.cooldowns = lucky.candidates
      .flatMap(({ config, cooldown }) => (config.enabled && cooldown) || [])
      .map((candidate) => {
        const inSeconds = candidate.seconds !== undefined;
        const rolls = rollsOut(candidate, msPerRoll);
        return { candidate, inSeconds, rolls: inSeconds && msPerRoll === 0 ? Math.min(rolls, 1) : rolls };
      })
      .filter(({ rolls }) => rolls > 0);
    this.radixes = [
      ...this.counters.map(({ min, max }) => max - min + 1),
      ...this.cooldowns.map(({ rolls }) => rolls + 1),
    ];
    this.span = this.radixes.reduce((product, radix) => product * radix, 1);
    this.fresh = this.radixes.map((_, at) => this.counters[at]?.start ?? 0);
  }

  keyOf(state: State): number | string {
    if (this.span > Number.MAX_SAFE_INTEGER) return state.join();
    let key = 0;
    for (let index = 0; index < state.length; index++) key = key * (this.radixes[index] ?? 1) + (state[index] ?? 0);
    return key;
  }

  /** Sets a turn up to play roll 0, at time 0, from this state. */
  enter(turn: Turn, state: State): void {
    let index = 0;
    for (const { slot } of this.counters) turn.before[slot] = state[index++] ?? 0;
    for (const { candidate } of this.cooldowns) turn.before[candidate.slot] = Math.min(1, state[index++] ?? 0);
  }

  /** The state after the roll that the turn played from `state`. A failed roll changes nothing, but time still passes. */
  after(turn: Turn, state: State, failed: boolean): State {
    if (state.length === 0) return state;
    const next = state.slice();
    let index = 0;
    for (const counter of this.counters) {
      if (!failed) next[index] = turn.position.slots[counter.slot] ?? 0;
      index++;
    }
    const started = failed || !turn.step.wasPicked ? undefined : turn.step.result?.cooldown;
    for (const { candidate, rolls, inSeconds } of this.cooldowns) {
      const passes = inSeconds ? this.msPerRoll > 0 : !failed;
      next[index] = candidate === started ? rolls : Math.max(0, (state[index] ?? 0) - (passes ? 1 : 0));
      index++;
    }
    return next;
  }

  /** The states that waiting leads to: each running cooldown in seconds, ended. */
  expiries(state: State): State[] {
    return this.cooldowns.flatMap(({ inSeconds }, place) => {
      const index = this.counters.length + place;
      return inSeconds && state[index] ? [state.map((value, at) => (at === index ? 0 : value))] : [];
    });
  }

  /** A stored state that plays like this one at time 0. */
  stored(state: State): GameState {
    const fresh = initialState(this.game);
    const counters = {
      ...fresh.counters,
      ...Object.fromEntries(this.counters.map(({ name }, index) => [name, state[index] ?? 0])),
    };
    const running = this.cooldowns.flatMap(({ candidate, rolls }, place) => {
      const left = state[this.counters.length + place] ?? 0;
      return left === 0 ? [] : [{ key: candidate.resultKey, age: rolls - left + 1 }];
    });
    const rollCount = Math.max(0, ...running.map(({ age }) => age));
    const picks = running.map(({ key, age }) => [key, { roll: rollCount + 1 - age, at: 0 - age * this.msPerRoll }]);
    return { ...fresh, rollCount, counters, cooldowns: Object.fromEntries(picks) };
  }
}

/** Numbers states in the order in which they are found. */
export class StateIndex {
  readonly states: State[] = [];
  private readonly numbers = new Map<number | string, number>();

  constructor(private readonly space: StateSpace) {
    this.numberOf(space.fresh);
  }

  numberOf(state: State): number {
    const key = this.space.keyOf(state);
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.states.push(state) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }
}
