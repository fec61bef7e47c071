import type { Issue } from "./issue";
import type { Search } from "./search";

/** Rolls that fail. One that needs a value which we made up is a warning, unless it divides by zero. */
export function failureFindings(search: Search): Issue[] {
  return Array.from(search.failures.values(), ({ failure: { code, path, message }, seen, guessed }): Issue => {
    const example = search.exampleOf(seen);
    if (code === "mode-failed") {
      return {
        severity: "warning",
        code: "mode-can-fail",
        path,
        message: `This can fail, and the roll then falls back: ${message}`,
        example,
      };
    }
    if (code === "no-match") {
      return {
        severity: "error",
        code: "uncovered-combos",
        path,
        message: `A roll can fail, since onNoMatch is "error": ${message}`,
        example,
      };
    }
    return guessed && code !== "division-by-zero"
      ? {
          severity: "warning",
          code: "roll-may-fail",
          path,
          message: `A roll fails if a host sends a request like the example's: ${message}`,
          example,
        }
      : { severity: "error", code: "roll-can-fail", path, message: `A roll can fail: ${message}`, example };
  });
}
