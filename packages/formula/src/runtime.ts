export { compileFormula, type Formula } from "./compile-formula";
export { type CompileOptions, compileCondition, compileProvider, type Evaluator, type Host } from "./compile-provider";
export * from "./host";
export { parseFormula } from "./language/parse";
export type { Variables } from "./open-variables";
