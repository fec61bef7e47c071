import { buildGame } from "@dice/core";
import { isSameFile, writeAtomic } from "@dice/files";
import type { Command } from "commander";
import {
  type Context,
  type ExtensionOptions,
  type JsonOptions,
  openGame,
  UsageError,
  withBasics,
  withExtensions,
} from "../frame";

interface Options extends ExtensionOptions, JsonOptions {
  readonly output?: string;
}

export default function build(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config, as JSON or YAML")
    .option("-o, --output <file>", "write it to this file, and not to standard output");
  withBasics(withExtensions(command), "dice build game.yaml -o game.built.json").action(
    async (file: string, options: Options) => {
      const { output, json } = options;
      const { game, files } = await openGame(file, options);
      if (output === undefined) return context.json(buildGame(game), 0);
      if (files.some((source) => isSameFile(source, output)))
        throw new UsageError(`${output} is what the game is read from. Give the output another name.`);
      writeAtomic(output, `${JSON.stringify(buildGame(game))}\n`);
      if (json) context.json({ file: output, configHash: game.configHash });
      else context.print(`Wrote ${output} (config ${game.configHash.slice(0, 12)}).`);
    },
  );
}
