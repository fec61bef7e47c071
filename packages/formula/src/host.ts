// What a host such as @dice/core builds on. It has no parser, so a game that runs a built config carries none.
export { aliasOf } from "./alias";
export { bindCondition, bindNumber } from "./bind";
export { type CompareOperator, compareTest, DEFAULT_EPSILON, splitComparison } from "./conditions/compare";
export { allOf, anyOf } from "./conditions/logic";
export type { Range, Ranged } from "./conditions/range";
export {
  type ConditionSpec,
  type ConditionType,
  defineCondition,
  defineProvider,
  type FieldsOf,
  type NumberSpec,
  type ProviderType,
  type TypedSpec,
} from "./definitions";
export { describeSpec } from "./describe";
export { FormulaError, type FormulaErrorCode } from "./formula-error";
export { interned } from "./interned";
export type { Postfix } from "./language/compile-expression";
export { MAX_FORMULA_LENGTH, MAX_NESTING } from "./limits";
export { fieldHint, PLAIN_NUMBERS, plainSign, SPACE_AFTER_DASH, strayHint } from "./problems/mistyped";
export { nearestName, unknownName } from "./problems/nearest-name";
export { joinPath, type PathKey, parsePath } from "./problems/path";
export { ConfigError, isRecord, type Problem, showValue } from "./problems/problem";
export { roundDown, roundUp } from "./round-down";
export type { SchemaKit } from "./schema/kit";
export type { FormulaExtensions, Scope } from "./scope";
export type { Site } from "./site";
export { sortedEntries } from "./sorted-entries";
export { constantOf, constantTerm, createEnv, type Env, noRandom, readTerm, type Term, type Test } from "./term";
