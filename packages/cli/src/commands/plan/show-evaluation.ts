import {
  type Evaluation,
  type GroupState,
  type OptionState,
  type OutcomeState,
  type Plan,
  plainText,
} from "@dice/formula/plan";
import { counted, paint, plain, problemLine, table } from "../../frame";

function range(min: number | null, max: number | null): string {
  return min === max ? `${min ?? "?"}` : `${min ?? "?"} to ${max ?? "?"}`;
}

function groupRow({ id, count, minCount, maxCount, visible }: GroupState): string[] {
  return [paint.bold(id), `${count}`, range(minCount, maxCount), "", visible ? "" : "hidden"];
}

function optionRow({ id, quantity, minCount, maxCount, price, visible, enabled }: OptionState): string[] {
  const amounts = Object.entries(price).map(
    ([resource, amount]) => `${amount !== null && amount > 0 ? "+" : ""}${amount ?? "?"} ${resource}`,
  );
  const state = [visible ? [] : "hidden", enabled ? [] : "disabled"].flat().join(", ");
  const row = [`  ${id}`, `${quantity}`, range(minCount, maxCount), amounts.join(", "), state];
  return quantity > 0 ? row : row.map((cell) => cell && paint.dim(cell));
}

function outcomeLine({ owner, key, abilities, actions }: OutcomeState): string {
  const runs = actions.map(({ key, repeat, delay }) => `${key} × ${repeat} after ${counted(delay, "tick")}`);
  return plain(`Outcome ${key} of ${owner}: ${[...abilities, ...runs].join(", ") || "nothing"}`);
}

/** An evaluation as lines for a terminal. */
export function showEvaluation(plan: Plan, evaluation: Evaluation): string[] {
  const { canComplete, inputs, resources, groups, options, failures, errors, warnings, outcomes } = evaluation;
  const balances = resources.map(({ id, baseline, value, min, max }) => [
    id,
    `${baseline}`,
    `${value}`,
    range(min, max),
  ]);
  const members = options.values();
  const choices = groups.flatMap((group) => [
    groupRow(group),
    ...group.options.flatMap(() => {
      const { value: option } = members.next();
      return option ? [optionRow(option)] : [];
    }),
  ]);
  const verdict = `Cannot complete: ${counted(failures.length, "failure")}, ${counted(errors.length, "error")}.`;
  return [
    paint.bold(plain(`${plan.id} ${plainText(plan.definition.title)}`.trim())),
    ...Object.entries(inputs).map(([name, value]) => plain(`input_${name} = ${value}`)),
    "",
    table(balances, { head: ["Resource", "Baseline", "Final", "Bounds"], align: "lrrl" }),
    "",
    table(choices, { head: ["Group, option", "Held", "Limits", "Each unit", ""], align: "lrlll" }),
    "",
    ...outcomes.map(outcomeLine),
    ...warnings.map((warning) => problemLine(warning, "warning")),
    ...errors.map((error) => problemLine(error)),
    ...failures.map((failure) =>
      problemLine({ ...failure, message: `${plainText(failure.text)} ${failure.message}`.trim() }, "failure"),
    ),
    canComplete ? paint.green("Can complete.") : paint.red(verdict),
  ];
}
