import { relative, sep } from "node:path";
import { readPack } from "@dice/files/pack";
import { definitionAt } from "@dice/formula/plan";
import { isRecord } from "@dice/formula/runtime";
import type { Command } from "commander";
import {
  type Context,
  counted,
  jsonOutput,
  plain,
  problemLine,
  UsageError,
  withBasics,
  writeOutput,
} from "../../frame";
import { type PackFlags, packOptionsOf, withPack } from "./options";

interface Flags extends PackFlags {
  readonly output?: string;
}

const BUILT_PACK = jsonOutput(
  "a built pack",
  ({ formatVersion, resources, plans, groups, options }) =>
    typeof formatVersion === "number" && [resources, plans, groups, options].every(isRecord),
);

export function defineBuild(command: Command, context: Context): void {
  command
    .description("Write the checked pack as one JSON file, for @dice/formula/plan-runtime")
    .option("-o, --output <file>", "write it to this file");
  withBasics(withPack(command), "dice plan build examples/packs/adventurer -o adventurer.json").action(
    async (path: string, flags: Flags) => {
      const { pack, problems } = readPack(path, await packOptionsOf(flags));
      const { output, json } = flags;
      for (const problem of problems) context.warn(problemLine(problem, problem.severity));
      if (output === undefined) return context.json(pack.checked);
      if (joinsPack(path, output))
        throw new UsageError(`${output} is part of the pack. Write the build somewhere else.`);
      await writeOutput(output, BUILT_PACK, `${JSON.stringify(pack.checked)}\n`);
      if (json) context.json({ file: output, plans: pack.plans.map(({ id }) => id) });
      else context.print(`Wrote ${plain(output)}: ${counted(pack.plans.length, "plan")}.`);
    },
  );
}

/** Whether the pack would take the output for one of its definitions. */
function joinsPack(pack: string, output: string): boolean {
  const inside = relative(pack, output).replaceAll(sep, "/");
  return !inside.startsWith("../") && definitionAt(inside.replace(/^[^/]+\/(?=data\/)/, "")) !== undefined;
}
