import { isRecord } from "@dice/formula/host";
import { RandomError, type RandomSource, scriptedRandom } from "@dice/random";
import { type Game, versionProblem } from "../game";
import { FORMAT_VERSION } from "../limits";
import type { Recording, RollResult } from "../result";
import { play } from "../roll";
import { type Failure, fail, RollError } from "../roll-error";
import { Turn } from "../turn";
import { Journal } from "./journal";
import { Recorder } from "./recorder";
import type { RollTrace } from "./trace";

/** The recorded draws; and then, if the roll ended because its source failed, that same failure. */
function recordedSource(draws: readonly number[], error: Failure | null): RandomSource {
  const script = scriptedRandom(draws);
  return {
    int(bound) {
      if (error?.code === "random" && script.remaining() === 0) throw new RandomError(error.message);
      return script.int(bound);
    },
  };
}

/** These do not depend on the config, and their cause (NaN, a cycle) may be something that a recording cannot hold. */
const MALFORMED_ARGUMENTS = ["bad-request", "bad-state", "bad-faces"];

export interface Replayed {
  readonly result: RollResult;
  readonly turn: Turn;
  readonly journal: Journal;
}

/** Plays a roll again in a turn of its own, with a journal. */
export function rerun(game: Game, recording: Recording, faces: readonly string[], error: Failure | null): Replayed {
  const recorder = new Recorder(recordedSource(recording.draws, error));
  const journal = new Journal(recorder.draws);
  const turn = new Turn(game.engine);
  turn.journal = journal;
  const result = play(
    game,
    turn,
    recording.stateBefore,
    recording.request,
    recording.facesGiven ? faces : undefined,
    recorder,
    error && MALFORMED_ARGUMENTS.includes(error.code) ? error : undefined,
  );
  return { result, turn, journal };
}

/** `rerun` for a result, which must be from this very config for the answer to describe it. */
export function rerunResult(game: Game, result: RollResult): Replayed {
  if (!Array.isArray(result?.recording?.draws))
    fail("bad-result", "result", "This is not a whole roll's result: it has no recording.");
  const { recording, faces, error } = result;
  if (recording.configHash !== game.configHash) fail("other-config", "", "This result was rolled with another config.");
  return rerun(game, recording, faces, error);
}

/** Plays a trace's roll again. With another config than `trace.configHash`, it shows what those draws would give now. */
export function replay(game: Game, trace: RollTrace): RollResult {
  const refuse = (field: string): never =>
    fail("bad-trace", "trace", `This is not a roll's trace: it has no ${field}.`);
  if (!isRecord(trace) || trace.formatVersion === undefined) refuse("formatVersion");
  if (trace.formatVersion !== FORMAT_VERSION)
    throw new RollError(versionProblem(trace.formatVersion, "trace.formatVersion"));
  if (!Array.isArray(trace.draws)) refuse("draws");
  if (!Array.isArray(trace.normalFaces)) refuse("normalFaces");
  if (
    trace.error &&
    ![trace.error.code, trace.error.path, trace.error.message].every((text) => typeof text === "string")
  )
    refuse("readable error");
  return rerun(game, trace, trace.normalFaces, trace.error).result;
}
