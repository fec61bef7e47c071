import { showValue, unknownName } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import { dispatch } from "./actions/dispatch";
import { compareFaces, type DiceFace } from "./dice/face";
import { drawDice, facesOf, type GivenFaces, placeDice } from "./dice/show-dice";
import { type ComboFacts, factsOf } from "./facts/facts";
import type { Game } from "./game";
import { settle } from "./pipeline";
import { type RollRequest, readRequest, rulebookOf } from "./request/request";
import { costOfTurn, type FallbackType, pendingModeOf, type RollResult, slotsOf } from "./result";
import { type Cost, chargeOf } from "./rewards/cost";
import { fail, failureOf, RollError } from "./roll-error";
import { planOf } from "./rules/match";
import type { RuleMatch } from "./rules/rules";
import { readState } from "./state/advance";
import { type GameState, requireState } from "./state/state";
import { Recorder } from "./trace/recorder";
import { Turn } from "./turn";

// The stages of a roll, each by itself. They throw a `RollError`, and none of them changes a state.

/** The dice that a request rolls. */
export interface DiceSetInfo {
  readonly diceSetId: string;
  readonly setType: "Normal" | "Lucky";
  readonly diceCount: number;
  readonly faces: readonly DiceFace[];
}

/** Like `DiceSetInfo`, but `faces` are the ones that came up, in order. */
export type DiceRoll = DiceSetInfo;

/** What the stages after the dice work from. */
export interface StageInput {
  readonly state: GameState;
  readonly request?: RollRequest;
  readonly faces: GivenFaces;
  readonly random?: RandomSource;
}

export interface StageResult extends Pick<RollResult, "outcome" | "rewards" | "popups" | "slots" | "mode"> {
  readonly fallbackType: FallbackType | null;
}

function plainFace({ key, numberValue }: DiceFace): DiceFace {
  return { key, numberValue };
}

/** The set that a request names, or the first Normal one, with all its faces sorted. */
export function getDiceSet(game: Game, request: RollRequest = {}): DiceSetInfo {
  const { diceSetId, dice, faces } = rulebookOf(game.engine, request.diceSetId).set;
  return { diceSetId, setType: "Normal", diceCount: dice.length, faces: faces.map(plainFace) };
}

/** Rolls the request's dice, and nothing more. */
export function rollDice(game: Game, request: RollRequest, random: RandomSource): DiceRoll {
  const { set } = rulebookOf(game.engine, request.diceSetId);
  const ranks = new Uint8Array(set.dice.length);
  try {
    drawDice(set, new Recorder(random), ranks);
  } catch (error) {
    throw new RollError(failureOf(error, set.path));
  }
  return { ...getDiceSet(game, request), faces: facesOf(set, ranks).map(plainFace) };
}

/** The facts of a roll of Normal dice. Lucky dice, and a wrong number of faces, are refused. */
export function buildFacts({ setType, diceCount, faces }: Omit<DiceRoll, "diceSetId">): ComboFacts {
  if (setType !== "Normal")
    fail("not-normal", "faces", `Only Normal dice have combo facts, and these are ${showValue(setType)}.`);
  if (faces.length !== diceCount) fail("dice-count", "faces", `${diceCount} dice cannot show ${faces.length} faces.`);
  return factsOf(faces.map(plainFace), faces.slice().sort(compareFaces));
}

function turnFor({ engine }: Game, state: GameState, request: RollRequest): Turn {
  const turn = new Turn(engine);
  requireState(state);
  readRequest(turn, request, engine.rollNeeds);
  readState(turn, state);
  return turn;
}

/** What this roll would cost, so that a host can check the wallet first; null if the game has no cost. */
export function costOf(game: Game, state: GameState, request: RollRequest): Cost | null {
  const turn = turnFor(game, state, request);
  turn.cost = chargeOf(turn);
  return costOfTurn(turn);
}

function runStage(
  game: Game,
  { state, request = {}, faces, random }: StageInput,
  stage: (turn: Turn) => void,
): StageResult {
  const turn = turnFor(game, state, request);
  try {
    turn.random = new Recorder(random);
    for (const { slot, value } of planOf(turn, placeDice(turn.rulebook.set, faces, turn.ranks)).values)
      turn.values[slot] = value;
    stage(turn);
    settle(turn);
  } catch (error) {
    throw new RollError(failureOf(error, turn.at));
  }
  return {
    outcome: turn.outcome,
    rewards: turn.rewards.rewards(),
    popups: turn.popups ?? [],
    slots: slotsOf(turn),
    mode: pendingModeOf(turn, request.rollSessionId ?? `roll-${turn.rollNumber}`),
    fallbackType: turn.fallback ?? null,
  };
}

/** Runs the actions of these rules, whatever the dice match. */
export function dispatchActions(
  game: Game,
  matches: readonly Pick<RuleMatch, "ruleId">[],
  input: StageInput,
): StageResult {
  const byId = new Map(game.engine.rules.map((rule) => [rule.match.ruleId, rule]));
  const rules = matches.map(({ ruleId }) => {
    const rule = byId.get(ruleId);
    if (!rule) throw new RollError(unknownName("rule", ruleId, Array.from(byId.keys()), "rules"));
    return rule;
  });
  return runStage(game, input, (turn) => dispatch(turn, rules));
}

/** Lucky Dice from its pool to its mode, as `trigger_lucky_dice` runs it. */
export function runLuckyDice(game: Game, input: StageInput): StageResult {
  return runStage(game, input, (turn) => turn.triggerLuckyDice());
}

/** Resolves a target to its mode, as `enter_mode` does. */
export function resolveMode(game: Game, targetKey: string, input: StageInput): StageResult {
  return runStage(game, input, (turn) => turn.enterMode(targetKey));
}
