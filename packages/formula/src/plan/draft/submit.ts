import type { Variables } from "../../standalone/open-variables";
import type { CompiledResource, Plan } from "../compile/plan";
import { evaluateDraft } from "../evaluate/evaluate";
import type { OutcomeState } from "../evaluate/evaluation";
import { TOLERANCE } from "../evaluate/resources";
import { hostNumber, type PlanHost } from "../evaluate/run";
import type { Draft } from "../format/draft";
import { closed, type Refusal, refuse } from "./edits";

/** What the host must store and grant, all in one transaction. */
export interface Submission {
  readonly ok: true;
  /** The closed draft. */
  readonly draft: Draft;
  /** The final value of each `replace` resource, by ID. */
  readonly resources: Readonly<Record<string, number>>;
  readonly outcomes: readonly OutcomeState[];
}

/** How a resource that the draft started from, or will overwrite, has changed in the host's store. */
function changeOf({ id, binding, initial }: CompiledResource, draft: Draft, stored: Variables): string[] {
  if (initial && binding.commit === "discard") return [];
  const then = draft.stored[id];
  const now = hostNumber(stored, id);
  if (now === then) return [];
  // A host that has only now stored the value that the draft started from has changed nothing.
  const expected = then ?? (initial ? undefined : draft.baselines[id]);
  if (now !== undefined && expected !== undefined && Math.abs(now - expected) <= binding.quantum * TOLERANCE) return [];
  return [`${id} was ${then ?? "not stored"} and is now ${now ?? "not stored"}`];
}

/** Closes a draft, given what the host has stored now. Refused if it was submitted, the store has changed, or it cannot complete. */
export function submitDraft(
  plan: Plan,
  draft: Draft,
  host: PlanHost & { readonly stored: Variables },
): Submission | Refusal {
  const refusal = closed(plan, draft);
  if (refusal) return refusal;
  const changes = plan.compiled.resources.flatMap((resource) => changeOf(resource, draft, host.stored));
  if (changes.length > 0) return refuse(draft, "stored-changed", `${changes.join("; ")}. Refresh the draft.`);

  const evaluation = evaluateDraft(plan, draft, host);
  if (!evaluation.canComplete) {
    const notices = evaluation.errors.concat(evaluation.failures);
    return refuse(draft, "cannot-complete", notices.map(({ message }) => message).join(" "), notices);
  }
  const resources: Record<string, number> = {};
  evaluation.resources.forEach(({ id, value }, index) => {
    if (plan.definition.resources[index]?.commit === "replace") resources[id] = value;
  });
  const next = { ...draft, revision: draft.revision + 1, submitted: true };
  return { ok: true, draft: next, resources, outcomes: evaluation.outcomes };
}
