import { sortedEntries } from "../../basics/sorted-entries";
import { unknownName } from "../../problems/nearest-name";
import type { Plan } from "../compile/plan";
import { evaluateDraft } from "../evaluate/evaluate";
import type { Notice } from "../evaluate/evaluation";
import type { PlanHost } from "../evaluate/run";
import { quantityProblem } from "../evaluate/selection";
import { type Draft, readDraft } from "../format/draft";
import { presetKey } from "../format/ids";
import { capture } from "./open";

export type RefusalCode =
  | "submitted"
  | "unknown-option"
  | "bad-quantity"
  | "disabled"
  | "unknown-preset"
  | "cannot-open"
  | "cannot-complete"
  | "stored-changed";

/** An edit that was not made. `draft` is the one that was given. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
  /** The failures and errors behind `"cannot-complete"` and `"cannot-open"`. */
  readonly notices: readonly Notice[];
  readonly draft: Draft;
}

/** Either way, `draft` is the one to go on with. */
export type Edit = { readonly ok: true; readonly draft: Draft } | Refusal;

export function refuse(draft: Draft, code: RefusalCode, message: string, notices: readonly Notice[] = []): Refusal {
  return { ok: false, code, message, notices, draft };
}

/** The refusal of any change to a submitted draft. */
export function closed(plan: Plan, draft: Draft): Refusal | undefined {
  return readDraft(draft, plan).submitted ? refuse(draft, "submitted", "The draft has been submitted.") : undefined;
}

/** The next revision. Its selections are sorted and hold no 0, so one selection is always the same JSON. */
function withSelections(draft: Draft, quantities: Draft["selections"]): Draft {
  const selections: Record<string, number> = {};
  for (const [id, quantity] of sortedEntries(quantities)) if (quantity !== 0) selections[id] = quantity;
  return { ...draft, revision: draft.revision + 1, selections };
}

/**
 * Sets how many of an option are held. Limits other than `hard_max` refuse nothing: they only keep the draft from
 * completing. A newly selected option clears the rest of its group if the group's maximum is then exactly 1.
 */
export function setQuantity(plan: Plan, draft: Draft, optionId: string, quantity: number, host: PlanHost = {}): Edit {
  const refusal = closed(plan, draft);
  if (refusal) return refusal;
  const { options, optionsById } = plan.compiled;
  const option = optionsById.get(optionId);
  const held = draft.selections[optionId] ?? 0;
  const wanted = { ...draft.selections };
  if (!option) {
    // An option that has left the pack can still be taken out of a draft.
    if (quantity === 0 && Object.keys(wanted).includes(optionId)) {
      return { ok: true, draft: withSelections(draft, { ...wanted, [optionId]: 0 }) };
    }
    const { message } = unknownName("option", String(optionId), Array.from(optionsById.keys()), "");
    return refuse(draft, "unknown-option", message);
  }
  const problem = quantityProblem(option, quantity);
  if (problem) return refuse(draft, "bad-quantity", problem);
  if (quantity === held) return { ok: true, draft };
  if (quantity > Math.max(0, held) && option.enabled) {
    const state = evaluateDraft(plan, draft, host).options[options.indexOf(option)];
    if (!state?.enabled) return refuse(draft, "disabled", `${optionId} is disabled.`);
  }

  wanted[optionId] = quantity;
  const rivals = held <= 0 && quantity > 0 ? option.group.members.filter((id) => id !== optionId && wanted[id]) : [];
  if (rivals.length > 0) {
    const group = evaluateDraft(plan, { ...draft, selections: wanted }, host).groups[option.groupIndex];
    if (group?.maxCount === 1) for (const id of rivals) wanted[id] = 0;
  }
  return { ok: true, draft: withSelections(draft, wanted) };
}

/** Replaces the selection with a preset's, by its position: `"preset_1"`. Refused if it selects an option that it disables. */
export function applyPreset(plan: Plan, draft: Draft, key: string, host: PlanHost = {}): Edit {
  const refusal = closed(plan, draft);
  if (refusal) return refusal;
  const keys = plan.definition.presets.map((_, index) => presetKey(index));
  const preset = plan.definition.presets[keys.indexOf(key)];
  if (!preset) return refuse(draft, "unknown-preset", unknownName("preset", String(key), keys, "").message);
  const next = withSelections(draft, preset.selections);
  const disabled = evaluateDraft(plan, next, host).options.filter(({ quantity, enabled }) => quantity > 0 && !enabled);
  if (disabled.length === 0) return { ok: true, draft: next };
  return refuse(
    draft,
    "disabled",
    `${key} selects what it leaves disabled: ${disabled.map(({ id }) => id).join(", ")}.`,
  );
}

/** Clears the selection. Inputs and baselines stay. */
export function resetDraft(plan: Plan, draft: Draft): Edit {
  return closed(plan, draft) ?? { ok: true, draft: withSelections(draft, {}) };
}

/** Takes the host's stored values again, and captures what the pack has gained. The selection and all that was drawn stay. */
export function refreshDraft(plan: Plan, draft: Draft, host: PlanHost): Edit {
  const refusal = closed(plan, draft);
  if (refusal) return refusal;
  const { captured, errors } = capture(plan, draft, host);
  if (errors.length === 0) return { ok: true, draft: { ...draft, ...captured, revision: draft.revision + 1 } };
  return refuse(draft, "cannot-open", errors.map(({ message }) => message).join(" "), errors);
}
