import { inspectPack, type LocatedPackProblem } from "@dice/files/pack";
import { type PlanSearch, searchPlan } from "@dice/formula/plan";
import type { Command } from "commander";
import { type Context, counted, grouped, paint, problemLine, wholeNumber, withBasics } from "../../frame";
import { hostOf, type PackFlags, packOptionsOf, withPack, withStored } from "./options";

interface Flags extends PackFlags {
  readonly budget?: number;
}

function searchLine({ plan, problems, finished, evaluations, budget, openings }: PlanSearch): string {
  const draws = openings > 1 ? ` over ${grouped(openings)} draws` : "";
  const work = paint.dim(`(${counted(evaluations, "evaluation")}${draws}; budget ${grouped(budget)})`);
  if (problems.some(({ severity }) => severity === "error")) return `${plan}: ${paint.red("faulty")} ${work}`;
  if (!finished) return `${plan}: ${paint.yellow("not fully decided")} ${work}`;
  const presets = problems.length === 0 ? ", its presets complete" : "";
  return `${plan}: ${paint.green("can be completed")}${presets}, and each option is in a valid selection ${work}`;
}

export function defineCheck(command: Command, context: Context): void {
  command
    .description("Report every load error, then search for dead ends")
    .option("--budget <n>", "the most selections to evaluate in each plan", wholeNumber(1));
  withBasics(
    withStored(withPack(command)),
    "dice plan check examples/packs/adventurer",
    "dice plan check my-pack.zip --json",
  ).action(async (path: string, flags: Flags) => {
    const { pack, problems, locate } = inspectPack(path, await packOptionsOf(flags));
    const { stored, variables } = pack ? hostOf(flags, pack) : {};
    const searches = pack?.plans.map((plan) => searchPlan(plan, { stored, variables, budget: flags.budget })) ?? [];
    const found = searches.flatMap((search) => search.problems.map((problem) => ({ ...problem, ...locate(problem) })));
    const issues: LocatedPackProblem[] = problems.concat(found);
    const errors = issues.filter(({ severity }) => severity === "error").length;
    if (errors > 0) context.exitCode = 1;
    if (flags.json) {
      return context.json({
        loads: pack !== undefined,
        issues,
        plans: searches.map(({ problems: _, ...search }) => search),
      });
    }
    for (const issue of issues) context.print(problemLine(issue, issue.severity));
    for (const search of searches) context.print(searchLine(search));
    const counts = `${counted(errors, "error")}, ${counted(issues.length - errors, "warning")}`;
    context.print(pack ? `The pack loads: ${counts}.` : `The pack does not load: ${counts}.`);
  });
}
