export { compilePack, type Pack } from "./plan/compile/compile-pack";
export type { Plan, Price } from "./plan/compile/plan";
export type { PackOptions } from "./plan/compile/plan-scope";
export { type Draft, readDraft } from "./plan/draft/draft";
export {
  applyPreset,
  type Edit,
  type Refusal,
  type RefusalCode,
  refreshDraft,
  resetDraft,
  setQuantity,
} from "./plan/draft/edits";
export { openDraft } from "./plan/draft/open";
export { type Submission, submitDraft } from "./plan/draft/submit";
export { byId, type EvaluationById } from "./plan/evaluate/by-id";
export { evaluateDraft } from "./plan/evaluate/evaluate";
export type {
  Comparison,
  Evaluation,
  GroupState,
  Notice,
  OptionState,
  OutcomeState,
  ResourceState,
} from "./plan/evaluate/evaluation";
export type { PlanHost } from "./plan/evaluate/run";
export { fullId, presetKey } from "./plan/ids";
export type {
  CheckedPack,
  GroupDefinition,
  OptionDefinition,
  PlanDefinition,
  ResourceDefinition,
  Text,
} from "./plan/pack/schema";
export { PackError, type PackProblem } from "./plan/pack-error";
export { plainText } from "./plan/plain-text";
export { ConfigError } from "./problems/problem";
