import { isRecord, joinPath, showValue, unknownName } from "@dice/formula/host";
import { LEVEL_SLOT, MULTIPLIER_SLOT } from "../config/variables";
import type { Engine } from "../game";
import { fail, RollError } from "../roll-error";
import type { Rulebook } from "../rules/rulebook";
import type { Turn } from "../turn";
import type { Needs } from "./needs";

/** What the host says about one roll. It is trusted: a server builds it, and takes from a client only what it has checked. */
export interface RollRequest {
  /** Default: the first Normal set. */
  readonly diceSetId?: string;
  /** A whole number, 1 or more. It scales the cost and all that is paid. */
  readonly multiplier?: number;
  /** Default: `"normal_roll"`. */
  readonly triggerSource?: string;
  readonly isTutorial?: boolean;
  readonly playerLevel?: number;
  /** In milliseconds. */
  readonly now?: number;
  readonly inputs?: Readonly<Record<string, number>>;
  /** Any JSON, for extensions and the trace. */
  readonly runtimeTags?: Readonly<Record<string, unknown>>;
  /** Default: `roll-<n>`, counted in the state. */
  readonly rollSessionId?: string;
}

export const EMPTY_REQUEST: RollRequest = {};

const FIELDS = [
  "diceSetId",
  "multiplier",
  "triggerSource",
  "isTutorial",
  "playerLevel",
  "now",
  "inputs",
  "runtimeTags",
  "rollSessionId",
];

/** What a field must be, if its value is not that. */
function expected(field: string, value: unknown): string | undefined {
  switch (field) {
    case "playerLevel":
      return typeof value === "number" && Number.isFinite(value) && value >= 0 ? undefined : "a number, 0 or more";
    case "multiplier":
      return typeof value === "number" && Number.isSafeInteger(value) && value >= 1
        ? undefined
        : "a whole number, 1 or more";
    case "isTutorial":
      return typeof value === "boolean" ? undefined : "true or false";
    case "now":
      return Number.isFinite(value) ? undefined : "a number of milliseconds";
    case "diceSetId":
    case "triggerSource":
    case "rollSessionId":
      return typeof value === "string" && value !== "" ? undefined : "text";
    case "inputs":
    case "runtimeTags":
      return isRecord(value) ? undefined : "an object";
    default:
      throw new RollError(unknownName("field", field, FIELDS, joinPath("request", field)));
  }
}

function refuse(path: string, wanted: string, value: unknown): never {
  fail("bad-request", path, `${path} must be ${wanted}, not ${showValue(value)}.`);
}

function checkFields(request: unknown): void {
  if (!isRecord(request)) refuse("request", "an object", request);
  for (const field in request) {
    const value = request[field];
    const wanted = value === undefined || value === null ? undefined : expected(field, value);
    if (wanted !== undefined) refuse(`request.${field}`, wanted, value);
  }
}

function missing(code: string, field: string, reader: string): never {
  fail(code, `request.${field}`, `The request has no ${field}, which ${reader} needs.`);
}

function readInputs(turn: Turn, given: RollRequest["inputs"], needs: Needs): void {
  const { inputs, inputsByName } = turn.engine;
  for (const { slot, fallback } of inputs) turn.values[slot] = fallback ?? Number.NaN;
  for (const name in given) {
    const value = given[name];
    const input = inputsByName.get(name);
    if (!input)
      throw new RollError(
        unknownName("input", name, Array.from(inputsByName.keys()), joinPath("request.inputs", name)),
      );
    if (value === undefined || value === null) continue;
    turn.values[input.slot] = Number.isFinite(value)
      ? value
      : refuse(joinPath("request.inputs", name), "a number", value);
  }
  for (const { name, slot } of needs.inputs) {
    if (Number.isNaN(turn.values[slot])) missing("missing-input", joinPath("inputs", name), "the game");
  }
}

export function rulebookOf({ rulebooks, firstRulebook }: Engine, diceSetId: string | undefined): Rulebook {
  if (diceSetId === undefined || diceSetId === null) return firstRulebook;
  const rulebook = rulebooks.get(diceSetId);
  if (rulebook) return rulebook;
  const problem = unknownName("Normal dice set", String(diceSetId), Array.from(rulebooks.keys()), "request.diceSetId");
  throw new RollError({ ...problem, code: "unknown-dice-set" });
}

/** Checks a request and sets the turn up by it. Nothing that is missing is ever read as 0. */
export function readRequest(turn: Turn, request: RollRequest, needs: Needs): void {
  checkFields(request);
  turn.request = request;
  turn.rulebook = rulebookOf(turn.engine, request.diceSetId);
  turn.multiplier = request.multiplier ?? 1;
  turn.triggerSource = request.triggerSource ?? "normal_roll";
  turn.isTutorial = request.isTutorial ?? false;
  turn.playerLevel = request.playerLevel ?? undefined;
  turn.now = request.now ?? undefined;
  if (turn.playerLevel !== undefined) turn.values[LEVEL_SLOT] = turn.playerLevel;
  else if (needs.level) missing("missing-level", "playerLevel", needs.level);
  if (needs.now && turn.now === undefined) missing("missing-now", "now", needs.now);
  turn.values[MULTIPLIER_SLOT] = turn.multiplier;
  if (request.inputs || turn.engine.inputs.length > 0) readInputs(turn, request.inputs, needs);
}

/** A copy that later edits to the request cannot reach. */
export function copyRequest(request: RollRequest): RollRequest {
  const copy = { ...request };
  if (isRecord(copy.inputs)) copy.inputs = { ...copy.inputs };
  try {
    if (copy.runtimeTags) copy.runtimeTags = JSON.parse(JSON.stringify(copy.runtimeTags));
  } catch {
    fail("bad-request", "request.runtimeTags", "request.runtimeTags must be plain JSON.");
  }
  return copy;
}
