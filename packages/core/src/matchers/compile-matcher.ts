import type { CompileSite } from "../config/compiler";
import type { MatcherSpec } from "../config/kit";
import { addUsage, readsOnlyCounts } from "../config/usage";
import type { Matcher, Pending } from "../extensions/definitions";
import { failureOf, RollError } from "../roll-error";

/** A matcher that fails on these dice is an error only if a roll gets as far as asking it. */
function failing(error: unknown, path: string): Pending {
  const failure = failureOf(error, path);
  return {
    key: `${path}!${failure.message}`,
    test() {
      throw new RollError(failure);
    },
  };
}

/** Compiles a matcher at a site of its own, whose usage then says whether the face counts decide it. */
export function compileMatcher(spec: MatcherSpec, site: CompileSite): Matcher {
  const { matchers } = site.compiler.registry;
  const type = matchers.get(spec.matcherType);
  const compiled = site.extension(matchers, "matcherType", spec.matcherType, spec);
  if (compiled === undefined) return { narrow: () => false };
  if (typeof compiled === "function" && !readsOnlyCounts(site.usage)) {
    const { mayFail, readings } = site.usage;
    const quiet = type?.neverThrows && !mayFail && !readings.has("random");
    const pending = { ...site.pending(compiled), quiet };
    return { narrow: () => pending };
  }
  // A type that narrows itself may leave behind any test, which can then read all that the type declares.
  if (typeof compiled !== "function" && type?.reads?.length !== 0) addUsage(site.pendingUsage, site.usage);
  const { path } = site;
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
