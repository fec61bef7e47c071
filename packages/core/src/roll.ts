import { isRecord } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import { drawDice, faceKeysOf, type GivenFaces, placeDice } from "./dice/show-dice";
import type { Game } from "./game";
import { playPlan } from "./pipeline";
import { copyRequest, EMPTY_REQUEST, type RollRequest, readRequest } from "./request/request";
import { costOfTurn, pendingModeOf, type RollResult, slotsOf } from "./result";
import { type Failure, failureOf, RollError } from "./roll-error";
import { planOf } from "./rules/match";
import { matchesOf } from "./rules/rules";
import { readState, stateAfter } from "./state/advance";
import { copyState, type GameState, isCount, requireState } from "./state/state";
import { Recorder } from "./trace/recorder";
import { type Turn, takeTurn } from "./turn";

/** One roll. It changes no argument, and gives the outcome `"error"` instead of throwing. */
export function roll(game: Game, state: GameState, request: RollRequest, random: RandomSource): RollResult {
  const turn = takeTurn(game.engine);
  const result = play(game, turn, state, request, undefined, new Recorder(random));
  game.engine.spareTurn = turn;
  return result;
}

/** A roll whose dice show the given faces, for tutorials and tests. Later stages still draw from `random`. */
export function resolveFaces(
  game: Game,
  state: GameState,
  request: RollRequest,
  faces: GivenFaces,
  random?: RandomSource,
): RollResult {
  const turn = takeTurn(game.engine);
  const result = play(game, turn, state, request, faces ?? [], new Recorder(random));
  game.engine.spareTurn = turn;
  return result;
}

function sessionIdOf(request: RollRequest, state: GameState): string {
  const given = request.rollSessionId;
  return typeof given === "string" ? given : `roll-${isCount(state?.rollCount) ? state.rollCount + 1 : 0}`;
}

/** A whole roll in this turn, which afterwards still shows how far it got. A replay may hand it a `refusal` to end with. */
export function play(
  { engine, configHash }: Game,
  turn: Turn,
  state: GameState,
  asked: RollRequest,
  given: GivenFaces | undefined,
  recorder: Recorder,
  refusal?: Failure,
): RollResult {
  const recording = {
    configHash,
    request: EMPTY_REQUEST,
    stateBefore: state,
    draws: recorder.draws,
    facesGiven: given !== undefined,
  };
  let faces: string[] | undefined;
  turn.clear();
  turn.random = recorder;
  turn.at = "";
  try {
    recording.request = isRecord(asked) ? copyRequest(asked) : (asked ?? EMPTY_REQUEST);
    if (refusal !== undefined) throw new RollError(refusal);
    requireState(state);
    recording.stateBefore = copyState(state);
    readRequest(turn, recording.request, engine.rollNeeds);
    readState(turn, state);

    const { set } = turn.rulebook;
    turn.at = set.path;
    const key = given === undefined ? drawDice(set, recorder, turn.ranks) : placeDice(set, given, turn.ranks);
    faces = faceKeysOf(set, turn.ranks);
    const plan = planOf(turn, key);
    turn.journal?.showed(turn.facts());
    playPlan(turn, plan);

    const rollSessionId = sessionIdOf(recording.request, state);
    return {
      rollSessionId,
      outcome: turn.outcome,
      faces,
      matchedRules: matchesOf(turn.matched),
      rewards: turn.rewards.rewards(),
      cost: costOfTurn(turn),
      multiplier: turn.multiplier,
      popups: turn.popups ?? [],
      slots: slotsOf(turn),
      mode: pendingModeOf(turn, rollSessionId),
      error: null,
      state: stateAfter(turn, state, pendingModeOf(turn, rollSessionId)),
      recording,
    };
  } catch (error) {
    const { multiplier } = recording.request;
    return {
      rollSessionId: sessionIdOf(recording.request, state),
      outcome: "error",
      faces:
        faces ??
        (Array.isArray(given) ? Array.from(given, (face) => (typeof face === "object" ? "" : String(face))) : []),
      matchedRules: matchesOf(turn.matched),
      rewards: {},
      cost: null,
      multiplier: isCount(multiplier) ? multiplier : 1,
      popups: [],
      slots: null,
      mode: null,
      error: failureOf(error, turn.at),
      state,
      recording,
    };
  }
}
