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
import type { Plan, Rulebook } from "./rulebook";
import { matchesOf, type RuleMatch } from "./rules";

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
    const settled = knownPlan(firstRulebook, faces)?.settled;
    if (settled !== undefined) return matchesOf(settled);
  }
  return matchInTurn(game, faces, options ?? {});
}

/** The quick way to the plan of dice that have been seen before. `placeDice` has the last word on all others. */
function knownPlan(rulebook: Rulebook, faces: GivenFaces): Plan | undefined {
  const { commonFinder, dice } = rulebook.set;
  if (commonFinder === undefined || !Array.isArray(faces) || faces.length !== dice.length) return undefined;
  const key = commonFinder.sumOf(faces);
  return Number.isNaN(key) ? undefined : rulebook.known(key);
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
    const known = knownPlan(turn.rulebook, faces);
    const plan =
      known === undefined || known.readsFaces ? planOf(turn, placeDice(turn.rulebook.set, faces, turn.ranks)) : known;
    return matchesOf(match(turn, plan));
  } catch (error) {
    throw new RollError(failureOf(error, turn.at));
  } finally {
    engine.spareTurn = turn;
  }
}
