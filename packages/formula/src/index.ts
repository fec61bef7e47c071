export { createKit } from "./compile/create-kit";
export { parseTypedFormula } from "./language/parse-typed";
export * from "./runtime";
export { checkJson, MAX_CONFIG_SIZE } from "./schema/check-json";
export { type Salvaged, salvage } from "./schema/salvage";
export { type Tagged, tagged, type Variant } from "./schema/shapes";
export { sortedJson } from "./schema/sorted-json";
export { type ShapeProblem, validate } from "./schema/validate";
export { checkCondition, checkProvider, loadCondition, loadProvider } from "./standalone/load-provider";
