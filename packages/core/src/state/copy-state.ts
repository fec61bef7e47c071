import { isRecord } from "@dice/formula/host";
import type { GameState } from "../model/stored";
import type { NextState, Writable } from "./save-slots";

/** A shallow copy. V8 spreads slowly wherever it has met a few shapes, and a copy of a copy is one more. */
function copyMap<Map extends object>(map: Map): Writable<Map>;
function copyMap(map: Readonly<Record<string, unknown>>): object {
  const copy: Record<string, unknown> = {};
  for (const key in map) {
    if (key === "__proto__") return { ...map };
    copy[key] = map[key];
  }
  return copy;
}

/** A deep copy of plain JSON. */
export function copyJson<Value>(value: Value): Value;
export function copyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyJson);
  if (!isRecord(value)) return value;
  const copy = copyMap(value);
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
    counters: copyMap(state.counters),
    cooldowns: copyMap(state.cooldowns),
    pendingMode: pendingMode && copyJson(pendingMode),
  };
  if (stakes) copy.stakes = copyJson(stakes);
  if (drawn) copy.drawn = copyJson(drawn);
  if (collected) copy.collected = copyJson(collected);
  if (round !== undefined) copy.round = copyJson(round);
  return copy;
}

/**
 * The state that a call begins to make, from a `copyState` of the last, whose maps have few shapes and so spread fast.
 * It shares the entries of stakes, stocks and albums, and saving replaces those that the config has.
 */
export function nextState(before: GameState, beginsRound: boolean): NextState {
  const { formatVersion, revision, rollCount, stakes, drawn, collected, round } = before;
  const next: NextState = {
    formatVersion,
    revision: revision + 1,
    rollCount: beginsRound ? rollCount + 1 : rollCount,
    counters: { ...before.counters },
    cooldowns: { ...before.cooldowns },
    pendingMode: null,
  };
  if (stakes) next.stakes = { ...stakes };
  if (drawn) next.drawn = { ...drawn };
  if (collected) next.collected = { ...collected };
  if (round !== undefined) next.round = null;
  return next;
}
