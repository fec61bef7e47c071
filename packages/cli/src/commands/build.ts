import { buildGame } from "@dice/core";
import { writeAtomic } from "@dice/files";
import type { Command } from "commander";
import {
  type Context,
  type JsonOptions,
  keepSources,
  type OutputOptions,
  openGame,
  withBasics,
  withExtensions,
} from "../frame";

export default function build(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config, as JSON or YAML")
    .option("-o, --output <file>", "write it to this file, and not to standard output");
  withBasics(withExtensions(command), "dice build game.yaml -o game.built.json").action(
    async (file: string, options: OutputOptions & JsonOptions) => {
      const { output, json } = options;
      const { game, files } = await openGame(file, options);
      if (output === undefined) return context.json(buildGame(game), 0);
      keepSources(options, files);
      writeAtomic(output, `${JSON.stringify(buildGame(game))}\n`);
      if (json) context.json({ file: output, configHash: game.configHash });
      else context.print(`Wrote ${output} (config ${game.configHash.slice(0, 12)}).`);
    },
  );
}
