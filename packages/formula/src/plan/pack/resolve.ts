import { aliasOf } from "../../basics/alias";
import { joinPath } from "../../problems/path";
import { isRecord, showValue } from "../../problems/problem";
import { fullId } from "../format/ids";
import type { OptionDefinition, Outcome, PlanDefinition } from "../format/schema";
import type { Entry } from "./read-files";
import type { Listing, References } from "./references";

export interface ResolvedPlan {
  readonly definition: PlanDefinition;
  /** Whether the author meant more of each than could be read. What is missing is then no fault of its own. */
  readonly partial: { readonly inputs: boolean; readonly resources: boolean; readonly members: boolean };
}

/** Whether a file lost this field, or one of its entries. */
export function lostFrom({ lost }: Entry<unknown>, field: string): boolean {
  return lost.some((path) => path === "" || new RegExp(`^${field}(\\[[^\\]]*\\]|\\.\\w+)?$`).test(path));
}

/** Gives a check that reports the second of two IDs that share a variable's name. */
function aliasCheck(references: References, kind: string): (id: string, file: string, path: string) => void {
  const owners = new Map<string, string>();
  return (id, file, path) => {
    const alias = aliasOf(id);
    const first = owners.get(alias) ?? id;
    owners.set(alias, first);
    if (first === id) return;
    const message = `The ${kind}s ${first} and ${id} would share the variable name ${alias}. Rename one.`;
    references.error("alias-collision", file, path, message);
  };
}

function checkKeys(references: References, items: readonly { key: string }[], file: string, list: string): void {
  const seen = new Set<string>();
  for (const [index, { key }] of items.entries()) {
    if (seen.has(key))
      references.error(
        "repeated-key",
        file,
        joinPath(list, index, "key"),
        `The key ${showValue(key)} is used twice in this list.`,
      );
    seen.add(key);
  }
}

/** Follows each `spb:open_plan`, however deep in other actions or in an ability. One with no `plan` opens the current one. */
export function checkOpenedPlans(references: References, json: unknown, file: string, path: string): void {
  if (Array.isArray(json)) {
    for (const [index, item] of json.entries()) checkOpenedPlans(references, item, file, joinPath(path, index));
  } else if (isRecord(json)) {
    if (json.type === "spb:open_plan" && typeof json.plan === "string")
      references.findAnywhere("plan", json.plan, file, joinPath(path, "plan"));
    for (const [key, value] of Object.entries(json)) checkOpenedPlans(references, value, file, joinPath(path, key));
  }
}

function resolveOutcomes(references: References, outcomes: readonly Outcome[], file: string): Outcome[] {
  checkKeys(references, outcomes, file, "outcomes");
  return outcomes.map((outcome, index) => {
    checkKeys(references, outcome.actions, file, joinPath("outcomes", index, "actions"));
    for (const [place, id] of outcome.abilities.entries())
      references.findAnywhere("ability", id, file, joinPath("outcomes", index, "abilities", place));
    for (const [place, { action }] of outcome.actions.entries())
      checkOpenedPlans(references, action, file, joinPath("outcomes", index, "actions", place, "action"));
    return { ...outcome, abilities: outcome.abilities.map(fullId) };
  });
}

/** A table whose names are IDs, under their full IDs. */
function resolveTable<Value>(
  references: References,
  kind: "resource" | "option",
  table: Readonly<Record<string, Value>>,
  file: string,
  field: string,
): Record<string, Value> {
  const resolved = new Map<string, Value>();
  for (const [written, value] of Object.entries(table)) {
    const path = joinPath(field, written);
    references.find(kind, written, file, path);
    const id = fullId(written);
    if (resolved.has(id)) references.error("repeated-key", file, path, `${id} is given twice.`);
    resolved.set(id, value);
  }
  return Object.fromEntries(resolved);
}

export function resolveOption(references: References, { file, definition }: Entry<OptionDefinition>): OptionDefinition {
  return {
    ...definition,
    resource_changes: resolveTable(references, "resource", definition.resource_changes, file, "resource_changes"),
    outcomes: resolveOutcomes(references, definition.outcomes, file),
  };
}

function resolveBindings(
  references: References,
  { file, definition }: Entry<PlanDefinition>,
): PlanDefinition["resources"] {
  const checkAlias = aliasCheck(references, "resource");
  const bound = new Set<string>();
  return definition.resources.map((binding, index) => {
    const path = joinPath("resources", index, "resource");
    const resource = fullId(binding.resource);
    references.find("resource", binding.resource, file, path);
    if (bound.has(resource))
      references.error("repeated-resource", file, path, `The resource ${resource} is bound twice.`);
    bound.add(resource);
    checkAlias(resource, file, path);
    return { ...binding, resource };
  });
}

/** Checks all that ties a plan to its resources, groups and options. */
export function resolvePlan(
  references: References,
  planId: string,
  entry: Entry<PlanDefinition>,
  listings: ReadonlyMap<string, Listing>,
  options: ReadonlyMap<string, OptionDefinition>,
): ResolvedPlan {
  const { file, definition } = entry;
  const { read } = references;
  for (const name of Object.keys(definition.inputs).filter((name) => !/^[\p{L}\p{Nd}_]+$/u.test(name))) {
    const message = `An input's name may hold only letters, digits and "_", which ${showValue(name)} does not.`;
    references.error("bad-value", file, joinPath("inputs", name), message);
  }
  const resources = resolveBindings(references, entry);
  const bound = new Set(resources.map(({ resource }) => resource));
  const groups = references.expand("group", definition.groups, file, "groups");
  const groupIds = Array.from(groups.members.keys());
  const partial = {
    inputs: lostFrom(entry, "inputs"),
    resources: lostFrom(entry, "resources") || resources.some(({ resource }) => !read.resource.has(resource)),
    members: lostFrom(entry, "groups") || !groups.whole || groupIds.some((id) => !listings.get(id)?.whole),
  };

  const [checkGroupAlias, checkOptionAlias] = [aliasCheck(references, "group"), aliasCheck(references, "option")];
  const groupOf = new Map<string, string>();
  for (const [groupId, listedAt] of groups.members) {
    checkGroupAlias(groupId, file, listedAt);
    const groupFile = read.group.get(groupId)?.file ?? file;
    for (const [id, path] of listings.get(groupId)?.members ?? []) {
      references.spend(1, file);
      const first = groupOf.get(id);
      if (first) {
        const message = `The option ${id} is in two groups of the plan ${planId}: ${first} and ${groupId}.`;
        references.error("option-in-two-groups", groupFile, path, message);
      } else groupOf.set(id, groupId);
      checkOptionAlias(id, groupFile, path);
      for (const resource of partial.resources ? [] : Object.keys(options.get(id)?.resource_changes ?? {})) {
        if (bound.has(resource) || !read.resource.has(resource)) continue;
        const message = `The plan ${planId} does not bind ${resource}. Add it to the plan's "resources".`;
        references.error(
          "unbound-resource",
          read.option.get(id)?.file ?? file,
          joinPath("resource_changes", resource),
          message,
        );
      }
    }
  }

  const presets = definition.presets.map((preset, index) => {
    const field = joinPath("presets", index, "selections");
    const selections = resolveTable(references, "option", preset.selections, file, field);
    for (const [id, quantity] of Object.entries(selections)) {
      const option = read.option.get(id);
      if (!option) continue;
      const most = option.definition.hard_max;
      if (!groupOf.has(id) && !partial.members) {
        references.error("preset-outside-plan", file, joinPath(field, id), `${id} is in none of this plan's groups.`);
      } else if (quantity > most && !lostFrom(option, "hard_max")) {
        references.error(
          "preset-quantity",
          file,
          joinPath(field, id),
          `${quantity} is above the hard_max of ${id}, which is ${most}.`,
        );
      }
    }
    return { ...preset, selections };
  });

  const outcomes = resolveOutcomes(references, definition.outcomes, file);
  return { definition: { ...definition, resources, groups: groupIds, presets, outcomes }, partial };
}
