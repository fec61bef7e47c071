import { isRecord, joinPath, type PathKey, showValue } from "@dice/formula/host";
import { type Game, versionProblem } from "../game";
import { FORMAT_VERSION } from "../limits";
import type { ModeEntry } from "../modes/launch";
import type { Rewards } from "../rewards/purse";
import { type Failure, RollError } from "../roll-error";

/** A mode that has started and has not been completed. */
export interface PendingMode extends ModeEntry {
  /** 1 plus the multipliers that the roll's actions added. */
  readonly boost: number;
  /** What completing it pays, with both multipliers applied. */
  readonly payout: Rewards;
}

/** When a result was last picked: on which roll, and at what `now` if the request had one. */
export interface LastPick {
  readonly roll: number;
  readonly at: number | null;
}

/** One player's state, as plain JSON. */
export interface GameState {
  readonly formatVersion: number;
  /** Grows with each change. Store state and wallet together, on condition that it is still the one that you read. */
  readonly revision: number;
  readonly rollCount: number;
  readonly counters: Readonly<Record<string, number>>;
  /** By result key. */
  readonly cooldowns: Readonly<Record<string, LastPick>>;
  readonly pendingMode: PendingMode | null;
}

/** A new player's state. */
export function initialState(game: Game): GameState {
  const counters: Record<string, number> = {};
  for (const { name } of game.engine.counters) counters[name] = 0;
  return { formatVersion: FORMAT_VERSION, revision: 0, rollCount: 0, counters, cooldowns: {}, pendingMode: null };
}

export function copyState(state: GameState): GameState {
  const { formatVersion, revision, rollCount, pendingMode } = state;
  return {
    formatVersion,
    revision,
    rollCount,
    counters: { ...state.counters },
    cooldowns: { ...state.cooldowns },
    pendingMode: pendingMode && { ...pendingMode, payout: { ...pendingMode.payout } },
  };
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

export function damaged(value: unknown, wanted: string, ...keys: PathKey[]): Failure {
  const path = joinPath("state", ...keys);
  const found = value === undefined ? "is missing" : `must be ${wanted}, not ${showValue(value)}`;
  return { code: "bad-state", path, message: `The state is damaged: ${path} ${found}.` };
}

export const COUNT = "a whole number, 0 or more";

function checkCounts(counts: unknown, problems: Failure[], field: string, inner?: string): void {
  if (!isRecord(counts)) problems.push(damaged(counts, "an object", field, ...(inner ? [inner] : [])));
  else {
    for (const name in counts) {
      if (!isCount(counts[name])) problems.push(damaged(counts[name], COUNT, field, ...(inner ? [inner] : []), name));
    }
  }
}

function checkCooldowns(cooldowns: unknown, problems: Failure[]): void {
  if (!isRecord(cooldowns)) problems.push(damaged(cooldowns, "an object", "cooldowns"));
  else {
    for (const key in cooldowns) {
      const last = cooldowns[key];
      if (isRecord(last) && isCount(last.roll) && (last.at === null || Number.isFinite(last.at))) continue;
      problems.push(damaged(last, "an object with the numbers roll and at", "cooldowns", key));
    }
  }
}

function checkPendingMode(mode: unknown, problems: Failure[]): void {
  if (!isRecord(mode)) problems.push(damaged(mode, "null or an object", "pendingMode"));
  else {
    for (const field of ["rollSessionId", "targetKey", "modeKey"]) {
      if (typeof mode[field] !== "string") problems.push(damaged(mode[field], "text", "pendingMode", field));
    }
    if (!isCount(mode.multiplier) || mode.multiplier < 1)
      problems.push(damaged(mode.multiplier, "a whole number, 1 or more", "pendingMode", "multiplier"));
    if (!Number.isFinite(mode.boost)) problems.push(damaged(mode.boost, "a number", "pendingMode", "boost"));
    checkCounts(mode.payout, problems, "pendingMode", "payout");
  }
}

/** Everything that is wrong with a stored state; empty if it can be played on. Paths start with `state`. */
export function stateProblems(state: unknown): Failure[] {
  if (!isRecord(state)) return [damaged(state, "an object")];
  const problems: Failure[] = [];
  if (!isCount(state.formatVersion)) problems.push(damaged(state.formatVersion, COUNT, "formatVersion"));
  else if (state.formatVersion !== FORMAT_VERSION) return [versionProblem(state.formatVersion, "state.formatVersion")];
  if (!isCount(state.revision)) problems.push(damaged(state.revision, COUNT, "revision"));
  if (!isCount(state.rollCount)) problems.push(damaged(state.rollCount, COUNT, "rollCount"));
  checkCounts(state.counters, problems, "counters");
  checkCooldowns(state.cooldowns, problems);
  if (state.pendingMode !== null) checkPendingMode(state.pendingMode, problems);
  return problems;
}

export function requireState(state: unknown): void {
  const problem = stateProblems(state)[0];
  if (problem !== undefined) throw new RollError(problem);
}
