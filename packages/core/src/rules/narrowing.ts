import type { Matcher, Pending, RollTest } from "../model/context";
import { failureOf, RollError } from "../model/failure";

/** A matcher that fails on these dice is an error only if a step gets as far as asking it. */
function failing(error: unknown, path: string): Pending {
  const failure = failureOf(error, path);
  return {
    key: `${path}!${failure.message}`,
    test() {
      throw new RollError(failure);
    },
  };
}

/** The matcher of a test that the face counts decide, or of a type that narrows itself. */
export function narrowing(compiled: RollTest | Matcher, path: string): Matcher {
  return {
    narrow(roll) {
      try {
        return typeof compiled === "function" ? Boolean(compiled(roll)) : compiled.narrow(roll);
      } catch (error) {
        return failing(error, path);
      }
    },
  };
}
