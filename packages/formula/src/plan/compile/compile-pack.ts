import { sortedEntries } from "../../basics/sorted-entries";
import { unknownName } from "../../problems/nearest-name";
import { isRecord } from "../../problems/problem";
import { fullId } from "../format/ids";
import { PackError, type PackProblem, throwErrors, withoutRepeats } from "../format/pack-error";
import type { CheckedPack } from "../format/schema";
import { compilePlan } from "./compile-plan";
import type { Plan } from "./plan";
import type { PackOptions } from "./plan-scope";

export const PACK_FORMAT_VERSION = 1;

/** A loaded pack. */
export interface Pack {
  /** Sorted by ID. */
  readonly plans: readonly Plan[];
  /** Throws a `PackError` that suggests the nearest ID if there is no such plan. */
  plan(id: string): Plan;
  /** The pack as plain JSON, for `compilePack`. */
  readonly checked: CheckedPack;
  readonly warnings: readonly PackProblem[];
}

export function packOf(checked: CheckedPack, plans: readonly Plan[], warnings: readonly PackProblem[]): Pack {
  function plan(id: string): Plan {
    const found = plans.find((known) => known.id === fullId(id));
    if (found) return found;
    const ids = plans.map((known) => known.id);
    throw new PackError([{ severity: "error", file: "", ...unknownName("plan", id, ids, "") }]);
  }
  return { plans, plan, checked, warnings };
}

function isChecked(json: unknown): json is CheckedPack {
  return (
    isRecord(json) &&
    json.formatVersion === PACK_FORMAT_VERSION &&
    [json.resources, json.plans, json.groups, json.options].every(isRecord)
  );
}

/** Loads what `dice plan build` wrote, or a `Pack`'s `checked`, with no zod. Throws a `PackError`. */
export function compilePack(json: unknown, options: PackOptions = {}): Pack {
  if (!isChecked(json)) {
    const newer = isRecord(json) && typeof json.formatVersion === "number" && json.formatVersion > PACK_FORMAT_VERSION;
    const message = newer
      ? `This pack has formatVersion ${json.formatVersion}, and this release reads up to ${PACK_FORMAT_VERSION}.`
      : 'This is not a built pack. Write one with "dice plan build", or load the files with loadPack.';
    throw new PackError([{ severity: "error", code: newer ? "too-new" : "not-built", file: "", path: "", message }]);
  }
  const found: PackProblem[] = [];
  const plans = sortedEntries(json.plans).map(([id, definition]) =>
    compilePlan(id, definition, json, options, (problem) => found.push(problem)),
  );
  const problems = withoutRepeats(found);
  throwErrors(problems);
  return packOf(json, plans, problems);
}
