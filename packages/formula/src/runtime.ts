export { aliasOf } from "./alias";
export { bindCondition, bindNumber } from "./bind";
export { compileFormula, type Formula } from "./compile-formula";
export { type CompileOptions, compileCondition, compileProvider, type Evaluator, type Host } from "./compile-provider";
export { type CompareOperator, compareTest, DEFAULT_EPSILON, splitComparison } from "./conditions/compare";
export { allOf, anyOf } from "./conditions/logic";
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
export { MAX_FORMULA_LENGTH, MAX_NESTING } from "./limits";
export type { Variables } from "./open-variables";
export { nearestName, unknownName } from "./problems/nearest-name";
export { joinPath, type PathKey, parsePath } from "./problems/path";
export { ConfigError, isRecord, type Problem, showValue } from "./problems/problem";
export { roundDown, roundUp } from "./round-down";
export type { SchemaKit } from "./schema/kit";
export type { FormulaExtensions, Scope } from "./scope";
export type { Site } from "./site";
export { sortedEntries } from "./sorted-entries";
export { constantOf, constantTerm, createEnv, type Env, noRandom, readTerm, type Term, type Test } from "./term";
