import type { z } from "zod";
import { createKit } from "../../compile/create-kit";
import type { FormulaExtensions } from "../../definitions/scope";
import { isRecord, type Problem } from "../../problems/problem";
import { checkJson } from "../../schema/check-json";
import { salvage } from "../../schema/salvage";
import { type ShapeProblem, validate } from "../../schema/validate";
import { definitionAt, fileOf, type Kind, namespaceOf } from "../format/ids";
import type { PackProblem } from "../format/pack-error";
import {
  type GroupDefinition,
  type OptionDefinition,
  type PlanDefinition,
  packSchemas,
  type ResourceDefinition,
  type TagDefinition,
} from "../format/schema";
import { kindOfFields, meantPlace } from "./misplaced";

/** What is sound in one file. A broken file still defines its ID, so that its fault is not echoed by all that refer to it. */
export interface Entry<Definition> {
  readonly file: string;
  readonly definition: Definition;
  /** The paths that were cut away; `""` if nothing could be kept. */
  readonly lost: readonly string[];
}

export interface Definitions {
  readonly resource: Map<string, Entry<ResourceDefinition>>;
  readonly ability: Map<string, Entry<Readonly<Record<string, unknown>>>>;
  readonly plan: Map<string, Entry<PlanDefinition>>;
  readonly group: Map<string, Entry<GroupDefinition>>;
  readonly option: Map<string, Entry<OptionDefinition>>;
  readonly "group tag": Map<string, Entry<TagDefinition>>;
  readonly "option tag": Map<string, Entry<TagDefinition>>;
  /** Every namespace that the pack defines something in. */
  readonly namespaces: Set<string>;
  /** Files in a wrong place, by the place where they belong. */
  readonly misplaced: Map<string, string>;
  /** For each file that lost a part: a path in what was kept, as a path in the file. */
  readonly originalPaths: Map<string, (path: string) => string>;
}

/** Stand-ins for the required fields of a broken file. */
const STAND_INS: Readonly<Record<Kind, Readonly<Record<string, unknown>>>> = {
  resource: { default_value: 0, max: 0 },
  ability: {},
  plan: { resources: [], groups: [] },
  group: { title: "", options: [] },
  option: { name: "" },
  "group tag": { values: [] },
  "option tag": { values: [] },
};

const COMMENT = /^(?:[_$#/]|comments?$)/i;

/** The mod skips fields that it does not know. So do we, unless one looks like a slip for a field that matters. */
function judge(problem: ShapeProblem, file: string): PackProblem[] {
  const { meant, ...plain } = problem;
  if (problem.code !== "unknown-field" || meant !== undefined) return [{ severity: "error", file, ...plain }];
  if (COMMENT.test(problem.name ?? "")) return [];
  const hint = problem.path === "key" ? "A definition takes its ID and its variable's name from its file's path. " : "";
  return [{ severity: "warning", file, ...plain, message: `${problem.message} ${hint}It is ignored.` }];
}

/** Checks the shape of each file that defines something. `undefined` stands for a file that could not be parsed. */
export function readFiles(
  files: readonly (readonly [string, unknown])[],
  extensions: FormulaExtensions,
  report: (problem: PackProblem) => void,
): Definitions {
  const schemas = packSchemas(createKit(extensions, { unknownTypes: true }));
  const read: Definitions = {
    resource: new Map(),
    ability: new Map(),
    plan: new Map(),
    group: new Map(),
    option: new Map(),
    "group tag": new Map(),
    "option tag": new Map(),
    namespaces: new Set(),
    misplaced: new Map(),
    originalPaths: new Map(),
  };

  function entryOf<Definition>(
    schema: z.ZodType<Definition>,
    kind: Kind,
    id: string,
    json: unknown,
  ): Entry<Definition> {
    const file = fileOf(kind, id);
    function giveUp(problems: readonly Problem[]): Entry<Definition> {
      for (const problem of problems) report({ severity: "error", file, ...problem });
      return { file, definition: schema.parse(STAND_INS[kind]), lost: [""] };
    }
    if (json === undefined) return giveUp([{ code: "unparsed", path: "", message: "The file holds no JSON." }]);
    const unfit = checkJson(json);
    if (unfit.length > 0) return giveUp(unfit);
    const { value, problems: found } = validate(schema, json);
    if (value !== undefined) return { file, definition: value, lost: [] };
    if (!isRecord(json)) return giveUp(found);

    const looksLike = kindOfFields(json);
    if (looksLike && looksLike !== kind && found.some(({ code }) => code === "missing-field")) {
      const belongs = fileOf(looksLike, id);
      read.misplaced.set(belongs, file);
      const message = `This is in the ${kind} folder but has the fields of the ${looksLike} kind. Move it to ${belongs}.`;
      return giveUp([{ code: "wrong-folder", path: "", message }]);
    }
    const problems = found.map((problem) =>
      COMMENT.test(problem.name ?? "") ? { ...problem, meant: undefined } : problem,
    );
    const judged = problems.flatMap((problem) => judge(problem, file));
    for (const problem of judged) report(problem);

    const replaced = Object.entries(STAND_INS[kind]).filter(([field]) => problems.some(({ path }) => path === field));
    const fields = replaced.map(([field]) => field);
    const rest = problems.filter(({ path }) => !fields.includes(path));
    const kept = salvage(schema, { ...json, ...Object.fromEntries(replaced) }, rest);
    const sound = judged.every(({ severity }) => severity === "warning");
    // Nothing but the ignored fields may be cut from a file that is let through.
    if (sound && kept?.lost.length !== rest.length) return giveUp(found);
    if (!kept) return giveUp([]);
    read.originalPaths.set(file, kept.originalPath);
    return { file, definition: kept.value, lost: sound ? [] : fields.concat(kept.lost.map(({ path }) => path)) };
  }

  for (const [file, json] of files) {
    const { kind, id = "" } = definitionAt(file) ?? {};
    if (kind) read.namespaces.add(namespaceOf(id));
    if (kind === "resource") read.resource.set(id, entryOf(schemas.resource, kind, id, json));
    else if (kind === "ability") read.ability.set(id, entryOf(schemas.ability, kind, id, json));
    else if (kind === "plan") read.plan.set(id, entryOf(schemas.plan, kind, id, json));
    else if (kind === "group") read.group.set(id, entryOf(schemas.group, kind, id, json));
    else if (kind === "option") read.option.set(id, entryOf(schemas.option, kind, id, json));
    else if (kind) read[kind].set(id, entryOf(schemas.tag, kind, id, json));
    else {
      const meant = meantPlace(file);
      if (!meant) continue;
      read.misplaced.set(meant.file, file);
      const message = `This file is ignored, as its folder or name is wrong. To define the ${meant.kind} ${meant.id}, it must be ${meant.file}.`;
      report({ severity: "warning", code: "wrong-folder", file, path: "", message });
    }
  }
  return read;
}
