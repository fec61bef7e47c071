import type { WeightTable } from "@dice/random";
import type { Postfix } from "../language/compile-expression";
import type { NumberSpec } from "../language/spec";
import type { Term } from "../language/term";
import type { Problem } from "../problems/problem";

/** What a host tells the compiler, as a plain object: which variables exist here, where they live, and where problems go. */
export interface SiteScope {
  /** Wraps each provider, as `orZero` does. */
  readonly guard?: (term: Term) => Term;
  /** `comparisonFault`, in a host whose texts have not been checked before. */
  readonly comparisonFault?: (text: string) => string;
  /** `parseFormula`, or a look-up of what it gave when the config was built. */
  parse(source: string, path: string): Postfix;
  /** The slot of a variable, or undefined if there is none of that name. `optional` readers take NaN as "absent". */
  slotOf(name: string, path: string, optional: boolean): number | undefined;
  /** A variable with no slot, which each formula that reads it works out once, from this provider. */
  providerOf?(name: string, path: string, optional: boolean): NumberSpec | undefined;
  /** A function of one value that the host adds. Its `parse` must have been told the name. */
  functionOf?(name: string, path: string): ((x: number) => number) | undefined;
  /** In place of `weightTable`. */
  readonly weigh?: (weights: readonly number[]) => WeightTable;
  /** The names to suggest for a misspelt variable. */
  variableNames(): readonly string[];
  /** A slot that nothing else uses. */
  newSlot(): number;
  /** Hears that the thing at `path` draws, or reads the host's stored resources. */
  uses(what: "random" | "stored", path: string): void;
  /** Hears of anything that computes, and so might fail; a comparison of variables and constants cannot. */
  mayFail?(): void;
  report(problem: Problem): void;
}
