import { computedTerm, type Env, readTerm, type Term } from "../language/term";
import { FormulaError } from "../problems/formula-error";

/** Saturn's fallback: a provider that fails gives 0, and tells `Env.onWarning`. A type that we lack, or a missing source, is no failure of the formula and stays an error. */
export function orZero(term: Term): Term {
  if (!term.run) return term;
  return computedTerm((env: Env) => {
    try {
      return readTerm(term, env);
    } catch (error) {
      if (!(error instanceof FormulaError && /^(division-by-zero|not-finite|bad-bounds)$/.test(error.code)))
        throw error;
      env.onWarning?.(error);
      return 0;
    }
  });
}
