import { compilePlan } from "../compile/compile-plan";
import type { Plan } from "../compile/plan";
import type { PackOptions } from "../compile/plan-scope";
import { fileOf } from "../format/ids";
import { VARIABLE } from "../format/names";
import type { PackProblem } from "../format/pack-error";
import type { CheckedPack, PlanDefinition } from "../format/schema";
import type { ResolvedPlan } from "./resolve";

type Report = (problem: PackProblem) => void;

/** What each variable stands for, of all those that some plan of this pack could have. */
function ownersOfVariables({ resources, groups, options }: CheckedPack): Map<string, string> {
  const owners = new Map<string, string>();
  for (const id of Object.keys(resources)) owners.set(VARIABLE.base(id), id).set(VARIABLE.resource(id), id);
  for (const id of Object.keys(groups)) owners.set(VARIABLE.distinct(id), id).set(VARIABLE.total(id), id);
  for (const id of Object.keys(options)) owners.set(VARIABLE.selected(id), id);
  return owners;
}

/** Compiles every plan, and reports the problems of its formulas, but not the echoes of a part that could not be read. */
export function compilePlans(
  plans: ReadonlyMap<string, ResolvedPlan>,
  pack: CheckedPack,
  settings: PackOptions,
  report: Report,
): Plan[] {
  let owners: Map<string, string> | undefined;
  return Array.from(plans, ([id, { definition, partial }]) =>
    compilePlan(id, definition, pack, settings, (problem) => {
      const { code, name = "" } = problem;
      if (code !== "unknown-variable") return report(problem);
      if (name.startsWith("input_") && partial.inputs) return;
      owners ??= ownersOfVariables(pack);
      const owner = owners.get(name);
      if (owner === undefined) return report(problem);
      if (/^(base|resource)_/.test(name) ? partial.resources : partial.members) return;
      report({ ...problem, message: `The variable ${name} is out of scope: ${owner} is not in the plan ${id}.` });
    }),
  );
}

const NO_PLAN: PlanDefinition = {
  inputs: {},
  resources: [],
  groups: [],
  presets: [],
  completion_rules: [],
  outcomes: [],
};

/** Groups and options that no plan holds have no scope to check. Their formulas must still parse, as in the mod. */
export function checkUnused(pack: CheckedPack, settings: PackOptions, report: Report, warn: boolean): void {
  const usedGroups = new Set(Object.values(pack.plans).flatMap(({ groups }) => groups));
  const usedOptions = new Set(Array.from(usedGroups).flatMap((id) => pack.groups[id]?.options ?? []));
  const groups = Object.entries(pack.groups).filter(([id]) => !usedGroups.has(id));
  const options = Object.keys(pack.options).filter((id) => !usedOptions.has(id));
  const unused = (file: string, id: string): void =>
    report({ severity: "warning", code: "unused", file, path: "", message: `${id} is in no plan.` });
  if (warn) for (const [id] of groups) unused(fileOf("group", id), id);
  if (warn) for (const id of options) unused(fileOf("option", id), id);

  const holders: CheckedPack["groups"] = {
    ...Object.fromEntries(groups.map(([id, group]) => [id, { ...group, options: [] }])),
    "": { title: "", count_mode: "distinct", min_count: 0, options },
  };
  compilePlan("", { ...NO_PLAN, groups: Object.keys(holders) }, { ...pack, groups: holders }, settings, (problem) => {
    if (problem.code === "syntax") report(problem);
  });
}
