import { faceKeysOf, makeDice } from "@dice/core/engine";
import type { GameState, RollRequest } from "@dice/core/runtime";
import type { DrawPath } from "./draw-path";
import type { State, StateSpace } from "./state-space";
import type { Trial } from "./trial";

/** A roll that shows something: `resolveFaces(game, state, request, faces, scriptedRandom(draws))` plays it. */
export interface Example {
  readonly faces: readonly string[];
  readonly draws: readonly number[];
  readonly request: RollRequest;
  /** Absent for a new player. */
  readonly state?: GameState;
}

/** The roll that the trial has just played. */
export function exampleOf(trial: Trial, path: DrawPath, space: StateSpace, state: State): Example {
  const example = {
    faces: faceKeysOf(makeDice(trial.firstSet, trial.ranks)),
    draws: path.draws(),
    request: trial.request,
  };
  return state.some((value, at) => value !== space.fresh[at]) ? { ...example, state: space.stored(state) } : example;
}
