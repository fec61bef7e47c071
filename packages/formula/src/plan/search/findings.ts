import type { Plan } from "../compile/plan";
import type { Notice } from "../evaluate/evaluation";
import type { Draft } from "../format/draft";
import { VARIABLE } from "../format/names";
import type { PackProblem } from "../format/pack-error";
import type { Openings } from "./openings";
import type { Verdict } from "./solver";

const MOST_NAMED = 10;

function listed(items: readonly string[], separator: string, most: number): string {
  return (
    items.slice(0, most).join(separator) + (items.length > most ? `${separator}and ${items.length - most} more` : "")
  );
}

export function messagesOf(notices: readonly Notice[]): string {
  return listed(
    notices.map(({ message }) => message),
    " ",
    3,
  );
}

/** The findings of one search, in words. */
export class Findings {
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
