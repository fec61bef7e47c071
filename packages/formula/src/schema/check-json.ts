import { MAX_NESTING } from "../limits";
import { joinPath, type PathKey } from "../problems/path";
import { isRecord, type Problem, showValue } from "../problems/problem";

/** The most text that a config may be, written without spaces. */
export const MAX_CONFIG_SIZE = 16 * 1024 * 1024;

/**
 * What must hold before a schema may walk a value: it is JSON, of bounded size and depth, with no `__proto__` key.
 * A list in a field is no level of its own, and the first `freeLevels` levels do not count.
 */
export function checkJson(input: unknown, freeLevels: number = 0): Problem[] {
  const problems: Problem[] = [];
  const keys: PathKey[] = [];
  let size = 0;
  const refuse = (code: string, message: string): void => {
    problems.push({ code, path: joinPath("", ...keys), message });
  };

  /** False once a limit is passed, which also ends the walk of a value that contains itself. */
  function visit(value: unknown, depth: number, inField: boolean): boolean {
    size += typeof value === "string" ? value.length + 2 : 1;
    if (size > MAX_CONFIG_SIZE) {
      problems.push({ code: "limit", path: "", message: "The config is larger than the limit of 16 MiB." });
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
      keys.push(key);
      if (typeof key === "string") size += key.length + 3;
      if (key === "__proto__") refuse("reserved-name", 'The name "__proto__" is reserved. Choose another.');
      if (!visit(child, level, isObject)) return false;
      keys.pop();
    }
    return true;
  }

  visit(input, 0, false);
  return problems;
}
