import { noRandom } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import { type GivenFaces, placeDice } from "../dice/show-dice";
import type { Game } from "../game";
import { EMPTY_REQUEST, type RollRequest, readRequest } from "../request/request";
import { fail, failureOf, RollError } from "../roll-error";
import { readCounters } from "../state/counters";
import type { GameState } from "../state/state";
import { takeTurn } from "../turn";
import { match, planOf } from "./match";
import type { RuleMatch } from "./rules";

/** What rules may need besides the dice. */
export interface MatchOptions {
  readonly request?: RollRequest;
  readonly state?: GameState;
  readonly random?: RandomSource;
}

/** The rules that these faces match, in order. Throws a `RollError` on an unknown face, or if a rule needs something not given. */
export function matchRules(game: Game, faces: GivenFaces, options?: MatchOptions): readonly RuleMatch[] {
  const { firstRulebook, matchNeeds } = game.engine;
  if (options === undefined && matchNeeds.nothing) {
    const settled = firstRulebook.known(placeDice(firstRulebook.set, faces))?.settled;
    if (settled !== undefined) return settled.matches;
  }
  return matchInTurn(game, faces, options ?? {});
}

function matchInTurn(
  { engine }: Game,
  faces: GivenFaces,
  { request, state, random }: MatchOptions,
): readonly RuleMatch[] {
  const turn = takeTurn(engine);
  try {
    turn.random = random ?? noRandom;
    readRequest(turn, request ?? EMPTY_REQUEST, engine.matchNeeds);
    turn.hasState = state !== undefined;
    if (state !== undefined) readCounters(turn, state);
    else if (engine.matchNeeds.state)
      fail("missing-state", "state", `No state was given, and ${engine.matchNeeds.state} reads a counter.`);
    return match(turn, planOf(turn, placeDice(turn.rulebook.set, faces, turn.shown))).matches;
  } catch (error) {
    throw new RollError(failureOf(error, turn.at));
  } finally {
    engine.spareTurn = turn;
  }
}
