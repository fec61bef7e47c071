import { compilePack, evaluateDraft, openDraft, setQuantity, submitDraft } from "@dice/formula/plan-runtime";
import { seededRandom } from "@dice/random";

/** One line a seeded edit of each plan's draft: the edit's result, the evaluation, and what submitting would give. */
export function run({ checked, edits }: { checked: unknown; edits: number }): string[] {
  const random = seededRandom("plans");
  const host = { random, stored: {} };
  return compilePack(checked).plans.flatMap((plan) => {
    let draft = openDraft(plan, host);
    const { options } = evaluateDraft(plan, draft, host);
    return Array.from({ length: edits }, () => {
      const edit = setQuantity(plan, draft, options[random.int(options.length)]?.id ?? "", random.int(3), host);
      draft = edit.draft;
      return JSON.stringify({
        edit,
        evaluation: evaluateDraft(plan, draft, host),
        submission: submitDraft(plan, draft, host),
      });
    });
  });
}
