export { buildGame } from "./config/build-game";
export { gameJsonSchema } from "./config/json-schema";
export { loadGame } from "./config/load-game";
export * from "./runtime";
export { describeMatcher, explainRules, type RuleVerdict } from "./trace/explain";
