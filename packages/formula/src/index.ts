export { parseTypedFormula } from "./language/parse-typed";
export { checkCondition, checkProvider, loadCondition, loadProvider } from "./load-provider";
export * from "./runtime";
export { checkJson, MAX_CONFIG_SIZE } from "./schema/check-json";
export { createKit } from "./schema/kit";
export { type Salvaged, salvage } from "./schema/salvage";
export { type Tagged, tagged, type Variant } from "./schema/shapes";
export { type ShapeProblem, validate } from "./schema/validate";
export { sortedJson } from "./sorted-json";
