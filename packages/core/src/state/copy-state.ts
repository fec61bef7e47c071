import { isRecord } from "@dice/formula/host";
import type { GameState, WaitingRound } from "../model/stored";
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

function copyEach<Entry>(map: Readonly<Record<string, Entry>>, copy: (entry: Entry) => Entry): Record<string, Entry> {
  const copies = copyMap(map);
  for (const key in copies) if (copies[key] !== undefined) copies[key] = copy(copies[key]);
  return copies;
}

function copyRound(round: WaitingRound): WaitingRound {
  const { rollSessionId, request, phaseId, diceSetId, faces, held, boost, counters, drawn } = round;
  const copy = {
    rollSessionId,
    request: copyJson(request),
    phaseId,
    diceSetId,
    faces: faces.slice(),
    held: held.slice(),
    boost,
    counters: copyMap(counters),
  };
  return drawn ? { ...copy, drawn: copyEach(drawn, copyMap) } : copy;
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
  if (stakes) copy.stakes = copyEach(stakes, (byStake) => ({ ...byStake }));
  if (drawn) copy.drawn = copyEach(drawn, copyMap);
  if (collected) copy.collected = copyEach(collected, (keys) => keys.slice());
  if (round !== undefined) copy.round = round && copyRound(round);
  return copy;
}

/**
 * The next revision of a checked state, with no mode pending and no round waiting. It shares the entries of stakes,
 * stocks and albums, which saving replaces and never changes.
 */
export function nextState(before: GameState, beginsRound: boolean): NextState {
  const { formatVersion, revision, rollCount, stakes, drawn, collected, round } = before;
  const next: NextState = {
    formatVersion,
    revision: revision + 1,
    rollCount: beginsRound ? rollCount + 1 : rollCount,
    counters: copyMap(before.counters),
    cooldowns: copyMap(before.cooldowns),
    pendingMode: null,
  };
  if (stakes) next.stakes = copyMap(stakes);
  if (drawn) next.drawn = copyMap(drawn);
  if (collected) next.collected = copyMap(collected);
  if (round !== undefined) next.round = null;
  return next;
}
