import { FileError } from "@dice/files";
import { type PackFile, readPack } from "@dice/files/pack";
import {
  byId,
  type Draft,
  evaluateDraft,
  fullId,
  type Notice,
  openDraft,
  type Pack,
  PackError,
  type Plan,
  type PlanHost,
  presetKey,
} from "@dice/formula/plan";
import { unknownName } from "@dice/formula/runtime";
import { secureRandom, seededRandom } from "@dice/random";
import type { Command } from "commander";
import { type Context, problemLine, UsageError, withBasics } from "../../frame";
import {
  type Assignments,
  assignments,
  byFullId,
  hostOf,
  type PackFlags,
  packOptionsOf,
  withPack,
  withStored,
} from "./options";
import { showEvaluation } from "./show-evaluation";

interface Flags extends PackFlags {
  readonly preset?: string;
  readonly select?: Assignments;
  readonly seed?: string;
}

function requireKnown(kind: string, name: string, known: readonly string[]): number {
  if (!known.includes(name)) throw new UsageError(unknownName(kind, name, known, "").message);
  return known.indexOf(name);
}

function planOf(pack: Pack, id: string): Plan {
  const ids = pack.plans.map((plan) => plan.id);
  requireKnown("plan", ids.includes(fullId(id)) ? fullId(id) : id, ids);
  return pack.plan(id);
}

function selectionsOf({ definition: { presets } }: Plan, { preset, select }: Flags): Draft["selections"] {
  const keys = presets.map((_, index) => presetKey(index));
  const base = preset === undefined ? undefined : presets[requireKnown("preset", preset, keys)];
  return { ...base?.selections, ...byFullId(select) };
}

function open(plan: Plan, host: PlanHost, locate: PackFile["locate"]): Draft {
  try {
    return openDraft(plan, host);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    throw new FileError(error.problems.map((problem) => ({ ...problem, ...locate(problem) })));
  }
}

export function defineEval(command: Command, context: Context): void {
  withStored(withPack(command))
    .description("Evaluate one selection; exit 0 if it can complete")
    .argument("<plan>", "the plan's ID, such as example:start")
    .option("--preset <key>", "start from a preset: preset_1, preset_2, …")
    .option(
      "--select <id=n>",
      "set a quantity, without the edit rules (repeatable; =1 may be left out)",
      assignments(1),
    )
    .option("--seed <seed>", "the seed of random inputs; without one they are drawn securely");
  withBasics(
    command,
    "dice plan eval examples/packs/adventurer example:start --preset preset_1",
    "dice plan eval my-pack.zip example:start --select example:warrior --select example:strength=4 --json",
  ).action(async (path: string, id: string, flags: Flags) => {
    const { pack, problems, locate } = readPack(path, await packOptionsOf(flags));
    for (const problem of problems) context.warn(problemLine(problem, problem.severity));
    const plan = planOf(pack, id);
    const selections = selectionsOf(plan, flags);
    const opening: Notice[] = [];
    const random = flags.seed === undefined ? secureRandom() : seededRandom(flags.seed);
    const host: PlanHost = { ...hostOf(flags, pack), random, onWarning: (warning) => opening.push(warning) };
    const evaluated = evaluateDraft(plan, { ...open(plan, host, locate), selections }, host);

    const located = (notices: readonly Notice[]): Notice[] =>
      notices.map((notice) => ({ ...notice, ...locate(notice) }));
    const evaluation = {
      ...evaluated,
      failures: located(evaluated.failures),
      errors: located(evaluated.errors),
      warnings: located(opening.concat(evaluated.warnings)),
    };
    if (!evaluation.canComplete) context.exitCode = 1;
    if (flags.json) context.json(byId(evaluation));
    else context.print(showEvaluation(plan, evaluation).join("\n"));
  });
}
