import { joinPath } from "../../problems/path";
import type { Plan } from "../compile/plan";
import type { Draft } from "../draft/draft";
import type { Notice } from "../evaluate/evaluation";
import type { PlanHost } from "../evaluate/run";
import { presetKey } from "../ids";
import { VARIABLE } from "../names";
import type { PackProblem } from "../pack-error";
import { type Exploration, explore } from "./explore";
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
const MOST_NAMED = 10;

function listed(items: readonly string[], separator: string, most: number): string {
  return (
    items.slice(0, most).join(separator) + (items.length > most ? `${separator}and ${items.length - most} more` : "")
  );
}

function messagesOf(notices: readonly Notice[]): string {
  return listed(
    notices.map(({ message }) => message),
    " ",
    3,
  );
}

/** The findings of one search, in words. */
class Findings {
  readonly problems: PackProblem[] = [];
  /** The questions that were left open, by reason. */
  private readonly open = new Map<string, string[]>();

  constructor(
    private readonly plan: Plan,
    private readonly openings: Openings,
    private readonly budget: number,
  ) {}

  add(
    severity: PackProblem["severity"],
    code: string,
    message: string,
    path = "",
    file = this.plan.compiled.place.file,
  ): void {
    this.problems.push({ severity, code, file, path, message });
  }

  leaveOpen(question: string, verdict?: Verdict): void {
    let reason = `the search ended at its budget of ${this.budget} evaluations`;
    if (verdict?.kind === "unknowable") {
      const { file, path, message } = verdict.reason;
      reason = `only the game can evaluate ${path} in ${file} (${message})`;
    } else if (!verdict)
      reason = `only ${this.openings.drafts.length} of the ways that the plan can open were searched`;
    if (!this.open.get(reason)?.push(question)) this.open.set(reason, [question]);
  }

  /** The words that set one opening apart, if there are others. */
  when({ inputs, baselines }: Draft): string {
    if (this.openings.all && this.openings.drafts.length === 1) return "";
    const values = [
      ...Object.entries(inputs).map(([name, value]) => `${VARIABLE.input(name)} = ${value}`),
      ...Object.entries(baselines).map(([id, value]) => `${VARIABLE.base(id)} = ${value}`),
    ];
    return ` when ${listed(values, ", ", MOST_NAMED)}`;
  }

  /** Adds the open questions to the problems, and says whether there were none. */
  close(): boolean {
    for (const [reason, questions] of this.open) {
      this.add("warning", "undecided", `Not decided, as ${reason}: ${listed(questions, "; ", MOST_NAMED)}.`);
    }
    return this.open.size === 0;
  }
}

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
