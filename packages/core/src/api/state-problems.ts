import { isRecord, joinPath, type PathKey, showValue } from "@dice/formula/host";
import { FORMAT_VERSION } from "../format/limits";
import { type Failure, failureOf, RollError } from "../model/failure";
import { versionProblem } from "./game";
import { checkFields } from "./request";

/** What is wrong with a part of a state, and the keys that lead to it. */
interface Fault {
  readonly keys: readonly PathKey[];
  readonly cause: string;
}

/** Undefined if all is well, so that a sound state costs no allocation. */
type Faults = Fault[] | undefined;
type Check = (value: unknown) => Faults;

export function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function not(wanted: string, value: unknown): Faults {
  return [{ keys: [], cause: value === undefined ? "is missing" : `must be ${wanted}, not ${showValue(value)}` }];
}

function add(faults: Faults, key: PathKey, found: Faults): Faults {
  if (found === undefined) return faults;
  const all = faults ?? [];
  for (const { keys, cause } of found) all.push({ keys: [key, ...keys], cause });
  return all;
}

function eachEntry(map: unknown, check: Check): Faults {
  if (!isRecord(map)) return not("an object", map);
  let faults: Faults;
  for (const name in map) faults = add(faults, name, check(map[name]));
  return faults;
}

function eachItem(list: unknown, check: Check): Faults {
  if (!Array.isArray(list)) return not("a list", list);
  let faults: Faults;
  for (let index = 0; index < list.length; index++) faults = add(faults, index, check(list[index]));
  return faults;
}

const count: Check = (value) => (isCount(value) ? undefined : not("a whole number, 0 or more", value));
const whole: Check = (value) => (Number.isSafeInteger(value) ? undefined : not("a whole number", value));
const text: Check = (value) => (typeof value === "string" ? undefined : not("text", value));
const boost: Check = (value) => (Number.isFinite(value) ? undefined : not("a number", value));
const counts: Check = (value) => eachEntry(value, count);
const counters: Check = (value) => eachEntry(value, whole);
const texts: Check = (value) => eachItem(value, text);
const drawn: Check = (value) => eachEntry(value, counts);

const lastPick: Check = (last) =>
  isRecord(last) && isCount(last.roll) && (last.at === null || Number.isFinite(last.at))
    ? undefined
    : not("an object with the numbers roll and at", last);

function modeFaults(mode: unknown): Faults {
  if (!isRecord(mode)) return not("null or an object", mode);
  const { multiplier } = mode;
  let faults = add(undefined, "rollSessionId", text(mode.rollSessionId));
  faults = add(faults, "targetKey", text(mode.targetKey));
  faults = add(faults, "modeKey", text(mode.modeKey));
  if (!isCount(multiplier) || multiplier < 1)
    faults = add(faults, "multiplier", not("a whole number, 1 or more", multiplier));
  faults = add(faults, "boost", boost(mode.boost));
  faults = add(faults, "maxPayout", counts(mode.maxPayout ?? {}));
  return add(faults, "payout", counts(mode.payout));
}

function requestFaults(request: unknown): Faults {
  try {
    checkFields(request);
    return undefined;
  } catch (error) {
    return [{ keys: [], cause: `is no request. ${failureOf(error, "").message.replace(/\.$/, "")}` }];
  }
}

function roundFaults(round: unknown): Faults {
  if (!isRecord(round)) return not("null or an object", round);
  const { faces } = round;
  const shown = Array.isArray(faces) ? faces.length : Number.POSITIVE_INFINITY;
  const place: Check = (value) => count(value) ?? (Number(value) < shown ? undefined : not(`below ${shown}`, value));
  let faults = add(undefined, "rollSessionId", text(round.rollSessionId));
  faults = add(faults, "request", requestFaults(round.request));
  faults = add(faults, "phaseId", text(round.phaseId));
  faults = add(faults, "diceSetId", text(round.diceSetId));
  faults = add(faults, "faces", texts(faces));
  faults = add(faults, "held", eachItem(round.held, place));
  faults = add(faults, "boost", boost(round.boost));
  faults = add(faults, "counters", counters(round.counters));
  return isGiven(round.drawn) ? add(faults, "drawn", drawn(round.drawn)) : faults;
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

function faultsOf(state: unknown): Faults {
  if (!isRecord(state)) return not("an object", state);
  let faults = add(undefined, "formatVersion", count(state.formatVersion));
  faults = add(faults, "revision", count(state.revision));
  faults = add(faults, "rollCount", count(state.rollCount));
  faults = add(faults, "counters", counters(state.counters));
  faults = add(faults, "cooldowns", eachEntry(state.cooldowns, lastPick));
  if (state.pendingMode !== null) faults = add(faults, "pendingMode", modeFaults(state.pendingMode));
  if (isGiven(state.stakes)) faults = add(faults, "stakes", eachEntry(state.stakes, counters));
  if (isGiven(state.drawn)) faults = add(faults, "drawn", drawn(state.drawn));
  if (isGiven(state.collected)) faults = add(faults, "collected", eachEntry(state.collected, texts));
  if (isGiven(state.round)) faults = add(faults, "round", roundFaults(state.round));
  if (isGiven(state.round) && isGiven(state.pendingMode))
    faults = add(faults, "round", not("null while a mode is pending", state.round));
  return faults;
}

function problemsOf(state: unknown): Failure[] | undefined {
  if (isRecord(state) && state.formatVersion !== FORMAT_VERSION && isCount(state.formatVersion))
    return [versionProblem(state.formatVersion, FORMAT_VERSION, "state.formatVersion")];
  return faultsOf(state)?.map(({ keys, cause }) => {
    const path = joinPath("state", ...keys);
    return { code: "bad-state", path, message: `The state is damaged: ${path} ${cause}.` };
  });
}

/** Everything that is wrong with a stored state; empty if it can be played on. Paths start with `state`. */
export function stateProblems(state: unknown): Failure[] {
  return problemsOf(state) ?? [];
}

/** The quick way to pass a state that has only counters and cooldowns. `faultsOf` has the last word on all others. */
function isPlain(state: unknown): boolean {
  if (!isRecord(state) || state.formatVersion !== FORMAT_VERSION || state.pendingMode !== null) return false;
  if (isGiven(state.round ?? state.stakes ?? state.drawn ?? state.collected)) return false;
  const { counters, cooldowns } = state;
  if (!isCount(state.revision) || !isCount(state.rollCount) || !isRecord(counters) || !isRecord(cooldowns))
    return false;
  for (const name in counters) if (!Number.isSafeInteger(counters[name])) return false;
  for (const name in cooldowns) if (lastPick(cooldowns[name])) return false;
  return true;
}

export function requireState(state: unknown): void {
  if (isPlain(state)) return;
  const problem = problemsOf(state)?.[0];
  if (problem !== undefined) throw new RollError(problem);
}
