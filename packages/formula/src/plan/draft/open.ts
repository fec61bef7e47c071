import type { CompiledResource, Plan } from "../compile/plan";
import type { Notice } from "../evaluate/evaluation";
import { boundsOf } from "../evaluate/resources";
import { hostNumber, type PlanHost, Run } from "../evaluate/run";
import { DRAFT_FORMAT_VERSION, type Draft } from "../format/draft";
import { PackError } from "../format/pack-error";

type Captured = Pick<Draft, "variables" | "inputs" | "baselines" | "stored">;

function defaultOf(run: Run, resource: CompiledResource): number {
  const { min, max } = boundsOf(run, resource);
  return Math.max(min, Math.min(run.number(resource.defaultValue), max));
}

/**
 * Takes the host's stored values, and captures whatever `before` lacks: nothing is ever drawn twice.
 * −0 is kept as 0, which is what JSON would make of it. Each step runs only if those before it went well.
 */
export function capture(
  plan: Plan,
  before: Captured,
  host: PlanHost,
): { captured: Captured; errors: readonly Notice[] } {
  const run = new Run(plan.compiled, host);
  const variables = { ...before.variables };
  const inputs = { ...before.inputs };
  const baselines = { ...before.baselines };
  const stored = { ...before.stored };

  for (const { name, slot, place, optional } of run.plan.hostVariables) {
    const value = hostNumber(variables, name) ?? hostNumber(host.variables, name);
    if (value !== undefined) variables[name] = value;
    else if (!optional) run.error(place, "missing-variable", `The host gave no value of ${name}.`);
    run.set(slot, value ?? Number.NaN);
  }
  for (const { name, slot, value } of run.errors.length > 0 ? [] : run.plan.inputs) {
    const input = hostNumber(inputs, name) ?? run.number(value) + 0;
    inputs[name] = input;
    run.set(slot, input);
  }
  for (const resource of run.errors.length > 0 ? [] : run.plan.resources) {
    const { id, initial } = resource;
    const now = hostNumber(host.stored, id);
    const kept = initial || stored[id] === undefined ? baselines[id] : undefined;
    baselines[id] = (initial ? (kept ?? run.number(initial)) : (now ?? kept ?? defaultOf(run, resource))) + 0;
    if (now === undefined) delete stored[id];
    else stored[id] = now;
  }
  for (const warning of run.warnings) host.onWarning?.(warning);
  return { captured: { variables, inputs, baselines, stored }, errors: run.errors };
}

/** The draft is of use only if there are no errors. */
export function tryOpen(plan: Plan, host: PlanHost): { draft: Draft; errors: readonly Notice[] } {
  const { captured, errors } = capture(plan, { variables: {}, inputs: {}, baselines: {}, stored: {} }, host);
  const header = { formatVersion: DRAFT_FORMAT_VERSION, plan: plan.id, revision: 0, submitted: false };
  return { draft: { ...header, ...captured, selections: {} }, errors };
}

/** Opens a draft with nothing selected: evaluates each input once, then fixes each baseline. Throws a `PackError` if one fails. */
export function openDraft(plan: Plan, host: PlanHost = {}): Draft {
  const { draft, errors } = tryOpen(plan, host);
  if (errors.length === 0) return draft;
  throw new PackError(
    errors.map(({ code, file, path, message }) => ({ severity: "error", code, file, path, message })),
  );
}
