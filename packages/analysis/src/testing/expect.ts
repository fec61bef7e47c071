import type { Game, GivenFaces } from "@dice/core/runtime";
import { runOddsCase } from "./run-odds-case";
import { runRollCase } from "./run-roll-case";
import { type OddsCase, parseOddsCase, parseRollCase, type RollCase } from "./suite";
import { explainVerdict, type Verdict } from "./verdict";

/** A test that did not pass. Its message says why, and Vitest also shows `expected` against `actual` as a diff. */
export class RuleTestError extends Error {
  override readonly name = "RuleTestError";
  readonly expected: Record<string, unknown>;
  readonly actual: Record<string, unknown>;

  constructor(verdict: Verdict) {
    super([verdict.name, ...explainVerdict(verdict)].join("\n  "));
    this.expected = Object.fromEntries(verdict.mismatches.map(({ field, expected }) => [field, expected]));
    this.actual = Object.fromEntries(verdict.mismatches.map(({ field, actual }) => [field, actual]));
  }
}

/** Throws a `RuleTestError` unless the verdict passed. */
export function expectPassed(verdict: Verdict): void {
  if (!verdict.passed) throw new RuleTestError(verdict);
}

/** Plays a case, written as in a case file, and throws a `RuleTestError` unless it passes. It works in any test runner. */
export function expectRoll(game: Game, test: Omit<RollCase, "faces"> & { readonly faces?: GivenFaces }): void {
  expectPassed(runRollCase(game, parseRollCase(test)));
}

/** Checks a bound on the exact odds, written as in a case file, and throws a `RuleTestError` unless it holds. */
export function expectOdds(game: Game, bound: OddsCase): void {
  expectPassed(runOddsCase(game, parseOddsCase(bound)));
}
