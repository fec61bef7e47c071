import { firstDifference } from "@dice/formula/host";
import { RandomError, type RandomSource, scriptedRandom } from "@dice/random";
import type { Machine } from "../../machine/machine";
import { type Failure, fail } from "../../model/failure";
import type { Step } from "../../model/step";
import { counterValues } from "../../state/seats";
import { playCall } from "../call";
import { type Game, inVersion } from "../game";
import { plainState } from "../open-state";
import type { Recording, RollResult } from "../result";
import { Journal } from "./journal";

/** Hears of each step, whether it ended or failed, while the machine still shows it. */
export type StepReader = (machine: Machine, journal: Journal) => void;

/** The recorded draws; and then, if the call ended because its source failed, that same failure. */
function recordedSource(draws: readonly number[], error: Failure | null): RandomSource {
  const script = scriptedRandom(draws);
  return {
    int(bound) {
      if (error?.code === "random" && script.remaining() === 0) throw new RandomError(error.message);
      return script.int(bound);
    },
  };
}

/** Whether a call was refused for its arguments. A replay repeats such a refusal, since JSON may not hold its cause, such as NaN. */
function isMalformed({ code }: Failure, { answer }: Recording): boolean {
  return ["bad-request", "bad-state", "bad-faces"].includes(code) || answer?.choiceId === "";
}

/** Plays a call again from its recording, by the version that first played it. */
export function rerun(
  game: Game,
  recording: Recording,
  faces: readonly string[],
  error: Failure | null,
  read?: StepReader,
): RollResult {
  const { formatVersion = 1, stateBefore, request, facesGiven, answer } = recording;
  let draws: readonly number[] = [];
  let journal = new Journal(draws);
  let last: Step | undefined;
  function open(machine: Machine): void {
    journal = new Journal(draws, () => counterValues(machine.program.layout, machine, false));
    machine.witness = journal;
  }
  return playCall(
    inVersion(game, formatVersion),
    plainState(stateBefore),
    { request, faces: facesGiven ? faces : undefined, chooses: answer !== undefined, answer },
    recordedSource(recording.draws, error),
    {
      refusal: error && isMalformed(error, recording) ? error : undefined,
      begin(machine, drawn) {
        draws = drawn;
        if (read) open(machine);
      },
      stepped(machine) {
        if (!read || machine.step === last) return;
        last = machine.step;
        read(machine, journal);
        open(machine);
      },
    },
  );
}

/** The fields that a failed call must give again, and those that any other must too. */
const COMPARED = [
  "outcome",
  "faces",
  "rewards",
  "cost",
  "slots",
  "mode",
  "steps",
  "choice",
  "seats",
  "standings",
] as const;
const COMPARED_IF_PLAYED = [...COMPARED, "matchedRules", "popups", "state"] as const;

/** `rerun` for a result. It refuses unless this game gives that very result again, so the answer describes what was paid. */
export function rerunResult(game: Game, result: RollResult, read: StepReader): RollResult {
  if (!Array.isArray(result?.recording?.draws))
    fail("bad-result", "result", "This is not a whole roll's result: it has no recording.");
  const { recording, faces, error } = result;
  if (recording.configHash !== game.configHash) fail("other-config", "", "This result was rolled with another config.");
  const again = rerun(game, recording, faces, error, read);
  const plain = { ...result, state: plainState(result.state) };
  const differing =
    again.error?.code !== error?.code
      ? "error"
      : again.recording.draws.length !== recording.draws.length
        ? "recording.draws"
        : (error ? COMPARED : COMPARED_IF_PLAYED).find(
            (field) => plain[field] !== undefined && firstDifference(plain[field], again[field]),
          );
  if (differing) {
    const message = `Playing this result again gives another ${differing}: an extension, or the result itself, has changed.`;
    fail("other-result", `result.${differing}`, message);
  }
  return again;
}
