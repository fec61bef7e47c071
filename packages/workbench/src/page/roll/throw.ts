import type { PlayOptions } from "@dice/analysis";
import {
  type Answer,
  choose,
  completeMode,
  type DiceRoll,
  endRound,
  type Game,
  type GameState,
  initialState,
  RollError,
  type RollResult,
  resolveFaces,
  roll,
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
  /** The choices made so far in this round. */
  readonly answers?: readonly Answer[];
}

/** The die at a place of the first throw. */
export function dieAt({ program }: Game, { request }: PlayOptions, place: number): Die {
  const set = program.startSets.get(request?.diceSetId ?? "") ?? program.firstSet;
  return set.dice[place] ?? set.die;
}

/** Begins a round with the faces that were set by hand, and random ones for the rest. */
function begin(game: Game, conditions: PlayOptions, thrown: Throw): RollResult {
  const { secondsPerRoll } = conditions;
  const { seed, held, state = initialState(game) } = thrown;
  const now = secondsPerRoll === undefined ? conditions.request?.now : state.rollCount * secondsPerRoll * 1000;
  const request = { ...conditions.request, now };
  let fallen: DiceRoll;
  try {
    fallen = rollDice(game, request, seededRandom(`${seed}/dice`), state);
  } catch (error) {
    if (!(error instanceof RollError)) throw error;
    // A whole roll fails in the same way, and gives that as a result.
    return roll(game, state, request, seededRandom(`${seed}/dice`));
  }
  const faces = fallen.faces.map(
    ({ key }, place) => dieAt(game, conditions, place).byKey.get(held[place] ?? "")?.key ?? key,
  );
  return resolveFaces(game, state, request, faces, seededRandom(seed));
}

/** The round's calls. An answer that an edit has closed is dropped, with those after it. */
export function play(game: Game, conditions: PlayOptions, thrown: Throw): [RollResult, ...RollResult[]] {
  let last = begin(game, conditions, thrown);
  const calls: [RollResult, ...RollResult[]] = [last];
  for (const answer of thrown.answers ?? []) {
    if (!last.choice) break;
    last = choose(game, last.state, answer, seededRandom(`${thrown.seed}/${calls.length}`));
    if (last.error?.code === "bad-choice") break;
    calls.push(last);
  }
  return calls;
}

/** The same player's next roll, with this one's mode completed, or its round given up if it waits for a choice. */
export function throwAfter(game: Game, { mode, state, rollSessionId }: RollResult, { seed }: Throw): Throw {
  const ended = mode ? completeMode(game, state, rollSessionId) : state.round ? endRound(game, state) : { state };
  return { seed: seed + 1, held: {}, state: ended.state };
}
