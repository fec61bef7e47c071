import {
  type Game,
  type GameState,
  type GivenFaces,
  initialState,
  type RollRequest,
  resolveFaces,
  roll,
} from "@dice/core";
import { type RandomSource, seededRandom } from "@dice/random";
import { afterMode, type RollRecord, recordOf } from "./roll-record";

export interface PlayOptions {
  readonly random: RandomSource;
  /** Default: 1. */
  readonly count?: number;
  /** Default: a new player's. */
  readonly state?: GameState;
  readonly request?: RollRequest;
  /** What the dice show on every roll, in place of drawing them. */
  readonly faces?: GivenFaces;
  /** Gives `now`, if the game has a cooldown in seconds and the request has no `now`. */
  readonly clock?: () => number;
}

/**
 * A seed's stream for a player: `seededRandom(seed)` for a new one, and another stream for each number of rolls
 * played, so that going on from a saved state never repeats draws.
 */
export function streamFor(seed: string, { rollCount }: GameState): RandomSource {
  return seededRandom(rollCount === 0 ? seed : `${seed}\0${rollCount}`);
}

/** One player's rolls, each made when it is asked for, with modes completed at once. A failed roll is the last. */
export function* playRolls(game: Game, options: PlayOptions): Generator<RollRecord> {
  const { random, count = 1, request = {}, faces } = options;
  const timed = game.config.luckyCandidates.some(
    ({ enabled, cooldownRule }) => enabled && cooldownRule?.seconds !== undefined,
  );
  const clock = timed && (request.now ?? undefined) === undefined ? options.clock : undefined;
  let state = options.state ?? initialState(game);
  for (let played = 0; played < count; played++) {
    const asked = clock ? { ...request, now: clock() } : request;
    const ready = afterMode(game, state);
    const record = recordOf(
      game,
      faces ? resolveFaces(game, ready, asked, faces, random) : roll(game, ready, asked, random),
    );
    // A failed roll changes nothing, so a mode that was pending stays so, unpaid.
    if (record.error) return yield { ...record, state };
    yield state.pendingMode ? { ...record, resumed: state.pendingMode } : record;
    state = record.state;
  }
}
