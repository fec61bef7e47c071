import { mergeShards } from "@dice/analysis";
import { readDocument } from "@dice/files";
import type { Command } from "commander";
import { simulationLines } from "../analysis/simulation-lines";
import { type Context, type JsonOptions, withBasics } from "../frame";

export default function merge(command: Command, context: Context): void {
  command.argument("<shards...>", "the output of each `dice simulate --shard`, in any order");
  withBasics(command, "dice merge shard-*.json").action(async (files: string[], { json }: JsonOptions) => {
    const shards: unknown[] = [];
    for (const file of files) shards.push((await readDocument(file)).value);
    const simulation = mergeShards(shards, files);
    if (simulation.errors.length > 0) context.exitCode = 1;
    if (json) context.json(simulation);
    else context.print(simulationLines(simulation).join("\n"));
  });
}
