import { VARIABLE } from "../format/names";
import type { Evaluation, GroupState, OptionState } from "./evaluation";

/** An evaluation for looking things up, as `dice plan eval --json` prints it. */
export interface EvaluationById extends Omit<Evaluation, "resources" | "groups" | "options"> {
  /** Final values. */
  readonly resources: Readonly<Record<string, number>>;
  /** Every automatic variable. */
  readonly variables: Readonly<Record<string, number>>;
  readonly groups: Readonly<Record<string, GroupState>>;
  readonly options: Readonly<Record<string, OptionState>>;
}

/** Keys an evaluation's lists by ID, and adds its variables by name. */
export function byId(evaluation: Evaluation): EvaluationById {
  const { canComplete, inputs, failures, errors, warnings, outcomes } = evaluation;
  const resources: Record<string, number> = {};
  const variables: Record<string, number> = {};
  const groups: Record<string, GroupState> = {};
  const options: Record<string, OptionState> = {};
  for (const [name, value] of Object.entries(inputs)) variables[VARIABLE.input(name)] = value;
  for (const { id, baseline } of evaluation.resources) variables[VARIABLE.base(id)] = baseline;
  for (const option of evaluation.options) {
    options[option.id] = option;
    variables[VARIABLE.selected(option.id)] = option.quantity;
  }
  for (const group of evaluation.groups) {
    groups[group.id] = group;
    variables[VARIABLE.distinct(group.id)] = group.distinct;
    variables[VARIABLE.total(group.id)] = group.total;
  }
  for (const { id, value } of evaluation.resources) {
    resources[id] = value;
    variables[VARIABLE.resource(id)] = value;
  }
  return { canComplete, inputs, resources, variables, groups, options, failures, errors, warnings, outcomes };
}
