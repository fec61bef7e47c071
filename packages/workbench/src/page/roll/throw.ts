import type { PlayOptions } from "@dice/analysis";
import {
  completeMode,
  type Game,
  type GameState,
  initialState,
  type RollResult,
  resolveFaces,
  rollDice,
} from "@dice/core";
import type { Die } from "@dice/core/engine";
import { seededRandom } from "@dice/random";

/** What is on the table. The roll itself is worked out from it anew, so that it follows every edit. */
export interface Throw {
  readonly seed: number;
  /** Absent for a new player. */
  readonly state?: GameState;
  /** The faces that were set by hand, by die. */
  readonly held: Readonly<Record<number, string>>;
}

export function diceOf({ program }: Game, { request }: PlayOptions): readonly Die[] {
  return (program.startSets.get(request?.diceSetId ?? "") ?? program.firstSet).dice;
}

export function facesOf(game: Game, conditions: PlayOptions, { seed, held }: Throw): string[] {
  const dice = diceOf(game, conditions);
  const { faces } = rollDice(game, { diceSetId: conditions.request?.diceSetId }, seededRandom(`${seed}/dice`));
  return faces.map(({ key }, index) => dice[index]?.faces.find((face) => face.key === held[index])?.key ?? key);
}

export function play(game: Game, conditions: PlayOptions, thrown: Throw): RollResult {
  const { request, secondsPerRoll } = conditions;
  const { seed, state = initialState(game) } = thrown;
  const now = secondsPerRoll === undefined ? request?.now : state.rollCount * secondsPerRoll * 1000;
  return resolveFaces(game, state, { ...request, now }, facesOf(game, conditions, thrown), seededRandom(seed));
}

/** The same player's next roll, with this one's mode completed. */
export function throwAfter(game: Game, { mode, state, rollSessionId }: RollResult, { seed }: Throw): Throw {
  return { seed: seed + 1, held: {}, state: mode ? completeMode(game, state, rollSessionId).state : state };
}
