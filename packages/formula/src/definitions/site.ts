import type { ConditionSpec, NumberSpec } from "../language/spec";
import type { Term, Test } from "../language/term";
import type { FormulaErrorCode } from "../problems/formula-error";
import type { PathKey } from "../problems/path";
import type { SiteScope } from "./site-scope";

/** The place where a provider or condition is being compiled. `keys` lead from it to one of its fields. */
export interface Site {
  readonly path: string;
  readonly scope: SiteScope;
  number(spec: NumberSpec, ...keys: PathKey[]): Term;
  condition(spec: ConditionSpec, ...keys: PathKey[]): Test;
  /** The same place, with these variables in front of the scope's. */
  shadowedBy(slots: ReadonlyMap<string, number>): Site;
  /** For use while it runs: throws a `FormulaError` that names this place. */
  fail(code: FormulaErrorCode, message: string, ...keys: PathKey[]): never;
}
