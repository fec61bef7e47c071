// What a host such as @dice/core builds on. It has no parser, so a game that runs a built config carries none.

export { aliasOf } from "./basics/alias";
export { grouped } from "./basics/grouped";
export { interned } from "./basics/interned";
export { MAX_FORMULA_LENGTH, MAX_NESTING } from "./basics/limits";
export { roundDown, roundUp } from "./basics/round-down";
export { sortedEntries } from "./basics/sorted-entries";
export { bindCondition, bindNumber } from "./compile/bind";
export {
  type CompareOperator,
  compareTest,
  comparisonFault,
  DEFAULT_EPSILON,
  splitComparison,
} from "./conditions/compare";
export { allOf, anyOf } from "./conditions/logic";
export type { Range, Ranged } from "./conditions/range";
export {
  type ConditionType,
  defineCondition,
  defineProvider,
  type FieldsOf,
  type ProviderType,
} from "./definitions/formula-type";
export type { FormulaExtensions, Scope } from "./definitions/scope";
export type { Site } from "./definitions/site";
export { compileExpression, type Postfix } from "./language/compile-expression";
export { describeSpec } from "./language/describe-spec";
export type { ConditionSpec, NumberSpec, TypedSpec } from "./language/spec";
export {
  constantOf,
  constantTerm,
  createEnv,
  type Env,
  noRandom,
  readTerm,
  type Term,
  type Test,
} from "./language/term";
export { arityOf } from "./language/vocabulary";
export { type Difference, firstDifference } from "./problems/first-difference";
export { FormulaError, type FormulaErrorCode } from "./problems/formula-error";
export { messageOf } from "./problems/message-of";
export { fieldHint, PLAIN_NUMBERS, plainSign, SPACE_AFTER_DASH, strayHint } from "./problems/mistyped";
export { nearestName, unknownName } from "./problems/nearest-name";
export { joinPath, type PathKey, parsePath } from "./problems/path";
export { ConfigError, isRecord, type Problem, showValue } from "./problems/problem";
export type { SchemaKit } from "./schema/kit";
