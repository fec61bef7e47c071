import { checkJson, isRecord, joinPath, showValue, unknownName } from "@dice/formula";
import { refuse } from "../model/host-error";

/** In UTF-16 code units. Two ids of this length fit an entry of a PostgreSQL index, however they are escaped. */
export const MAX_ID_LENGTH = 200;

const MOST_RESOURCES = 1000;
const MIB = 1024 * 1024;

/** Throws a `HostError` unless a value is right. */
export type Check = (value: unknown, path: string) => void;

function expect(wanted: string, value: unknown, path: string, code: string = "bad-request"): never {
  const found = value === undefined ? "and is missing" : `not ${showValue(value)}`;
  refuse(code, path, `${path} must be ${wanted}, ${found}.`);
}

export function optional(check: Check): Check {
  return (value, path) => (value === undefined ? undefined : check(value, path));
}

export const anything: Check = () => {};

export function ofType(type: "string" | "boolean" | "function" | "object", wanted: string): Check {
  return (value, path) =>
    typeof value === type && value !== null && value !== "" ? undefined : expect(wanted, value, path);
}

export const flag = ofType("boolean", "true or false");

export const text = ofType("string", "text");

export const id: Check = (value, path) => {
  if (typeof value !== "string" || value === "") expect("text", value, path);
  if (value.length > MAX_ID_LENGTH)
    refuse("bad-request", path, `${path} has ${value.length} characters; the limit is ${MAX_ID_LENGTH}.`);
};

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Check {
  const wanted = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
  return (value, path) => {
    if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max)
      expect(`a whole number${wanted}`, value, path);
  };
}

export function listOf(check: Check): Check {
  return (value, path) => {
    if (!Array.isArray(value)) expect("a list", value, path);
    for (const [place, item] of value.entries()) check(item, joinPath(path, place));
  };
}

/** Plain JSON, of at most so many characters. */
export function json(size: number): Check {
  return (value, path) => {
    const [problem] = checkJson(value, 0, size);
    if (!problem) return;
    const limit = size < MIB ? `${size / 1024} KiB` : `${size / MIB} MiB`;
    const message =
      problem.code === "limit" && problem.path === "" ? `It is larger than the limit of ${limit}.` : problem.message;
    const place = problem.path === "" || problem.path.startsWith("[") ? path + problem.path : `${path}.${problem.path}`;
    refuse("bad-request", place, `${place}: ${message}`);
  };
}

export function jsonObject(size: number): Check {
  const check = json(size);
  return (value, path) => (isRecord(value) ? check(value, path) : expect("an object", value, path));
}

export function mapOf(check: Check): Check {
  return (value, path) => {
    if (Object.prototype.toString.call(value) !== "[object Object]" || !isRecord(value))
      expect("an object", value, path);
    const entries = Object.entries(value);
    if (entries.length > MOST_RESOURCES)
      refuse("bad-request", path, `${path} may have ${MOST_RESOURCES} names at most.`);
    for (const [name, entry] of entries) {
      id(name, `A name in ${path}`);
      if (name === "__proto__") refuse("bad-request", path, 'The name "__proto__" is reserved. Choose another.');
      check(entry, joinPath(path, name));
    }
  };
}

export function amountsOr(code: string): Check {
  return mapOf((value, path) =>
    Number.isSafeInteger(value) ? undefined : expect("a whole number within 2^53 − 1", value, path, code),
  );
}

/** Checks a call's one argument. A field that is not known is refused, since it may be a misspelt one. */
export function checkCall<Call>(call: Call, fields: Readonly<Record<keyof Call, Check>>): void {
  if (!isRecord(call)) expect("an object", call, "The argument");
  const checks: Readonly<Record<string, Check>> = fields;
  for (const field in call)
    if (!Object.hasOwn(checks, field))
      refuse("bad-request", field, unknownName("field", field, Object.keys(checks), "").message);
  for (const field in checks) checks[field]?.(call[field], field);
}
