export { compilePack, type Pack } from "./plan/compile/compile-pack";
export type { Plan, Price } from "./plan/compile/plan";
export type { PackOptions } from "./plan/compile/plan-scope";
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
export { type Draft, readDraft } from "./plan/format/draft";
export { fullId, presetKey } from "./plan/format/ids";
export { PackError, type PackProblem } from "./plan/format/pack-error";
export { plainText } from "./plan/format/plain-text";
export type {
  CheckedPack,
  GroupDefinition,
  OptionDefinition,
  PlanDefinition,
  ResourceDefinition,
  Text,
} from "./plan/format/schema";
export { ConfigError } from "./problems/problem";
