export { gameJsonSchema } from "./config/json-schema";
export { buildGame, loadGame } from "./config/load-game";
export * from "./runtime";
export { describeMatcher, explainRules, type RuleVerdict } from "./trace/explain";
