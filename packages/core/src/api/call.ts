import { isRecord } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import { totalOf } from "../effects/purse";
import { MAX_STEPS, MAX_THROWN } from "../format/limits";
import { checkSeat, copyAnswer, costIn, moveOf } from "../machine/answers";
import type { Machine } from "../machine/machine";
import { nextPhase, playMove, playRules } from "../machine/step";
import type { Popup } from "../model/effects";
import { type Failure, fail, failureOf, RollError } from "../model/failure";
import type { Answer } from "../model/move";
import type { Step } from "../model/step";
import type { GameState, RollRequest, Writable } from "../model/stored";
import { counterValues } from "../state/seats";
import type { Snapshot } from "../state/snapshot";
import { isCount } from "./check-state";
import { enterRound, resumeRound, snapshotAfter, waitingRound } from "./enter";
import { type Game, takeMachine } from "./game";
import { type GivenFaces, showing } from "./given-faces";
import { addSeats } from "./match-result";
import { recordedState, snapshotFor, stateLike } from "./open-state";
import { Recorder } from "./recorder";
import { copyRequest, EMPTY_REQUEST } from "./request";
import type { OpenChoice, Recording, RollResult } from "./result";
import { choiceAt, outcomeOf, pendingModeOf, roundAt, slotsOf, stepResultOf } from "./step-result";

/** Watches a call that is played again. */
export interface Watcher {
  /** Ends the call at once: what it first failed on was something that a recording cannot hold. */
  readonly refusal: Failure | undefined;
  begin(machine: Machine, draws: readonly number[]): void;
  /** After each step, whether it ended or failed, while the machine still shows it. */
  stepped(machine: Machine): void;
}

/** What a call is asked to do: begin a round, perhaps with given faces, or answer a choice. */
export interface Call {
  readonly request: RollRequest;
  readonly faces: GivenFaces | undefined;
  readonly chooses: boolean;
  readonly answer: Answer | undefined;
}

const NO_ANSWER: Answer = { choiceId: "" };

/** `state` may be a damaged one, in a call that failed. */
function sessionIdOf({ request, answer }: Recording, state: Pick<Snapshot, "rollCount"> & Partial<Snapshot>): string {
  const given = answer ? state?.round?.rollSessionId : request.rollSessionId;
  if (typeof given === "string") return given;
  const count = isCount(state?.rollCount) ? state.rollCount + (answer ? 0 : 1) : 0;
  return `roll-${count}`;
}

function firstStep(machine: Machine, call: Call, before: Snapshot, recording: Writable<Recording>): Step {
  if (recording.answer === undefined) {
    enterRound(machine, before, recording.request);
    return playRules(
      machine,
      machine.program.start,
      call.faces === undefined ? undefined : showing(machine.program, call.faces),
    );
  }
  recording.request = copyRequest(waitingRound(before).request);
  const phase = resumeRound(machine, before);
  checkSeat(recording.answer, machine.seatInMatch);
  return playMove(machine, phase, moveOf(recording.answer, phase, machine.position.dice.ranks.length));
}

/** Plays on from a first step until the round ends or waits, and makes the result. */
function playOn(machine: Machine, first: Step, before: Snapshot, recording: Recording, watcher?: Watcher): RollResult {
  const { program, position } = machine;
  const played = [first];
  const opening = stepResultOf(first);
  const steps = [opening];
  const popups: Popup[] = [];
  let choice: OpenChoice | null = null;
  let shown = first;
  let pays = false;
  let thrown = 0;
  for (let step = first; ; ) {
    watcher?.stepped(machine);
    pays ||= step.pays;
    if (step.popups) for (const popup of step.popups) popups.push(popup);
    if (step.result) shown = step;
    const phase = nextPhase(machine);
    if (phase?.choices) choice = choiceAt(machine, phase);
    if (phase === undefined || phase.choices) break;
    thrown += position.dice.ranks.length;
    if (steps.length >= MAX_STEPS || thrown > MAX_THROWN) {
      const limit = thrown > MAX_THROWN ? `${MAX_THROWN} dice` : `${MAX_STEPS} steps`;
      fail("limit", phase.path || "rules", `The round has not ended or come to a choice after ${limit}.`);
    }
    step = playRules(machine, phase);
    played.push(step);
    steps.push(stepResultOf(step));
  }

  const rollSessionId = sessionIdOf(recording, before);
  const mode = pendingModeOf(machine, rollSessionId);
  if (choice?.options.length === 0) choice = null;
  const round = choice ? roundAt(machine, choice.phaseId, rollSessionId) : undefined;
  // The state has a mode of its own, since the caller may edit the result's.
  const after = snapshotAfter(machine, before, played, mode && pendingModeOf(machine, rollSessionId), round);
  const result: RollResult = {
    rollSessionId,
    outcome: choice ? "choice" : outcomeOf(mode, pays),
    faces: opening.faces,
    matchedRules: opening.matchedRules,
    rewards: steps.length === 1 ? opening.rewards : totalOf(steps),
    cost: costIn(first.price ?? program.cost, first.cost),
    multiplier: machine.multiplier,
    popups,
    slots: slotsOf(shown),
    mode,
    steps,
    choice,
    publicCounters: counterValues(program.layout, machine, true),
    error: null,
    state: stateLike(recording.stateBefore, after),
    recording,
  };
  if (program.winner) addSeats(result, machine, program.winner, first);
  return result;
}

function failed(
  error: Failure,
  first: Step | undefined,
  state: GameState,
  call: Call,
  recording: Recording,
): RollResult {
  const { multiplier } = recording.request;
  const step = first && stepResultOf(first);
  const given: readonly unknown[] = Array.isArray(call.faces) ? call.faces : [];
  return {
    rollSessionId: sessionIdOf(recording, recording.stateBefore),
    outcome: "error",
    faces:
      step && first?.dice ? step.faces : Array.from(given, (face) => (typeof face === "object" ? "" : String(face))),
    matchedRules: step?.matchedRules ?? [],
    rewards: {},
    cost: null,
    multiplier: isCount(multiplier) ? multiplier : 1,
    popups: [],
    slots: null,
    mode: null,
    steps: [],
    choice: null,
    publicCounters: {},
    error,
    state,
    recording,
  };
}

/** One call, all or nothing. It changes no argument, and gives the outcome `"error"` instead of throwing. */
export function playCall(
  game: Game,
  state: GameState,
  call: Call,
  random?: RandomSource,
  watcher?: Watcher,
): RollResult {
  const machine = takeMachine(game);
  const recorder = new Recorder(random, watcher || call.chooses ? 0 : game.program.firstSet.dice.length);
  const recording: Writable<Recording> = {
    formatVersion: game.program.version,
    configHash: game.configHash,
    request: EMPTY_REQUEST,
    stateBefore: state,
    draws: recorder.draws,
    facesGiven: call.faces !== undefined,
  };
  if (call.chooses) recording.answer = NO_ANSWER;
  const idle = machine.step;
  let first: Step | undefined;
  let result: RollResult;
  machine.random = recorder;
  machine.at = "";
  watcher?.begin(machine, recorder.draws);
  try {
    const { request } = call;
    if (!call.chooses) recording.request = isRecord(request) ? copyRequest(request) : (request ?? EMPTY_REQUEST);
    else recording.answer = copyAnswer(call.answer);
    if (watcher?.refusal) throw new RollError(watcher.refusal);
    const before = snapshotFor(game, state);
    recording.stateBefore = recordedState(state, before);
    first = firstStep(machine, call, before, recording);
    result = playOn(machine, first, before, recording, watcher);
  } catch (error) {
    const began = machine.step !== idle;
    if (began) watcher?.stepped(machine);
    result = failed(failureOf(error, machine.at), first ?? (began ? machine.step : undefined), state, call, recording);
    if (game.program.winner) result = { ...result, seats: [], standings: null };
  }
  if (recorder.count < recorder.draws.length) recorder.draws.length = recorder.count;
  machine.witness = undefined;
  game.engine.spare = machine;
  return result;
}
