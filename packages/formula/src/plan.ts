export { definitionAt } from "./plan/format/ids";
export { checkPack, loadPack, type PackCheck, type PackFiles } from "./plan/pack/check-pack";
export { type PlanSearch, type SearchOptions, searchPlan } from "./plan/search/search-plan";
export * from "./plan-runtime";
