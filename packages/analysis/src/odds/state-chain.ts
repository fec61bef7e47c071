import { showCount, tooLarge } from "../analysis-error";
import { MAX_MOVES, MAX_STATE_PATHS, MAX_STATES } from "../limits";
import type { Move } from "../markov/chain";
import { type State, StateIndex } from "../model/state-space";
import type { Enumerator } from "./enumerator";

export interface WatchedMove extends Move {
  /** The watched events that happen in it. */
  readonly events: readonly number[];
}

/** A game's reachable states, a new player's first, and the moves out of each. */
export interface StateChain {
  readonly states: readonly State[];
  readonly moves: readonly (readonly WatchedMove[])[];
}

const NONE: readonly number[] = [];

/** Explores the states breadth first. `onFailure` is called while the trial shows a roll that failed. */
export function stateChainOf(
  enumerator: Enumerator,
  watched: ReadonlySet<number>,
  onFailure?: (state: State) => void,
): StateChain {
  const { trial, space, pathsPerState } = enumerator;
  const index = new StateIndex(space);
  const moves: WatchedMove[][] = [];
  const labels = new Map<string, { readonly number: number; readonly events: readonly number[] }>();
  const plain = { number: 0, events: NONE };
  let [plays, moveCount] = [0, 0];

  function label(): typeof plain {
    const events = watched.size === 0 ? NONE : trial.events().filter((event) => watched.has(event));
    if (events.length === 0) return plain;
    const found = labels.get(events.join()) ?? { number: labels.size + 1, events };
    labels.set(events.join(), found);
    return found;
  }

  for (const state of index.states) {
    const own = new Map<number, { to: number; probability: number; events: readonly number[] }>();
    plays += enumerator.eachPath(state, (hand) => {
      if (trial.failure) onFailure?.(state);
      const to = index.numberOf(space.after(trial, state, trial.failure !== undefined));
      const { number, events } = label();
      const key = number * 2 * MAX_STATES + to;
      const same = own.get(key);
      if (same) same.probability += enumerator.probability(hand);
      else own.set(key, { to, probability: enumerator.probability(hand), events });
      if (to >= MAX_STATES)
        tooLarge(`the counters and cooldowns span ${showCount(space.span)} states`, MAX_STATES, "counters");
    });
    moves.push(Array.from(own.values()));
    moveCount += own.size;
    const expected = plays + (index.states.length - moves.length) * pathsPerState;
    if (expected > MAX_STATE_PATHS) {
      tooLarge(
        `a roll goes about ${showCount(pathsPerState)} ways from each of up to ${showCount(space.span)} states`,
        MAX_STATE_PATHS,
      );
    }
    if (moveCount > MAX_MOVES) tooLarge(`there are over ${showCount(MAX_MOVES)} moves between states`, MAX_MOVES);
  }
  return { states: index.states, moves };
}
