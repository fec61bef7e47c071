import { MAX_NESTING } from "../basics/limits";
import { joinPath, type PathKey } from "../problems/path";
import { isRecord, type Problem, showValue } from "../problems/problem";

/** The most text that a config may be, written without spaces. */
export const MAX_CONFIG_SIZE = 16 * 1024 * 1024;

const MAX_NAME_LENGTH = 10_000;

/** A value's characters in JSON, without escapes or its entries. Each entry brings its own comma or closing bracket. */
function ownSize(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  return typeof value === "number" || typeof value === "boolean" || value === null ? String(value).length : 1;
}

/**
 * What must hold before a schema may walk a value: it is JSON, of bounded size and depth, with no `__proto__` key.
 * A list in a field is no level of its own, and the first `freeLevels` levels do not count.
 */
export function checkJson(input: unknown, freeLevels: number = 0, maxSize: number = MAX_CONFIG_SIZE): Problem[] {
  const problems: Problem[] = [];
  const keys: PathKey[] = [];
  let size = 0;
  const refuse = (code: string, message: string): void => {
    problems.push({ code, path: joinPath("", ...keys), message });
  };

  /** False once a limit is passed, which also ends the walk of a value that contains itself. */
  function visit(value: unknown, depth: number, inField: boolean): boolean {
    size += ownSize(value);
    if (size > maxSize) {
      const message = `The config is larger than the limit of ${maxSize / (1024 * 1024)} MiB.`;
      problems.push({ code: "limit", path: "", message });
      return false;
    }
    if (typeof value !== "object" || value === null) {
      if (["function", "symbol", "bigint"].includes(typeof value)) refuse("not-json", `A ${typeof value} is not JSON.`);
      else if (typeof value === "number" && !Number.isFinite(value))
        refuse("not-json", `${showValue(value)} is not a finite number.`);
      return true;
    }
    const level = Array.isArray(value) && inField ? depth : depth + 1;
    if (level > MAX_NESTING + freeLevels) {
      refuse("limit", `This is nested deeper than the limit of ${MAX_NESTING}.`);
      return false;
    }
    const isObject = isRecord(value);
    if (isObject && Object.prototype.toString.call(value) !== "[object Object]")
      refuse("not-json", "This object is not plain JSON.");
    const children: Iterable<[PathKey, unknown]> = Array.isArray(value) ? value.entries() : Object.entries(value);
    for (const [key, child] of children) {
      if (typeof key === "string" && key.length > MAX_NAME_LENGTH) {
        refuse("limit", `The name ${showValue(key)} is longer than the limit of ${MAX_NAME_LENGTH} characters.`);
        return false;
      }
      keys.push(key);
      size += typeof key === "string" ? key.length + 4 : 1;
      if (key === "__proto__") refuse("reserved-name", 'The name "__proto__" is reserved. Choose another.');
      if (!visit(child, level, isObject)) return false;
      keys.pop();
    }
    return true;
  }

  visit(input, 0, false);
  return problems;
}
