import { joinPath } from "../../problems/path";
import type { Plan } from "../compile/plan";
import type { Notice } from "../evaluate/evaluation";
import type { PlanHost } from "../evaluate/run";
import type { Draft } from "../format/draft";
import { presetKey } from "../format/ids";
import type { PackProblem } from "../format/pack-error";
import { type Exploration, explore } from "./explore";
import { Findings, messagesOf } from "./findings";
import { type Openings, openingsOf } from "./openings";
import { isUnknowable, Solver, type Verdict } from "./solver";

export interface SearchOptions extends Pick<PlanHost, "stored" | "variables"> {
  /** The most selections to evaluate. Default: 20,000,000 ÷ (20 + the number of options). */
  readonly budget?: number;
}

/** What a search of one plan's selections has shown. */
export interface PlanSearch {
  readonly plan: string;
  /** Errors are proven. A question that was left open is a warning with the code `"undecided"`. */
  readonly problems: readonly PackProblem[];
  /** Whether every question was settled. */
  readonly finished: boolean;
  readonly evaluations: number;
  readonly budget: number;
  /** How many different draws of the inputs and baselines were searched. */
  readonly openings: number;
  /** A selection that completes, if one was found. */
  readonly example: Readonly<Record<string, number>> | null;
}

const WORK = 20_000_000;

function judgePresets(plan: Plan, { drafts }: Openings, solver: Solver, findings: Findings): void {
  for (const [index, { selections }] of plan.definition.presets.entries()) {
    const key = presetKey(index);
    const quantities = plan.compiled.options.map(({ id }) => selections[id] ?? 0);
    const failed: { draft: Draft; notices: Notice[] }[] = [];
    let open: Verdict | undefined;
    for (const draft of drafts) {
      if (solver.spent) open ??= { kind: "unfinished" };
      else {
        const { errors, failures } = solver.evaluate(draft, quantities).evaluation;
        const reason = errors.find(isUnknowable);
        if (reason) open ??= { kind: "unknowable", reason };
        else if (errors.length + failures.length > 0) failed.push({ draft, notices: errors.concat(failures) });
      }
    }
    const [first] = failed;
    if (first) {
      const message = `${key} does not complete${findings.when(first.draft)}. ${messagesOf(first.notices)}`;
      findings.add(
        failed.length === drafts.length ? "error" : "warning",
        "preset-incomplete",
        message,
        joinPath("presets", index),
      );
    } else if (open) findings.leaveOpen(`whether ${key} completes`, open);
  }
}

function judgeCompletion(plan: Plan, explored: readonly Exploration[], findings: Findings): void {
  const stuck = explored.find(({ completion }) => completion.kind === "none");
  const open = explored.find(({ completion }) => completion.kind !== "found");
  if (stuck?.completion.kind === "none") {
    const always = explored.every(({ completion }) => completion.kind === "none");
    const when = `${findings.when(stuck.draft)}${always && explored.length > 1 ? ", nor for any other draw searched" : ""}`;
    const message = `The plan ${plan.id} cannot be completed${when}: every selection fails. For example: ${messagesOf(stuck.completion.reasons)}`;
    findings.add("error", "cannot-complete", message);
  } else if (open) findings.leaveOpen(`whether ${plan.id} can be completed`, open.completion);
}

function judgeOptions(
  plan: Plan,
  held: readonly boolean[],
  explored: readonly Exploration[],
  whole: boolean,
  findings: Findings,
): void {
  const live = explored.filter(({ completion }) => completion.kind !== "none");
  if (!live.some(({ completion }) => completion.kind === "found")) return;
  for (const [index, { id, place }] of plan.compiled.options.entries()) {
    if (held[index]) continue;
    const verdicts = live.map(
      ({ completion, dead }): Verdict =>
        completion.kind === "found" ? (dead.get(index) ?? { kind: "unfinished" }) : completion,
    );
    const open = verdicts.find(({ kind }) => kind !== "none");
    const [first] = verdicts;
    if (open || !whole || first?.kind !== "none") findings.leaveOpen(`whether a valid selection holds ${id}`, open);
    else {
      const message = `No valid selection of ${plan.id} holds ${id}. For example: ${messagesOf(first.reasons)}`;
      findings.add("error", "option-never-valid", message, "", place.file);
    }
  }
}

/**
 * Searches a plan's selections for what loading cannot show: a plan that cannot be completed, a preset that does not
 * complete, an option that no valid selection holds. It plays a player with `options.stored`, by default nothing.
 */
export function searchPlan(plan: Plan, options: SearchOptions = {}): PlanSearch {
  const size = plan.compiled.options.length;
  const { budget = Math.ceil(WORK / (20 + size)), stored, variables } = options;
  const openings = openingsOf(plan, { stored, variables });
  const solver = new Solver(plan, { stored }, budget);
  const findings = new Findings(plan, openings, budget);

  for (const error of openings.errors) {
    if (isUnknowable(error))
      findings.leaveOpen(`whether ${plan.id} can be opened and completed`, { kind: "unknowable", reason: error });
    else
      findings.add(
        "error",
        "cannot-open",
        `The plan ${plan.id} can fail to open. ${error.message}`,
        error.path,
        error.file,
      );
  }
  if (!openings.all) findings.leaveOpen("whether what was found holds for every draw");
  judgePresets(plan, openings, solver, findings);
  const { held, explored } = explore(solver, openings.drafts, size);
  judgeCompletion(plan, explored, findings);
  judgeOptions(plan, held, explored, openings.all && !openings.errors.some(isUnknowable), findings);

  const [quantities] = explored.flatMap(({ completion }) =>
    completion.kind === "found" ? [completion.quantities] : [],
  );
  const chosen = plan.compiled.options.flatMap(({ id }, index) =>
    quantities?.[index] ? [[id, quantities[index]]] : [],
  );
  return {
    plan: plan.id,
    finished: findings.close(),
    problems: findings.problems,
    evaluations: solver.evaluations,
    budget,
    openings: openings.drafts.length,
    example: quantities ? Object.fromEntries(chosen) : null,
  };
}
