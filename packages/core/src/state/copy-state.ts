import { isRecord } from "@dice/formula/host";
import type { GameState } from "../model/stored";
import type { NextState } from "./save-slots";

/** A deep copy of plain JSON. */
export function copyJson<Value>(value: Value): Value;
export function copyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyJson);
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyJson(copy[key]);
  return copy;
}

/** A checked state's own fields, where later edits to it cannot reach them. */
export function copyState(state: GameState): NextState {
  const { formatVersion, revision, rollCount, pendingMode, stakes, drawn, collected, round } = state;
  const copy: NextState = {
    formatVersion,
    revision,
    rollCount,
    counters: { ...state.counters },
    cooldowns: { ...state.cooldowns },
    pendingMode: pendingMode && copyJson(pendingMode),
  };
  if (stakes) copy.stakes = copyJson(stakes);
  if (drawn) copy.drawn = copyJson(drawn);
  if (collected) copy.collected = copyJson(collected);
  if (round !== undefined) copy.round = copyJson(round);
  return copy;
}
