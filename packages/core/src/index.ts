export { describeMatcher, describeRule, explainRules, explainSteps, type RuleVerdict } from "./api/trace/explain";
export { buildGame } from "./load/build-game";
export { gameJsonSchema } from "./load/json-schema";
export { loadGame } from "./load/load-game";
export * from "./runtime";
