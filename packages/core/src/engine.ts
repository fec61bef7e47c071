// The pipeline's own parts, for tools that answer its draws themselves. They may change in any release.
export { buildGame } from "./config/build-game";
export type { Variable } from "./config/variables";
export type { DiceSet, Die, Face } from "./dice/dice-set";
export { drawDice, faceKeysOf, facesOf, showFaces } from "./dice/show-dice";
export { registryOf } from "./extensions/registry";
export type { Engine } from "./game";
export type { Mode } from "./modes/targets";
export { playPlan } from "./pipeline";
export { readRequest } from "./request/request";
export type { Purse } from "./rewards/purse";
export { failureOf } from "./roll-error";
export { planOf } from "./rules/match";
export type { Plan, Rulebook } from "./rules/rulebook";
export type { Rule } from "./rules/rules";
export { cooldownStarted, isCooling } from "./state/cooldowns";
export { type Counter, counterAfter } from "./state/counters";
export { Turn } from "./turn";
