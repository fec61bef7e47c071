import { isRecord } from "@dice/formula/host";
import { PLAY_VERSION } from "../../format/limits";
import { fail, RollError } from "../../model/failure";
import { type Game, isPlayVersion, versionProblem } from "../game";
import type { RollResult } from "../result";
import { rerun } from "./rerun";
import type { RollTrace } from "./trace";

/** Plays a trace's call again. With another config than `trace.configHash`, it shows what those draws would give now. */
export function replay(game: Game, trace: RollTrace): RollResult {
  const refuse = (field: string): never =>
    fail("bad-trace", "trace", `This is not a roll's trace: it has no ${field}.`);
  if (!isRecord(trace) || trace.formatVersion === undefined) refuse("formatVersion");
  if (!isPlayVersion(trace.formatVersion))
    throw new RollError(versionProblem(trace.formatVersion, PLAY_VERSION, "trace.formatVersion"));
  if (!Array.isArray(trace.draws)) refuse("draws");
  if (!Array.isArray(trace.normalFaces)) refuse("normalFaces");
  if (
    trace.error &&
    ![trace.error.code, trace.error.path, trace.error.message].every((text) => typeof text === "string")
  )
    refuse("readable error");
  return rerun(game, trace, trace.normalFaces, trace.error);
}
