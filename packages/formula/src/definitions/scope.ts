import type { ConditionType, ProviderType } from "./formula-type";
import type { SiteScope } from "./site-scope";

/** Types of provider and condition that a host adds to the built-in ones. */
export interface FormulaExtensions {
  readonly providers?: readonly ProviderType[];
  readonly conditions?: readonly ConditionType[];
}

/** All that a host gives the compiler: what each type sees of it, and the types that it adds. */
export interface Scope extends SiteScope {
  readonly extensions: FormulaExtensions;
}
