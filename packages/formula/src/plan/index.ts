export * from "../plan-runtime";
export { definitionAt } from "./ids";
export { checkPack, loadPack, type PackCheck, type PackFiles } from "./pack/check-pack";
export { type PlanSearch, type SearchOptions, searchPlan } from "./search/search-plan";
